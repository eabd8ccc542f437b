import { expect, test } from 'vitest';
import { playAces } from '../../support/table.js';

test('a throw is told first, then its 1s, 2s and 5s, then who is passed over', () => {
  const options = { players: 5, startingDice: [7, 0, 0, 1, 0] };
  expect(playAces(options, '5552213').events).toStrictEqual([
    {
      type: 'rolled',
      rule: 'aces.throw',
      seat: 0,
      faces: [5, 5, 5, 2, 2, 1, 3],
      thrown: [5, 5, 5, 2, 2, 1, 3],
    },
    { type: 'dice-moved', rule: 'aces.ones', seat: 0, to: 'centre', count: 1 },
    { type: 'dice-moved', rule: 'aces.twos', seat: 0, to: 1, count: 2 },
    { type: 'dice-moved', rule: 'aces.fives', seat: 0, to: 4, count: 3 },
  ]);
  expect(playAces(options, '3333333').events).toStrictEqual([
    {
      type: 'rolled',
      rule: 'aces.throw',
      seat: 0,
      faces: [3, 3, 3, 3, 3, 3, 3],
      thrown: [3, 3, 3, 3, 3, 3, 3],
    },
    { type: 'skipped', rule: 'aces.skip', seat: 1 },
    { type: 'skipped', rule: 'aces.skip', seat: 2 },
  ]);
});

test.each([
  ['last-ace-wins', '1 1', 'aces.last-ace', [1], [0, 2]],
  ['last-ace-loses', '1 1', 'aces.last-ace-loses', [0, 2], [1]],
  ['last-die-loses', '3 1', 'aces.last-die-loses', [1, 2], [0]],
])(
  'the end under %s comes last, and nobody is passed over',
  (ending, script, rule, winners, losers) => {
    expect(playAces({ startingDice: [1, 1, 0], ending }, script).events).toStrictEqual([
      { type: 'rolled', rule: 'aces.throw', seat: 1, faces: [1], thrown: [1] },
      { type: 'dice-moved', rule: 'aces.ones', seat: 1, to: 'centre', count: 1 },
      { type: 'game-over', rule, winners, losers },
    ]);
  },
);

test('two 1s that leave a die behind are not the last dice together', () => {
  const { events } = playAces({ startingDice: [3, 0, 0], ending: 'last-die-loses' }, '114');
  expect(events.at(-1).rule).toBe('aces.last-die-loses');
});

test('only a further throw in one turn cites aces.keep-rolling', () => {
  const cited = (keepRolling, startingDice, script) =>
    playAces({ keepRolling, startingDice }, script).events[0].rule;
  expect(cited(true, [2, 1, 0], '13 3')).toBe('aces.keep-rolling');
  expect(cited(true, [2, 1, 0], '13')).toBe('aces.throw');
  expect(cited(true, [2, 1, 0], '33 3')).toBe('aces.throw');
  // Here the turn has gone round the table and come back.
  expect(cited(true, [2, 0, 0], '33 33')).toBe('aces.throw');
  expect(cited(false, [2, 0, 0], '13 3')).toBe('aces.throw');
});
