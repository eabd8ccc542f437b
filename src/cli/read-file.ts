import { createReadStream, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { Exit, EXIT, misuse } from './exit.js';
import type { Host } from './host.js';
import { excerpt } from './text.js';
import type { Words } from './phrasebook.js';

/** Room for the longest record, indented and in UTF-16. */
const MAX_MEGABYTES = 100;

/** What it takes to open a file, and to say why that failed. */
export interface FileContext {
  readonly host: Host;
  readonly words: Words;
}

/** The text of a file, or of standard input for `-`. */
export async function readText(file: string, { host, words }: FileContext): Promise<string> {
  const values = { file: excerpt(file), megabytes: MAX_MEGABYTES };
  const bytes = await readBytes(file, host).catch((error: unknown) =>
    misuse(describeFileError('files.cannotRead', file, error, words)),
  );
  if (!bytes) throw new Exit(EXIT.failed, words.say('files.tooLarge', values));

  // Loaded only now, since the library that names the encoding is a megabyte.
  const { decode } = await import('./decode.js');
  try {
    return decode(bytes);
  } catch {
    throw new Exit(EXIT.failed, words.say('files.notText', values));
  }
}

/** The value in a file of JSON. */
export async function readJson(file: string, context: FileContext): Promise<unknown> {
  const { say } = context.words;
  const text = await readText(file, context);
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    // An offset is of no use to someone with a text editor, so it is turned into a line.
    const [cause, offset = ''] = error.message.split(/(?: in JSON)? at position (\d+)/);
    const line = text.slice(0, Number(offset)).split('\n').length;
    const values = { file: excerpt(file), cause: excerpt(cause), line };
    return misuse(say(offset ? 'files.notJsonAtLine' : 'files.notJson', values));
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

/** All the bytes, or `null` as soon as they are known to be too many. */
async function readBytes(file: string, { cwd, stdin }: Host): Promise<Uint8Array | null> {
  const limit = MAX_MEGABYTES * 1e6;
  const path = resolve(cwd, file);
  if (file !== '-' && statSync(path).size > limit) return null;

  const source: AsyncIterable<Uint8Array> = file === '-' ? stdin : createReadStream(path);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source) {
    // A pipe has no size to ask for, so it is counted as it comes.
    size += chunk.length;
    if (size > limit) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
