const MAX_SHOWN = 60;

/**
 * Characters that can move a terminal's cursor, break a line or reorder the text around them, and
 * halves of characters, which UTF-8 cannot hold.
 */
export const CONTROLS = /[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

/** Text that cannot move a terminal's cursor or break a line. */
export function printable(text: string): string {
  return text.replace(CONTROLS, '\ufffd');
}

/** Cuts untrusted text to a length and to characters that are safe in any message. */
export function excerpt(text: string, length = MAX_SHOWN): string {
  const shown = printable(text.slice(0, length));
  return text.length > length ? `${shown}…` : shown;
}

/** Describes any value for a message, without running any of its code. */
export function show(value: unknown): string {
  if (typeof value === 'function') return 'a function';
  if (Object(value) === value) return Array.isArray(value) ? `Array(${value.length})` : 'Object';
  const text = excerpt(String(value));
  return typeof value === 'string' ? `"${text}"` : typeof value === 'bigint' ? `${text}n` : text;
}
