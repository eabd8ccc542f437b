import { createReadStream, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Exit, EXIT, misuse } from './exit.js';
import type { Host } from './host.js';
import { excerpt } from './text.js';
import type { Words } from './phrasebook.js';

/** Room for the longest record, indented. */
const MAX_JSON_MEGABYTES = 100;

/** Room for the longest notation that the referee takes, in any encoding. */
const MAX_TEXT_MEGABYTES = 30;

/** What it takes to open a file, and to say why that failed. */
export interface FileContext {
  readonly host: Host;
  readonly words: Words;
}

/** The text of a file, or of standard input for `-`. It is refused if it has more than so many `megabytes`. */
export async function readText(
  file: string,
  context: FileContext,
  megabytes?: number,
): Promise<string> {
  const { words } = context;
  const bytes = await readBytes(file, context, megabytes).catch((error: unknown) => {
    if (error instanceof Exit) throw error;
    misuse(describeFileError('files.cannotRead', file, error, words));
  });

  // Loaded only now, since the library that names the encoding is a megabyte.
  const { decode } = await import('./decode.js');
  try {
    return decode(bytes);
  } catch {
    throw new Exit(EXIT.failed, words.say('files.notText', { file: excerpt(file) }));
  }
}

/** Words an error from the file system. Any other is thrown on. */
export function describeFileError(
  key: 'files.cannotRead' | 'files.cannotWrite',
  file: string,
  error: unknown,
  { say, has }: Words,
): string {
  if (!(error instanceof Error && 'code' in error)) throw error;
  const code = String(error.code);
  const known = `files.causes.${code}`;
  return say(key, { file: excerpt(file), cause: has(known) ? say(known) : code });
}

/** All the bytes. It stops as soon as they are known to be too many. */
async function readBytes(
  file: string,
  { host, words }: FileContext,
  most?: number,
): Promise<Uint8Array> {
  const path = resolve(host.cwd, file);
  // A pipe has no size to ask for, so it is counted as it comes.
  const stated = file === '-' ? 0 : statSync(path).size;
  const source: AsyncIterable<Uint8Array> = file === '-' ? host.stdin : createReadStream(path);
  const chunks: Uint8Array[] = [];
  let megabytes = most;
  let size = 0;
  for await (const chunk of source) {
    megabytes ??= chunk.includes('{'.charCodeAt(0)) ? MAX_JSON_MEGABYTES : MAX_TEXT_MEGABYTES;
    size += chunk.length;
    if (Math.max(size, stated) > megabytes * 1e6) {
      throw new Exit(EXIT.failed, words.say('files.tooLarge', { file: excerpt(file), megabytes }));
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
