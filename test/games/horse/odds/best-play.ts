import { expect } from 'vitest';
import { horse, horseAdvice, horseBot, horseOdds } from '../../../../src/index.js';
import { playAtRandom } from '../../../support/games.js';
import { randomOf } from '../../../support/random.js';
import { averageAfter, expectClose, sum, throwsOf } from './helpers.js';

// If each move is worth the average of what follows it, and the odds follow the best move, then by
// induction from the end of the round both the odds and the advice are right.

/** The odds for the horse of `round`, which may have been settled by now. */
function oddsFor(round: number, state) {
  if (state.turn !== null && state.round <= Math.max(round, 1)) return horseOdds(state).horse;
  return state.players.map((_, seat) => Number(seat === state.lastRound.winner));
}

function oddsAfter(state, move, throws = throwsOf) {
  return averageAfter(horse, state, move, (next) => oddsFor(state.round, next), throws);
}

/** Checks the best move and one other. `throws` lists what may follow the best. */
export function checkState(state, random, throws = throwsOf) {
  const advice = horseAdvice(state);
  const odds = horseOdds(state).horse;
  const { turn } = state;
  const [best] = advice;
  const other = random.pick(advice);

  expect(horseBot(state)).toEqual(best.move);
  expectClose([odds[turn]], [best.chance]);
  expectClose([oddsAfter(state, other.move)[turn]], [other.chance]);
  expectClose(odds, oddsAfter(state, best.move, throws));
  if (state.rules.ties === 'no-horse') checkVoids(state, advice);
}

/** Of the moves with the best chance, none voids the round more often than the one before it. */
function checkVoids(state, advice) {
  const equals = advice.filter(({ chance }) => chance === advice[0].chance);
  const voids = equals.map(({ move }) => 1 - sum(oddsAfter(state, move)));
  const descending = voids.toSorted((a, b) => b - a);
  expectClose(voids, descending, 1e-12);
}

/** One state of each kind that some random games pass through. */
export function statesOf(options, seed: number) {
  const byKind = new Map();
  for (let game = 0; game < 4; game++) {
    for (const state of playAtRandom(horse, options, seed + game, 80).states) {
      const { phase, rollsUsed, hands, turn, contenders } = state;
      const place = phase === 'roll-off' ? [turn, contenders.length] : [hands.length, rollsUsed];
      if (turn !== null) byKind.set(`${phase} ${place}`, state);
    }
  }
  return [...byKind.values()];
}

/** Checks one state of each kind at a table. */
export function checkTable(options, seed: number) {
  const random = randomOf(seed);
  const playUntil = random.pick(['winner', 'buyer']);
  for (const state of statesOf({ playUntil, ...options }, seed)) checkState(state, random);
}

/** Checks that the advice is every legal move, best first, all through a random game. */
export function checkOrder(options, seed: number) {
  for (const state of playAtRandom(horse, options, seed, 60).states) {
    const legal = horse.legalMoves(state).map((move) => JSON.stringify(move));
    const advice = horseAdvice(state);
    const places = advice.map(({ move }) => legal.indexOf(JSON.stringify(move)));
    const inOrder = advice.slice(1).every(({ chance }, at) => {
      const above = advice[at].chance;
      if (above !== chance) return above > chance * (1 + 1e-13);
      return options.ties === 'no-horse' || places[at] < places[at + 1];
    });
    expect(places.toSorted((a, b) => a - b)).toEqual([...legal.keys()]);
    expect(inOrder).toBe(true);
    expect(advice.every(({ chance }) => chance >= 0 && chance <= 1)).toBe(true);
  }
}
