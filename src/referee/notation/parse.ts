import { RuleError } from '../../core/rule-error.js';
import type { AcesOptions } from '../../games/aces/options.js';
import type { AcesAction } from '../../games/aces/types.js';
import type { HorseOptions } from '../../games/horse/options.js';
import type { HorseAction } from '../../games/horse/types.js';
import { recordOf, type GameRecord } from '../../records/record.js';
import { readNotation } from './read.js';

/**
 * Turns a jotted game, in English or Norwegian, into a record. Implied stands become actions.
 *
 * @throws {@link RuleError} At the first line that is unclear or illegal, with `line` in `details`.
 * @group Referee
 */
export function parseNotation(
  text: string,
): GameRecord<AcesOptions | HorseOptions, AcesAction | HorseAction> {
  const { sheet, refusal } = readNotation(text);
  if (refusal) throw new RuleError(refusal);
  const { game, state, steps } = sheet;
  return recordOf<AcesOptions | HorseOptions, AcesAction | HorseAction>(
    game,
    { players: state.players, ...state.rules },
    steps.map((step) => step.action),
  );
}
