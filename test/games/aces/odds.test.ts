import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aces, acesOdds } from '../../../src/index.js';
import reference from '../../fixtures/odds.json';
import { gamesOf } from '../../support/games.js';
import { acesOptions } from '../../support/options.js';
import { playAces } from '../../support/table.js';
import { refusalOf } from '../../support/values.js';
import { averageAfter, expectClose, sum, throwsOf } from '../horse/odds/helpers.js';

const ENDINGS = ['last-ace-wins', 'last-ace-loses', 'last-die-loses'];

/** Each seat's chance, then the throws to come. */
function figuresOf(state) {
  const { win, expectedThrows } = acesOdds(state);
  return [...win, expectedThrows];
}

/** Every position that the reducer can reach, with its figures, by iterating the whole chain. */
function markovChain(opening) {
  const positions = new Map();
  const visit = (state) => {
    const key = JSON.stringify([state.dice, state.turn, state.result]);
    if (positions.has(key)) return positions.get(key);
    const won = state.dice.map((_, seat) => Number(state.result?.winners.includes(seat) ?? 0));
    const position = { state, figures: [...won, 0], exits: [] };
    positions.set(key, position);
    if (state.turn === null) return position;
    position.exits = throwsOf(state.dice[state.turn]).map(({ faces, chance }) => ({
      to: visit(aces.reduce(state, { type: 'roll', faces })),
      chance,
    }));
    return position;
  };
  visit(opening);

  const open = [...positions.values()].filter(({ exits }) => exits.length > 0);
  for (let change = 1; change > 1e-13;) {
    change = 0;
    for (const { figures, exits } of open) {
      figures.forEach((before, at) => {
        let figure = at === opening.dice.length ? 1 : 0;
        for (const { to, chance } of exits) figure += chance * to.figures[at];
        figures[at] = figure;
        change = Math.max(change, Math.abs(figure - before));
      });
    }
  }
  return [...positions.values()];
}

test.each(reference.acesOdds)(
  'matches the reference for $startingDice under $ending',
  ({ win, expectedThrows, ...options }) => {
    const state = aces.start({ ...options, players: win.length });
    expectClose(figuresOf(state), [...win, expectedThrows]);
  },
);

test.each(
  ENDINGS.flatMap((ending) => [
    { ending, startingDice: [2, 1, 1] },
    { ending, startingDice: [0, 2, 0, 1] },
    { ending, startingDice: [1, 0, 0, 0, 0, 0, 1, 0] },
  ]),
)('matches a full Markov chain from $startingDice under $ending', (options) => {
  const positions = markovChain(aces.start({ ...options, players: options.startingDice.length }));
  expect(positions.length).toBeGreaterThan(40);
  for (const { state, figures } of positions) expectClose(figuresOf(state), figures);
});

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
