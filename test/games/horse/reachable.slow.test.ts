import { describe, expect, test } from 'vitest';
import { horse, RuleError } from '../../../src/index.js';
import { brokenInvariants } from '../../support/invariants.js';
import { actionOf } from '../../support/table.js';

const ROUNDS = 6;
const keyOf = (state) => JSON.stringify({ ...state, actionCount: 0 });

/** Plays a round or a play-off in which the contenders in the set `best` make the best hand. */
function playContest(state, best: number) {
  return state.contenders.reduce((now, _, place) => {
    const next = horse.reduce(now, actionOf(best & (1 << place) ? '66666' : '22222'));
    return place === 0 ? horse.reduce(next, actionOf('stand')) : next;
  }, state);
}

/** Every state between two contests, by its key, whoever wins or ties in the first rounds. */
function reachable(options) {
  const opening = horse.start({ first: 1, ...options });
  const states = new Map([[keyOf(opening), opening]]);
  for (const state of states.values()) {
    for (let best = 1; best < 2 ** state.contenders.length; best++) {
      const next = playContest(state, best);
      if (next.round <= ROUNDS) states.set(keyOf(next), next);
    }
  }
  return states;
}

function opens(state) {
  try {
    return Boolean(horse.parseState(state));
  } catch (error) {
    if (error instanceof RuleError) return false;
    throw error;
  }
}

describe.each(['playoff', 'earliest', 'no-horse', 'fewest-rolls'])('with ties: %s', (ties) => {
  test.each([
    { players: 3, horsesToWin: 2, playUntil: 'winner' },
    { players: 3, horsesToWin: 2, playUntil: 'buyer' },
    { players: 5, horsesToWin: 1, playUntil: 'buyer' },
  ])('every way that %j can go opens', (options) => {
    const states = [...reachable({ ...options, ties }).values()];
    expect(states.filter((state) => !opens(state)).slice(0, 1)).toEqual([]);
    expect(states.flatMap(brokenInvariants)).toEqual([]);
    expect(states.at(-1).round).toBeGreaterThan(3);
  });

  test.each(['winner', 'buyer'])(
    'a splice of two games to a %s opens only if it is sound',
    (playUntil) => {
      const known = reachable({ players: 3, horsesToWin: 2, ties, playUntil });
      const states = [...known.values()];
      const parts = [
        ['horses'],
        ['round'],
        ['leader'],
        ['lastRound'],
        ['lastRound', 'contenders', 'turn'],
      ];
      const splices = states.flatMap((state, at) =>
        parts.map((fields, part) => {
          const donor = states[(at + 1 + part * part) % states.length];
          return {
            ...state,
            ...Object.fromEntries(fields.map((field) => [field, donor[field]])),
            actionCount: 99,
          };
        }),
      );
      const strangers = splices.filter((state) => !known.has(keyOf(state)));
      // Once somebody sits out, a state no longer shows where the lead must have got to.
      const excused = (state) =>
        state.horses.some((count, seat) => count === 2 && seat !== state.lastRound?.winner) &&
        brokenInvariants(state).length === 0;
      expect(strangers.length).toBeGreaterThan(100);
      expect(strangers.filter((state) => opens(state) && !excused(state)).slice(0, 1)).toEqual([]);
    },
  );
});
