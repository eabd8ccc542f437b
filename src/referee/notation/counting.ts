// Numbers in words, and what they count: rounds, and the rolls of a turn.
import type { Cursor } from './cursor.js';
import type { Grammar } from './grammar.js';

/** Which roll of its turn a throw is. */
export interface RollCount {
  readonly nth: number;
  /** Whether it says how many rolls the turn took, as "in 2 rolls" does and "second roll" does not. */
  readonly isTotal: boolean;
}

/** `3` or `three`. */
export function takeNumber(cursor: Cursor, { numbers }: Grammar): number | undefined {
  const digits = cursor.takeDigits();
  return digits === undefined ? cursor.take(numbers) : Number(digits);
}

/** `third`, `3rd` or `3.`. */
function takeOrdinal(cursor: Cursor, { ordinals, lists }: Grammar): number | undefined {
  return (
    cursor.take(ordinals) ??
    cursor.attempt(() => {
      const digits = cursor.takeDigits();
      return digits && cursor.take(lists.ordinalEndings) ? Number(digits) : undefined;
    })
  );
}

/**
 * `Round`, `Round 3`, `next round` or `third round`. A round with no number is `null`.
 *
 * @param marker - What was taken for the line's number, but is the round's in `2. runde`.
 */
export function takeRound(
  cursor: Cursor,
  grammar: Grammar,
  marker: number | null = null,
): number | null | undefined {
  const { round, next } = grammar.lists;
  return cursor.attempt(() => {
    const ordinal = takeOrdinal(cursor, grammar);
    const isNext = ordinal === undefined && cursor.take(next);
    if (!cursor.take(round)) return undefined;
    if (ordinal !== undefined) return ordinal;
    cursor.skip(':-');
    return takeNumber(cursor, grammar) ?? (isNext ? null : marker);
  });
}

/** `second roll`, `on the 2nd`, `roll 2:`, `in 2`, or `2 rolls`. */
export function takeRollCount(cursor: Cursor, grammar: Grammar): RollCount | undefined {
  const { within, rolls, moveFillers } = grammar.lists;
  const numbered = (): RollCount | undefined => {
    const nth = cursor.take(rolls) && takeNumber(cursor, grammar);
    return nth && cursor.takeMark(':') ? { nth, isTotal: false } : undefined;
  };
  const counted = (): RollCount | undefined => {
    const isBrought = cursor.take(within);
    if (isBrought && !cursor.sees(grammar.numbers)) cursor.skip('', moveFillers);
    const ordinal = takeOrdinal(cursor, grammar);
    const nth = ordinal ?? takeNumber(cursor, grammar);
    const isNamed = cursor.take(rolls);
    // In "66621 on 4 5" and "6 rolls 1 2 3", the number is a face.
    const isFace = ordinal === undefined && cursor.word?.kind === 'digits';
    if (!nth || nth > 9 || isFace || !(isBrought ?? isNamed)) return undefined;
    return { nth, isTotal: ordinal === undefined };
  };
  return cursor.attempt(numbered) ?? cursor.attempt(counted);
}
