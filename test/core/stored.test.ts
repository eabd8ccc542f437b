import { expect, test } from 'vitest';
import { parseCounts, parseOptions, parseStoredState } from '../../src/index.js';
import { badStored } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';

const GOAL = { goal: { kind: 'integer', default: 10, min: 1, max: 20 } };

/** Opens the states of a game in which only the `scores` ever change. */
function opener(options) {
  const start = (value) => ({
    game: 'tally',
    format: 1,
    ...parseOptions(value, { players: { min: 2, max: 2 }, options }),
    result: null,
    faces: [],
    cup: { lid: null, dice: [0, 6] },
    scores: [0, 0],
  });
  const rebuild = (opening, { scores }) => ({
    ...opening,
    scores: parseCounts('scores', scores, 2, 0, 9),
  });
  const open = (value) => parseStoredState('tally', value, start, rebuild);
  return { state: { ...start({ players: 2 }), scores: [3, 4] }, open };
}

const { state, open } = opener(GOAL);

test.each([
  { result: undefined, faces: undefined },
  { cup: { dice: [0, 6] } },
  { rules: { goal: 10, _id: 'a1' }, _id: 'b2' },
  { rules: {} },
])('a state opens whole with %o', (change) => {
  expect(open({ ...state, ...change })).toStrictEqual(state);
});

test.each([
  [{ result: [] }, 'result'],
  [{ faces: null }, 'faces'],
  [{ faces: '' }, 'faces'],
  [{ faces: [1] }, 'faces'],
  [{ cup: undefined }, 'cup'],
  [{ cup: null }, 'cup'],
  [{ cup: { lid: null } }, 'cup'],
  [{ cup: { lid: 0, dice: [0, 6] } }, 'cup'],
  [{ cup: { dice: [0, 5] } }, 'cup'],
  [{ cup: { dice: [undefined, 6] } }, 'cup'],
  [{ rules: undefined }, 'rules'],
  [{ players: 2 }, 'players'],
  [{ scores: [3, 10] }, 'scores', 'scores must be a whole number from 0 to 9, not 10.'],
  [{ scores: [3] }, 'scores', 'scores must be a list of 2, not Array(1).'],
])('a state with %o is refused', (change, field, cause) => {
  expect(refusalOf(() => open({ ...state, ...change }))).toEqual(badStored('state', field, cause));
});

test('a game with no options may have lost its empty rules', () => {
  const bare = opener({});
  expect(bare.open({ ...bare.state, rules: undefined })).toStrictEqual(bare.state);
});
