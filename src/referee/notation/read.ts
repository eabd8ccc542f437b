import type { Refusal } from '../../core/refusal.js';
import { RuleError } from '../../core/rule-error.js';
import { show } from '../../core/show.js';
import { aces } from '../../games/aces/aces.js';
import type { AcesAction, AcesEvent, AcesState } from '../../games/aces/types.js';
import { horse } from '../../games/horse/horse.js';
import type { HorseAction, HorseEvent, HorseState } from '../../games/horse/types.js';
import { playAcesLines } from './aces-lines.js';
import { roundOf } from './entries.js';
import { blameLine, refuseLine } from './faults.js';
import { readHeader, type Header } from './header.js';
import { playHorseLines } from './horse-lines.js';
import { linesOf, rowsOf, type Line } from './lines.js';
import { Sheet } from './sheet.js';

/** A game of either kind, as far as it has been read. */
export type AnySheet =
  Sheet<AcesState, AcesAction, AcesEvent> | Sheet<HorseState, HorseAction, HorseEvent>;

/** A text, played as far as it is legal. There is no sheet if the header cannot be read. */
export type Reading =
  | { readonly sheet: AnySheet; readonly refusal: null }
  | { readonly sheet: AnySheet | null; readonly refusal: Refusal };

/**
 * Plays notation up to its first fault.
 *
 * @param overrides - Options to play by in place of the text's own.
 */
export function readNotation(text: unknown, overrides?: Header['options']): Reading {
  let sheet: AnySheet | null = null;
  try {
    if (typeof text !== 'string') refuseLine(1, 'not-text', show(text));
    const rows = blameLine(1, () => rowsOf(text));
    const written = readHeader(rows);
    const header = { ...written, options: { ...written.options, ...overrides } };
    const { roster, end } = header;
    if (header.game === aces) {
      playAcesLines((sheet = new Sheet(aces, header)), linesOf(rows, end), roster);
    } else {
      const marksRounds = hasRoundLine(linesOf(rows, end));
      playHorseLines((sheet = new Sheet(horse, header)), linesOf(rows, end), roster, marksRounds);
    }
    return { sheet, refusal: null };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return { sheet, refusal: error.refusal };
  }
}

function hasRoundLine(lines: Iterable<Line>): boolean {
  for (const line of lines) if (roundOf(line) !== undefined) return true;
  return false;
}
