import { chardet } from 'jschardet';

/** What Windows Notepad saves. Among all the encodings there are, a short text is often misjudged. */
const ENCODINGS = ['UTF-8', 'UTF-16', 'windows-1252'];

/**
 * The text in a file's bytes.
 *
 * @throws TypeError If they are not text in any of the encodings.
 */
export function decode(bytes: Uint8Array): string {
  // The only letter that tells two encodings apart may be in the last line.
  const maxBytes = bytes.length + 1;
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes });
  // The library has one name for both byte orders of UTF-16.
  const label = encoding === 'UTF-16' && bytes[0] === 0xfe ? 'UTF-16BE' : encoding;
  const decoder = new TextDecoder(label ?? 'UTF-8', { fatal: true });
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1, and loses dashes and curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
