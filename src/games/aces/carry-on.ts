import { refuseValue } from '../../core/bad-input.js';
import { total } from '../../core/seating.js';
import type { Staying } from '../../kits/parts.js';
import { diceAtEnd, MAX_DICE, type AcesOptions } from './options.js';
import type { AcesState } from './types.js';

/**
 * The options with which those who stay keep their dice, the centre and the turn. Those who go take
 * their dice with them. That must not end the game, as no throw would then have decided it.
 */
export function carryOn({ rules, dice, centre, turn }: AcesState, staying: Staying): AcesOptions {
  const startingDice = staying.seats.map((seat) => dice[seat]);
  const left = total(startingDice);
  const min = diceAtEnd(rules.ending) + 1;
  if (left < min) {
    const expected = `at least ${min} in all once the others have left with their dice`;
    const expectation = { reason: 'total', min, max: MAX_DICE } as const;
    refuseValue('bad-options', 'startingDice', left, expected, expectation, 'table.leaving');
  }
  const first = staying.seatFor(turn ?? 0);
  return { ...rules, players: staying.players, startingDice, startingCentre: centre, first };
}
