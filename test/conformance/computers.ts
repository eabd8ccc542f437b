import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { seededDice } from '../../src/index.js';
import { sum, throughJson } from '../support/values.js';
import { spread } from './sample.js';
import type { Subject } from './subject.js';

const LEVELS = ['normal', 'hard', 'easy'] as const;

/** Plays on from a state, 2,000 times or for about 25,000 actions, and counts who wins. */
function playOut(game, from, bot) {
  const dice = seededDice('play out');
  const wins = from.players.map(() => 0);
  let games = 0;
  for (let actions = 0; games < 2000 && actions < 25_000; games++) {
    let state = from;
    for (; state.turn !== null; actions++)
      state = game.reduce(state, game.act(state, bot(state), dice));
    for (const seat of state.result.winners) wins[seat]++;
  }
  return { win: wins.map((count) => count / games), margin: 1 / Math.sqrt(games) };
}

/** What a kit works out for a frontend: views, bots, hints and odds. */
export function testComputers({ kit, game, sample, thorough, sharesWins }: Subject) {
  // A bot may have to solve each set of rules afresh, so it gets the shortest games only.
  const shortest = (count: number) =>
    sample()
      .games.filter(({ actions }) => actions.length > 12)
      .sort((a, b) => a.actions.length - b.actions.length)
      .slice(0, count);
  const positions = () =>
    shortest(thorough ? 6 : 2).flatMap(({ seed }) =>
      sample().byGame[seed].map(({ state }) => state),
    );
  const expectLegal = (state, move) => expect(game.legalMoves(state)).toContainEqual(move);

  test('a view has a mark for each die and each keep, and a count for each seat', () => {
    for (const state of sample().states) {
      const view = kit.view(state);
      const { faces, kept, counts, totals } = view;
      const keeps = game.legalMoves(state).flatMap(({ keep }) => (keep ? [keep] : []));
      const numbers = [...Object.values(counts).flat(), ...Object.values(totals)];
      deepStrictEqual(view, throughJson(view));
      expect(faces.join('')).toMatch(/^[1-6]*$/);
      expect([kept, ...keeps].every(({ length }) => length === faces.length)).toBe(true);
      expect(new Set(Object.values(counts).map(({ length }) => length))).toEqual(
        new Set([state.players.length]),
      );
      expect(numbers.every(Number.isFinite)).toBe(true);
    }
  });

  test.each(LEVELS)('the %s bot makes a legal move, which depends on the state alone', (level) => {
    const moves = positions().map((state) => kit.bot(level)(state));
    positions().forEach((state, at) => expectLegal(state, moves[at]));
    const backwards = throughJson(positions()).reverse().map(kit.bot(level));
    expect(backwards.reverse()).toEqual(moves);
  });

  test('a hint is a legal move, and is worth a number if anything', () => {
    for (const state of spread(positions(), 12)) {
      const { move, worth } = kit.hint(state);
      expectLegal(state, move);
      expect(worth === null || Number.isFinite(worth.value)).toBe(true);
    }
  });

  test('the odds of a game that is over are certain', () => {
    for (const state of sample().over) {
      const win = state.players.map((_, seat) => Number(state.result.winners.includes(seat)));
      expect(kit.odds(state)).toEqual({ win, margin: 0 });
    }
  });

  function expectToAddUp({ win, margin }, { players, result }) {
    expect(win).toHaveLength(players.length);
    expect([...win, margin].filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
    if (sharesWins) expect(sum(win)).toBeGreaterThan(1 - 1e-9);
    else expect(sum(win)).toBeCloseTo(result.winners.length, 6);
  }

  test('the odds add up to the number of winners', () => {
    const [{ states, state }] = shortest(1);
    expectToAddUp(kit.odds(states.at(-2)), state);
  });

  if (!thorough) return;

  test.each([4, 12, 30])(
    'the odds %i actions from an end agree with play by one of its bots',
    (toGo) => {
      const { states, state: last } = shortest(toGo).at(-1);
      const state = states[Math.max(0, states.length - 1 - toGo)];
      const odds = kit.odds(state);
      expectToAddUp(odds, last);
      const agrees = LEVELS.some((level) => {
        const played = playOut(game, state, kit.bot(level));
        // This is over three standard deviations, as there are many seats to compare.
        const allowed = 1.7 * Math.hypot(odds.margin, played.margin);
        return odds.win.every((chance, seat) => Math.abs(chance - played.win[seat]) <= allowed);
      });
      expect(agrees, JSON.stringify({ state, odds })).toBe(true);
    },
  );

  test('the same state always gets the same odds', () => {
    const state = shortest(1)[0].states.at(-3);
    expect(kit.odds(throughJson(state))).toEqual(kit.odds(state));
  });
}
