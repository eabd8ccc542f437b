/** The table sizes that Horse is solved for. */
export const TABLE_SIZES = [2, 3, 4, 5, 6, 7, 8];

/** One part of the page, and the charts that it shows, by file name. */
export interface Section {
  readonly text: string;
  readonly charts?: Readonly<Record<string, string>>;
}

export function percent(chance: number, digits = 1): string {
  const shown = (100 * chance).toFixed(digits);
  // Rounding must not turn a near certainty into a certain one.
  return chance < 1 && Number(shown) === 100
    ? `>${(100 - 10 ** -digits).toFixed(digits)}%`
    : `${shown}%`;
}

/** A Markdown table. Every column but the first is set to the right, as figures are. */
export function table(head: string[], rows: (string | number)[][]): string {
  const rule = head.map((_, column) => (column === 0 ? '---' : '--:'));
  return [head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
