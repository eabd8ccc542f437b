import { refuseValue } from '../core/bad-input.js';
import { knownOptions, parseFields, parseInteger, parseList } from '../core/checks.js';
import type { GameState } from '../core/game.js';
import type { Bounds } from '../core/option-spec.js';
import type { Staying } from './parts.js';

/** Checks who leaves, and that enough players are left. */
export function parseStaying(
  { players }: GameState,
  change: unknown,
  { min, max }: Bounds,
): Staying {
  const size = players.length;
  const { without = [] } = knownOptions(parseFields('change', change), ['without']);
  const leaving = parseList('without', without, 0, size).map((seat) =>
    parseInteger('without', seat, 0, size - 1),
  );
  const seats = [...players.keys()].filter((seat) => !leaving.includes(seat));
  if (seats.length < min) {
    const expected = `at least ${min} once the others have left`;
    const expectation = { reason: 'range', min, max } as const;
    refuseValue('bad-options', 'players', seats.length, expected, expectation, 'table.leaving');
  }
  return {
    seats,
    players: seats.map((seat) => players[seat]),
    // Past the last seat that stays, the next on the left is the first.
    seatFor: (old) => seats.filter((seat) => seat < old).length % seats.length,
  };
}
