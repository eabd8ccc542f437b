import { describe, expect, test } from 'vitest';
import { horse } from '../../../src/index.js';
import { badStored } from '../../support/refusals.js';
import { oneRollEach, playHorse } from '../../support/table.js';
import { refusalOf } from '../../support/values.js';

const stateAfter = (options, script) => playHorse(options, script).state;
const refusal = (state, change) => refusalOf(() => horse.parseState({ ...state, ...change }));

const FIRST_WINS = oneRollEach('66666', '22345', '22345');
const TIE = oneRollEach('66345', '22345', '66345');
const rollOff = stateAfter({ first: null }, '5 2 5, 4');
const turn = stateAfter({}, '22345 22345 22345, 66321 --456');
const second = stateAfter({ first: null }, `6 1 1 ${FIRST_WINS}`);
const playoff = stateAfter({}, TIE);
const again = stateAfter({}, TIE + oneRollEach('66345', '66345'));
const over = stateAfter({ horsesToWin: 1 }, FIRST_WINS);
// Seat 0 is safe, and the three others are playing off.
const satOut = stateAfter(
  { players: 4, horsesToWin: 1, playUntil: 'buyer' },
  oneRollEach('66666', '22345', '22345', '22345') +
    oneRollEach('22345', '22345', '22345').repeat(2),
);

const last = (state, change) => ({ lastRound: { ...state.lastRound, ...change } });
const rules = (state, change) => ({ rules: { ...state.rules, ...change } });

test('options that a stored state lacks are filled in', () => {
  expect(horse.parseState({ ...second, rules: {} })).toStrictEqual(second);
});

test('every state that the tests below damage opens as it is', () => {
  const states = [rollOff, turn, second, playoff, again, over, satOut];
  expect(states.map(horse.parseState)).toStrictEqual(states);
});

test.each([
  ['two void rounds', { ties: 'no-horse' }, TIE + TIE],
  ['the lead has gone round the table', { first: 2, horsesToWin: 3 }, FIRST_WINS + FIRST_WINS],
  [
    // Seat 0 is safe and seat 1 leads. Seats 2 and 3 tie, and seat 3 wins their play-off.
    'a play-off without the leader, while a player sits out',
    { players: 4, horsesToWin: 1, playUntil: 'buyer' },
    oneRollEach('66666', '22345', '22345', '22345') +
      oneRollEach('22345', '66345', '66345') +
      oneRollEach('22345', '66345'),
  ],
])('a state opens after %s', (_, options, script) => {
  const state = stateAfter(options, script);
  expect(horse.parseState(state)).toStrictEqual(state);
});

describe('a broken invariant is refused, naming a field that does not fit', () => {
  test.each([
    ['a loser of the roll-off throwing again', rollOff, { turn: 1 }, 'turn'],
    ['a round before the roll-off is over', rollOff, { phase: 'round' }, 'phase'],
    ['an empty pass', rollOff, { rollOff: [...rollOff.rollOff, []] }, 'rollOff'],
    [
      'a die from the wrong seat',
      rollOff,
      { rollOff: rollOff.rollOff.with(1, [{ seat: 1, face: 4 }]) },
      'rollOff',
    ],
    ['a round with no roll-off', second, { rollOff: [] }, 'rollOff'],
    ['a limit that the leader did not set', turn, { rollLimit: 2 }, 'rollLimit'],
    ['a hand from the wrong seat', turn, { hands: [{ ...turn.hands[0], seat: 2 }] }, 'hands'],
    ['a horse in the first round', turn, { horses: [1, 0, 0] }, 'horses'],
    ['dice before a roll', second, { faces: [1, 2, 3, 4, 5] }, 'faces'],
    ['text in place of a list', second, { faces: '' }, 'faces'],
    ['a die kept before a roll', second, { kept: turn.kept }, 'kept'],
    ['more horses than rounds', second, { horses: [1, 1, 0] }, 'horses'],
    [
      'more horses than rounds, some void',
      second,
      { horses: [1, 1, 0], ...rules(second, { ties: 'no-horse' }) },
      'horses',
    ],
    ['a round that gave no horse', second, { round: 5 }, 'horses'],
    ['a horse for the wrong player', second, { horses: [0, 1, 0] }, 'horses'],
    ['the wrong leader', second, { leader: 2 }, 'leader'],
    ['a player left out', second, { contenders: [1, 2] }, 'contenders'],
    [
      'a round of one hand',
      second,
      last(second, { hands: second.lastRound.hands.slice(2) }),
      'lastRound.hands',
    ],
    [
      'a horse for a round that one player has yet to play',
      second,
      { turn: 2, ...last(second, { hands: second.lastRound.hands.slice(0, 2) }) },
      'horses',
    ],
    ['a tie that was none', second, last(second, { tied: [0, 1] }), 'lastRound'],
    ['a play-off flag that is no boolean', second, last(second, { playoff: 0 }), 'lastRound'],
    [
      'a play-off at a table that holds none',
      second,
      { ...last(second, { playoff: true }), ...rules(second, { ties: 'earliest' }) },
      'lastRound',
    ],
    ['a play-off with somebody who did not tie', playoff, { contenders: [0, 1, 2] }, 'contenders'],
    [
      'a play-off against the order of play',
      again,
      {
        turn: 2,
        contenders: [2, 0],
        ...last(again, { hands: again.lastRound.hands.toReversed(), tied: [2, 0] }),
      },
      'turn',
    ],
    ['play after a win', second, rules(second, { horsesToWin: 1 }), 'turn'],
    ['a round after a win', over, { round: 2, horses: [1, 1, 0] }, 'horses'],
    ['the wrong winner', over, { result: { winners: [1], losers: [0, 2] } }, 'result'],
    ['a leader who sits out', satOut, { leader: 0 }, 'leader'],
    ['a leader who does not go first', satOut, { leader: 2 }, 'turn'],
  ])('%s', (_, state, change, field) => {
    expect(refusal(state, change)).toEqual(badStored('state', field));
  });
});

const upTo = (min, max) => `a whole number from ${min} to ${max}`;
const MAX = Number.MAX_SAFE_INTEGER;

test.each(
  [
    [rollOff, { rollOff: null }, 'rollOff', 'a list of 0 to 1100, not null'],
    [rollOff, { rollOff: [[1, 2, 3, 4]] }, 'rollOff', 'a list of 0 to 3, not Array(4)'],
    [rollOff, { rollOff: [[6]] }, 'rollOff', 'an object, not 6'],
    [rollOff, { rollOff: [[{ seat: 0, face: 7 }]] }, 'face', `${upTo(1, 6)}, not 7`],
    [turn, { hands: {} }, 'hands', 'a list of 0 to 3, not Object'],
    [
      turn,
      {
        hands: [
          { ...turn.hands[0], rolls: 1 },
          { ...turn.hands[0], rolls: 2 },
        ],
      },
      'rolls',
      `${upTo(1, 1)}, not 2`,
    ],
    [turn, { rollsUsed: 3 }, 'rollsUsed', `${upTo(0, 2)}, not 3`],
    [turn, { kept: [] }, 'kept', 'a list of 5, not Array(0)'],
    [turn, { faces: [] }, 'faces', 'a list of 5, not Array(0)'],
    [turn, { actionCount: 4 }, 'actionCount', `${upTo(5, MAX)}, not 4`],
    [second, { lastRound: 0 }, 'lastRound', 'an object, not 0'],
    [second, last(second, { hands: null }), 'lastRound.hands', 'a list of 0 to 3, not null'],
    [second, last(second, { hands: [{ seat: 3 }] }), 'lastRound.hands', `${upTo(0, 2)}, not 3`],
    [second, { leader: null }, 'leader', `${upTo(0, 2)}, not null`],
    [second, { round: 1 }, 'round', `${upTo(2, MAX)}, not 1`],
    [playoff, { round: 0 }, 'round', `${upTo(1, MAX)}, not 0`],
    [second, { horses: [1, 0] }, 'horses', 'a list of 3, not Array(2)'],
    [second, { horses: [3, 0, 0] }, 'horses', `${upTo(0, 2)}, not 3`],
  ].map(([state, change, field, cause]) => ({
    state,
    change,
    field,
    message: `${field} must be ${cause}.`,
  })),
)('$message', ({ state, change, field, message }) => {
  expect(refusal(state, change)).toEqual(badStored('state', field, message));
});

test('a state that only an illegal move could reach is told what is illegal', () => {
  expect(refusal(turn, { rollsUsed: 1 })).toEqual(
    badStored('state', 'state', 'Roll all five dice before you keep any or stand.'),
  );
});
