// A game from a cut link says so in its own text, so that no reload or new link can hide it.
import type { Dispute } from './disputes.js';

/** Opens the line at which a text was cut. To the referee it is a comment. */
export const CUT_MARK = '# […]';

/** What came of a cut dispute. Half a line could pass for a wrong move, so it follows the mark. */
export function markedAsCut(arrived: Dispute): Dispute {
  if (arrived.kind !== 'game') return arrived;
  const { text } = arrived;
  const last = text.lastIndexOf('\n') + 1;
  return { ...arrived, text: `${text.slice(0, last)}${CUT_MARK} ${text.slice(last)}` };
}

/** Whether a jotted game still lacks its end. */
export function isPartial(text: string): boolean {
  return text.includes(CUT_MARK);
}
