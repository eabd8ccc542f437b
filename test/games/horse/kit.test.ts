import { expect, test } from 'vitest';
import { horseKit, referee } from '../../../src/index.js';
import { playHorse } from '../../support/table.js';

test('the view has the dice, the horses and how far the round has come', () => {
  expect(horseKit.view(playHorse({ players: 2 }, '66123 stand').state)).toMatchObject({
    faces: [],
    kept: [],
    counts: { horses: [0, 0] },
    totals: { round: 1, rollsUsed: 0, rollLimit: 1 },
  });
});

const seen = (options, script) => horseKit.view(playHorse(options, script).state);

test.each([
  ['', null],
  ['4', { seat: 0, faces: [4] }],
  ['4 6', { seat: 1, faces: [6] }],
  ['4 6 66123', null],
  ['4 6 66123 stand', { seat: 1, faces: [6, 6, 1, 2, 3] }],
  ['4 6 66123 stand 55123', { seat: 0, faces: [5, 5, 1, 2, 3] }],
  ['4 6 66123 stand 55123 12345', null],
])('after "%s", the turn that has just ended is %j', (script, lastTurn) => {
  expect(seen({ players: 2, first: null }, script).lastTurn).toEqual(lastTurn);
});

test('the hand to beat is the best of the round so far', () => {
  expect(seen({}, '55123').toBeat).toBeNull();
  expect(seen({}, '55123 stand 66123').toBeat).toEqual({ seat: 1, faces: [6, 6, 1, 2, 3] });
  expect(seen({}, '55123 stand 44123').toBeat).toEqual({ seat: 0, faces: [5, 5, 1, 2, 3] });
  expect(seen({}, '55123 stand 44123 33124').toBeat).toBeNull();
  expect(seen({ ties: 'fewest-rolls' }, '12345 55123 stand 55123 stand').toBeat.seat).toBe(1);
});

test.each(['who wins a tie', 'who wins if we draw?', 'hvem vinner når det er likt?'])(
  '"%s" is answered by the rule for ties',
  (question) => {
    expect(referee.ask(question, { game: 'horse' })[0].id).toBe('horse.ties');
  },
);
