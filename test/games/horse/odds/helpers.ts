import { expect } from 'vitest';
import { horse } from '../../../../src/index.js';
import { actionOf } from '../../../support/table.js';
import { everyThrow } from '../../../support/throws.js';

export const sum = (values: readonly number[]) => values.reduce((total, each) => total + each, 0);

/** Compares two lists of chances, by default to 1e-9. */
export function expectClose(found: readonly number[], wanted: readonly number[], margin = 1e-9) {
  expect(found).toHaveLength(wanted.length);
  const gap = Math.max(...found.map((value, at) => Math.abs(value - wanted[at])));
  expect(gap, `${found} against ${wanted}`).toBeLessThan(margin);
}

const known = [[{ faces: [], chance: 1 }]];

/** Every throw of `count` dice, in ascending order, with its chance. */
export function throwsOf(count: number): { faces: number[]; chance: number }[] {
  if (!known[count]) {
    const throws = new Map();
    for (const { faces, chance } of throwsOf(count - 1)) {
      for (let face = 1; face <= 6; face++) {
        const next = [...faces, face].sort();
        const before = throws.get(next.join())?.chance ?? 0;
        throws.set(next.join(), { faces: next, chance: before + chance / 6 });
      }
    }
    known[count] = [...throws.values()];
  }
  return known[count];
}

/** Every throw of `count` dice, in every order, with its chance. */
export function orderedThrowsOf(count: number) {
  return everyThrow(count).map((faces) => ({ faces, chance: 6 ** -count }));
}

/** Averages a list of figures over the states that the real reducer gives after a move. */
export function averageAfter(
  game,
  state,
  move,
  figuresOf: (next) => readonly number[],
  throws = throwsOf,
) {
  const count = game.diceToRoll(state, move);
  const average = [];
  for (const { faces, chance } of throws(count)) {
    const next = game.reduce(state, count > 0 ? { ...move, faces } : move);
    figuresOf(next).forEach((figure, at) => (average[at] = (average[at] ?? 0) + chance * figure));
  }
  return average;
}

/** Plays a round or a play-off in which the `best` seats make five 6s, and the others five 2s. */
export function playContest(state, best: readonly number[]) {
  return state.contenders.reduce((now, seat, place) => {
    const next = horse.reduce(now, actionOf(best.includes(seat) ? '66666' : '22222'));
    return place === 0 ? horse.reduce(next, actionOf('stand')) : next;
  }, state);
}
