import { expect, test } from 'vitest';
import { aces } from '../../../src/index.js';
import { expectClose, throwsOf } from '../horse/odds/helpers.js';
import { ENDINGS, figuresOf } from './figures.js';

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
