import { createReadStream } from 'node:fs';
import type { Invocation } from './command.js';
import { Exit, EXIT, misuse } from './exit.js';

/** Room for the longest record, indented and in UTF-16. */
const MAX_BYTES = 100_000_000;

/** The text of the one file among the operands, or of standard input for `-`. */
export async function readGame({ operands, screen }: Invocation, command: string): Promise<string> {
  const { words, host } = screen;
  if (operands.length === 0) misuse(words.needsFile(`pubdice ${command} game.txt`));
  if (operands.length > 1) misuse(words.oneFile);
  const [path] = operands;
  if (path === '-' && host.stdin.isTTY) screen.warn(words.typeGame);

  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const source: AsyncIterable<Uint8Array> = path === '-' ? host.stdin : createReadStream(path);
    for await (const chunk of source) {
      // Counted as it comes, since a pipe has no size to ask for.
      size += chunk.length;
      if (size > MAX_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    const code = String(error.code);
    misuse(words.unreadable(path, words.causes.get(code) ?? code));
  }
  if (size > MAX_BYTES) throw new Exit(EXIT.failed, words.tooBig);

  // Loaded only now, since the library that names the encoding is a megabyte.
  const { decode } = await import('./decode.js');
  try {
    return decode(Buffer.concat(chunks));
  } catch {
    throw new Exit(EXIT.failed, words.notText);
  }
}
