import { expect, test } from 'vitest';
import { bunco } from '../../../src/games/bunco/bunco.js';
import { badStored } from '../../support/refusals.js';
import { refusalOf } from '../../support/values.js';
import { play, playOn, playRounds } from './support.js';

const opening = play({}).state;
// Seat 4 has scored 2 and throws again. At the head table, seat 0 scored 1 and missed.
const middle = play({}, '0:123 0:223 4:113').state;
const rung = play({ players: 12 }, '4:123 4:223 8:113 0:111').state;
const tied = play({}, '111').state;
const moved = playRounds({ wipeOut: true }, '0').state;
const wiped = playOn(moved, '223 111').state;
const over = playRounds({}, '0! 0 0 0 0 0!').state;

const withTable = (state, at, change) => ({
  ...state,
  tables: state.tables.with(at, { ...state.tables[at], ...change }),
});
const refusal = (state) => refusalOf(() => bunco.parseState(state));

test.each([
  opening,
  middle,
  rung,
  tied,
  moved,
  wiped,
  over,
  playRounds({ sets: 2 }, '0 0 0 0 0 0').state,
])('a state opens, also without its nulls and empty lists: %#', (state) => {
  const text = JSON.stringify(state, (_, value) =>
    value?.length === 0 ? undefined : (value ?? undefined),
  );
  expect(bunco.parseState(JSON.parse(text))).toEqual(state);
});

test.each([
  ['a player at two tables', withTable(moved, 0, { seats: [0, 2, 1, 1] })],
  ['a move before round 2', withTable(middle, 1, { seats: [4, 5, 7, 6] })],
  ['no bell at 21', withTable(middle, 0, { points: [21, 0] })],
  ['a bell at 20', withTable(rung, 0, { points: [20, 0], faces: [1, 2, 3] })],
  ['two head teams at 21', withTable(rung, 0, { points: [22, 21] })],
  ['a head team that threw at 21', withTable(rung, 0, { points: [42, 0] })],
  ['a table done before the bell', withTable({ ...middle, turn: 1 }, 1, { turn: null })],
  ['a table done when level', withTable(rung, 1, { points: [1, 1] })],
  ['a table done in a tie-break', withTable(rung, 1, { extraTurns: 1 })],
  ['a table done in mid-turn', withTable(rung, 1, { faces: [1, 2, 3] })],
  ['a new turn after the bell', withTable(rung, 1, { turn: 5 })],
  ['a tie-break before the bell', withTable(middle, 1, { extraTurns: 1 })],
  ['points before a throw', withTable(tied, 1, { points: [1, 0] })],
  ['the wrong chair opening', withTable(tied, 1, { turn: 5 })],
  ['fewer points than the last throw gave', withTable(rung, 2, { points: [1, 2] })],
])('a state with %s is refused', (_, state) => {
  expect(refusal(state)).toEqual(badStored('state', 'tables'));
});

test.each([
  ['a throw before the first', { ...opening, actionCount: 1 }, 'lastThrow'],
  ['a throw that left no trace', { ...middle, tables: opening.tables }, 'lastThrow'],
  [
    'other faces than its table',
    { ...middle, lastThrow: { seat: 4, faces: [1, 3, 1] } },
    'lastThrow',
  ],
  ['the wrong thrower', { ...middle, lastThrow: { seat: 6, faces: [1, 1, 3] } }, 'lastThrow'],
  ['points after a wipe-out', withTable(wiped, 0, { points: [2, 0] }), 'lastThrow'],
  ['a bunco with no mark', { ...tied, buncos: opening.buncos }, 'lastThrow'],
  ['the wrong table on turn', { ...middle, turn: 4 }, 'turn'],
  ['an end before the last round', { ...over, rules: { ...over.rules, sets: 2 } }, 'turn'],
  ['too few wins', { ...moved, wins: [1, 0, 0, 0] }, 'wins'],
  ['more wins than rounds', { ...moved, wins: [2, 0, 0, 0] }, 'wins'],
  ['more buncos than throws', { ...moved, buncos: [3, 3, 0, 0] }, 'actionCount'],
  ['more rounds than throws', { ...over, actionCount: 5 }, 'actionCount'],
  ['a round before the first', { ...moved, rules: { ...moved.rules, startingRound: 3 } }, 'round'],
  ['the travelling die with no bunco', { ...tied, travellingDie: 1 }, 'travellingDie'],
  ['marks from a round that is over', { ...moved, roundStart: moved }, 'roundStart'],
  ['a result without totals', withTable(tied, 1, { reported: 0, turn: null }), 'tables'],
  ['an early result', { ...moved, result: over.result }, 'result'],
  ['the wrong winner', { ...over, result: { winners: [1], losers: [0, 2, 3] } }, 'result'],
])('a state with %s is refused', (_, state, field) => {
  expect(refusal(state)).toEqual(badStored('state', field));
});

test.each([
  ['tables', { ...middle, tables: [middle.tables[0]] }],
  ['tables', { ...middle, tables: [middle.tables[0], 0] }],
  ['tables.seats', withTable(middle, 1, { seats: [4, 5, 6, 8] })],
  ['tables.points', withTable(middle, 1, { points: [2] })],
  ['tables.turn', withTable(middle, 1, { turn: 0 })],
  ['tables.faces', withTable(middle, 1, { faces: 113 })],
  ['tables.extraTurns', withTable(tied, 1, { extraTurns: 5 })],
  ['lastThrow', { ...middle, lastThrow: 0 }],
  ['lastThrow.seat', { ...middle, lastThrow: { seat: 8, faces: [1, 1, 3] } }],
  ['actionCount', { ...middle, actionCount: -1 }],
  ['set', { ...middle, set: 2 }],
  ['round', { ...middle, round: 7 }],
  ['wins', { ...middle, wins: [] }],
  ['buncos', { ...middle, buncos: [] }],
])('a malformed %s is refused: %#', (field, state) => {
  expect(refusal(state).details).toEqual({ field });
});
