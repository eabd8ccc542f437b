import { expect, test } from 'vitest';
import { farkle } from '../../../src/games/farkle/farkle.js';
import { damage } from '../../../src/testing/values.js';
import { randomOf } from '../../support/random.js';
import { refusalOf, throughJson } from '../../support/values.js';
import { invariants } from './invariants.js';
import { FARKLE, PRESETS, stateAfter } from './support.js';

const NEAR = { players: 3, target: 1000, startingScores: [900, 0, 50] };
const STATES = {
  opening: stateAfter({}),
  thrown: stateAfter({}, '555236 !, 444236 444>125'),
  cheap: stateAfter({ lowStraight: 50 }, '123453 12345>1'),
  hot: stateAfter({}, '123456 123456>155236'),
  farkled: stateAfter(NEAR, FARKLE),
  sunk: stateAfter({ threeFarkles: 500 }, `555236 !, ${`${FARKLE} `.repeat(6)}`),
  replying: stateAfter(NEAR, '123346 !'),
  passed: stateAfter(NEAR, '123346 !, 123456 !'),
  over: stateAfter(NEAR, `123346 !, 123456 !, ${FARKLE}`),
  atOnce: stateAfter({ ...PRESETS.basic, target: 500 }, '555236 !'),
};

/** A value without its nulls and empty lists. */
const stripped = (value) =>
  JSON.parse(
    JSON.stringify(value, (_, part) => (part === null || part.length === 0 ? undefined : part)),
  );

test.each(Object.entries(STATES))(
  'the %s state opens, with or without its empty fields',
  (_, state) => {
    expect(farkle.parseState(throughJson(state))).toStrictEqual(state);
    expect(farkle.parseState(stripped(state))).toStrictEqual(state);
  },
);

test.each([
  ['opening', { scores: [500, 0] }, 'scores'],
  ['thrown', { actionCount: -1 }, 'actionCount'],
  ['thrown', { turn: 2 }, 'turn'],
  ['thrown', { turn: null }, 'turn'],
  ['thrown', { scores: [525, 0] }, 'scores'],
  ['thrown', { scores: [-500, 0] }, 'scores'],
  ['thrown', { scores: [10_000, 0] }, 'scores'],
  ['thrown', { scores: [450, 0] }, 'opened'],
  ['thrown', { opened: [false, false] }, 'opened'],
  ['thrown', { opened: [true] }, 'opened'],
  ['thrown', { farkles: [0, 1] }, 'farkles'],
  ['thrown', { farkles: [-1, 0] }, 'farkles'],
  ['thrown', { faces: [2, 3, 4] }, 'faces'],
  ['thrown', { faces: 'six' }, 'faces'],
  ['thrown', { aside: [1, 1] }, 'aside'],
  ['thrown', { aside: [4, 4, 1] }, 'aside'],
  ['thrown', { aside: 3 }, 'aside'],
  ['thrown', { turnPoints: 0 }, 'turnPoints'],
  ['thrown', { turnPoints: 425 }, 'turnPoints'],
  ['thrown', { turnPoints: -50 }, 'turnPoints'],
  ['thrown', { lastFarkle: { seat: 0, faces: [2] } }, 'lastFarkle'],
  ['thrown', { result: { winners: [0], losers: [1] } }, 'result'],
  ['farkled', { opened: [false, false, true] }, 'opened'],
  ['farkled', { turnPoints: 50 }, 'turnPoints'],
  ['farkled', { aside: [1] }, 'aside'],
  ['farkled', { farkles: [0, 0, 0] }, 'farkles'],
  ['farkled', { lastFarkle: 1 }, 'lastFarkle'],
  ['farkled', { lastFarkle: { seat: 3, faces: [2] } }, 'lastFarkle.seat'],
  ['farkled', { lastFarkle: { seat: 0, faces: 2 } }, 'lastFarkle.faces'],
  ['farkled', { lastFarkle: { seat: 2, faces: [2] } }, 'lastFarkle'],
  ['farkled', { lastFarkle: { seat: 0, faces: [1] } }, 'lastFarkle'],
  ['farkled', { lastFarkle: { seat: 0, faces: [] } }, 'lastFarkle'],
  ['farkled', { finisher: 0 }, 'finisher'],
  ['farkled', { finisher: 3 }, 'finisher'],
  ...[{ seat: 1 }, { points: 200 }, { aside: [2] }, { left: [] }, { points: 75 }].map((change) => [
    'replying',
    { lastBank: { ...STATES.replying.lastBank, ...change } },
    'lastBank',
  ]),
  ['replying', { turn: 0 }, 'turn'],
  ['replying', { scores: [1000, 0, 1000] }, 'scores'],
  ['replying', { lastFarkle: { seat: 0, faces: [2] } }, 'lastFarkle'],
  ['passed', { turn: 1 }, 'scores'],
  ['over', { faces: [1, 1, 1, 1, 1, 1] }, 'faces'],
  ['over', { result: { winners: [0], losers: [1, 2] } }, 'result'],
  ['atOnce', { turn: 1, result: null }, 'turn'],
])('the %s state with %j is refused for its %s', (name, change, field) => {
  expect(refusalOf(() => farkle.parseState({ ...STATES[name], ...change }))).toMatchObject({
    code: 'bad-state',
    details: { field },
  });
});

test('a damaged state is refused, or is one that holds and can be played', () => {
  const random = randomOf(11);
  for (let run = 0; run < 1000; run++) {
    const stored = damage(random.pick(Object.values(STATES)), random);
    let state;
    try {
      state = farkle.parseState(stored);
    } catch (error) {
      expect(error.refusal.code).toBe('bad-state');
      continue;
    }
    expect(Object.values(invariants(state))).not.toContain(false);
    expect(farkle.legalMoves(state).length > 0).toBe(state.turn !== null);
  }
});
