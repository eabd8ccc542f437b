import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aces, acesOdds } from '../../../src/index.js';
import reference from '../../fixtures/odds.json';
import { gamesOf } from '../../support/games.js';
import { acesOptions } from '../../support/options.js';
import { playAces } from '../../support/table.js';
import { refusalOf } from '../../support/values.js';
import { averageAfter, expectClose, sum } from '../horse/odds/helpers.js';
import { ENDINGS, figuresOf } from './figures.js';

test.each(reference.acesOdds)(
  'matches the reference for $startingDice under $ending',
  ({ win, expectedThrows, ...options }) => {
    const state = aces.start({ ...options, players: win.length });
    expectClose(figuresOf(state), [...win, expectedThrows]);
  },
);

test('at any table, the odds are the average of those after the next throw', () => {
  const games = gamesOf(
    aces,
    acesOptions.map((options) => ({ ...options, keepRolling: false })),
  );
  fc.assert(
    fc.property(games, fc.nat(), ({ states }, pick) => {
      const small = states.filter(({ dice, turn }) => turn !== null && dice[turn] <= 3);
      fc.pre(small.length > 0);
      const state = small[pick % small.length];
      const after = averageAfter(aces, state, { type: 'roll' }, figuresOf);
      expectClose(figuresOf(state), after.with(-1, after.at(-1) + 1));
    }),
    { numRuns: 25 },
  );
});

test.each(ENDINGS)('with all 80 dice, one seat is singled out under %s', (ending) => {
  const { win } = acesOdds(aces.start({ players: 8, startingDice: 10, ending }));
  expectClose([sum(win)], [ending === 'last-ace-wins' ? 1 : 7], 1e-12);
});

test.each([
  ['last-ace-wins', [0, 1, 0]],
  ['last-ace-loses', [1, 0, 1]],
])('once over under %s, the result is certain', (ending, win) => {
  const { state } = playAces({ startingDice: [1, 0, 0], ending }, '2 1');
  expect(acesOdds(state)).toEqual({ win, expectedThrows: 0 });
});

test.each(['', '1'])('keepRolling is refused, before the end as after', (script) => {
  const { state } = playAces({ startingDice: [1, 0, 0], keepRolling: true }, script);
  expect(refusalOf(() => acesOdds(state))).toMatchObject({
    code: 'unsupported',
    rule: 'aces.keep-rolling',
    details: { feature: 'keepRolling' },
  });
});
