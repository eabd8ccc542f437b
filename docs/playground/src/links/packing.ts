// Packs a text into the letters of a link, by Lempel–Ziv–Welch (Welch, 1984): each code stands for
// a run of bytes seen before, and is as wide as the table of runs then needs. Browsers have a
// packer of their own, but Safari only from 16.4.

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const LETTER_BITS = 6;
const BYTES = 256;

/** Unpacking stops here, so that a short link cannot fill the memory. */
export const MOST_BYTES = 1_000_000;

/** A text as letters that need no escaping. */
export function pack(text: string): string {
  // A run is known by the code of all but its last byte, and that byte. A lone byte is its own code.
  const codes = new Map<number, number>();
  const bytes = new TextEncoder().encode(text);
  let bits = '';
  const write = (code: number): void => {
    bits += code.toString(2).padStart(widthFor(BYTES + codes.size), '0');
  };
  let run = bytes[0];
  for (const byte of bytes.subarray(1)) {
    const longer = codes.get(run * BYTES + byte);
    if (longer === undefined) {
      write(run);
      codes.set(run * BYTES + byte, BYTES + codes.size);
    }
    run = longer ?? byte;
  }
  if (bytes.length > 0) write(run);
  return bits.replace(/.{1,6}/g, (some) => LETTERS[parseInt(some.padEnd(LETTER_BITS, '0'), 2)]);
}

/** The text that some letters hold. If they are cut or damaged, it is as much as can be read. */
export function unpack(letters: string): string {
  const bits = Array.from(letters, (letter) =>
    Math.max(LETTERS.indexOf(letter), 0).toString(2).padStart(LETTER_BITS, '0'),
  ).join('');
  const runs = Array.from({ length: BYTES }, (_, byte) => String.fromCharCode(byte));
  let bytes = '';
  let last = '';
  for (let at = 0; bytes.length < MOST_BYTES;) {
    // The packer's table is one run ahead: the last run and the first byte of this one.
    const end = at + widthFor(runs.length + (last ? 1 : 0));
    const code = parseInt(bits.slice(at, end), 2);
    if (end > bits.length || code > runs.length) break;
    const run = runs.at(code) ?? last + last.charAt(0);
    if (last) runs.push(last + run.charAt(0));
    bytes += run;
    last = run;
    at = end;
  }
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return decoder.decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
}

/** Seven letters that change if a text does: its 32-bit FNV-1a hash. */
export function checkOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, '0');
}

/** The bits in a code, for a table of so many runs. */
function widthFor(runs: number): number {
  return 32 - Math.clz32(runs - 1);
}
