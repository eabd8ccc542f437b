// What can be used of a damaged link. None of it may pass for a whole dispute.
import { DICE, type Dispute } from './disputes.js';

/** Opens the line at which a game was cut. It is in the text, so it outlives a reload or a link. */
export const CUT_MARK = '# […]';

/** The part of a damaged dispute to go on from, or `null` if it would get a verdict as it stands. */
export function usablePart(arrived: Dispute | null): Dispute | null {
  if (arrived?.kind === 'game') return { ...arrived, text: markedAsCut(arrived.text) };
  if (arrived?.kind !== 'hands') return null;
  return arrived.a.length < DICE.hand || arrived.b.length < DICE.hand ? arrived : null;
}

/** Half a line could pass for a wrong move, so it follows the mark, as a comment. */
function markedAsCut(text: string): string {
  const last = text.lastIndexOf('\n') + 1;
  return `${text.slice(0, last)}${CUT_MARK} ${text.slice(last)}`;
}

/** Whether a jotted game still lacks its end. */
export function isPartial(text: string): boolean {
  return text.includes(CUT_MARK);
}
