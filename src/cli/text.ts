/** Characters that can move a terminal's cursor or reorder the text around them, but for `\n`. */
const CONTROLS = /(?!\n)[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Room for a long path. */
const MAX_SHOWN = 200;

/** Text that cannot steer a terminal. */
export function printable(text: string): string {
  return text.replace(CONTROLS, '\ufffd');
}

/** What a user typed, cut to fit in one line of a message. */
export function excerpt(typed: string, length = MAX_SHOWN): string {
  const shown = typed.slice(0, length).replaceAll('\n', ' ');
  return typed.length > length ? `${shown}…` : shown;
}

/** JSON that loses nothing, and cannot steer a terminal either. */
export function formatJson(value: unknown): string {
  const escape = (control: string): string =>
    `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value, null, 2).replace(CONTROLS, escape);
}

/** Breaks a paragraph between words. The first line follows `lead`, and the rest align with it. */
export function wrap(text: string, width: number, lead = ''): string {
  const [first, ...words] = text.split(' ');
  const lines: string[] = [];
  let line = lead + first;
  for (const word of words) {
    if (line.length + word.length < width) {
      line += ` ${word}`;
    } else {
      lines.push(line);
      line = ' '.repeat(lead.length) + word;
    }
  }
  return [...lines, line].join('\n');
}

/** What is left of a word when case, Unicode form and outer spaces do not count. */
export function normalize(word: string): string {
  return word.trim().toLowerCase().normalize();
}

/** The entries of a list such as `Kari, Ola`. */
export function splitList(list: string): string[] {
  return list.split(',').map((entry) => entry.trim());
}

/**
 * The faces in a text such as `66521` or `6, 6, 5`. It has none if it holds anything else.
 *
 * @param symbols - Capital letters or marks that stand for faces, such as the `L` of LCR.
 */
export function facesIn(text: string, symbols: Readonly<Record<string, number>> = {}): number[] {
  const marks = text.replace(/[\s,\p{Pd}]/gu, '').toUpperCase();
  const faces = Array.from(marks, (mark) => symbols[mark] ?? Number(mark));
  return faces.every((face) => face >= 1 && face <= 6) ? faces : [];
}
