/** Reads text in any encoding that Windows Notepad saves: UTF-8, UTF-16 or Windows-1252. */
export function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 decodes this as Latin-1, and loses the dashes and curly quotes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
