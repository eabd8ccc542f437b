import { describe, expect, test } from 'vitest';
import { estimateOdds } from '../../../src/kits/estimate-odds.js';
import {
  farkle,
  farkleAdvice,
  farkleKit,
  farkleOdds,
  scoreFarkle,
  seededDice,
  solveFarkle,
} from '../../../src/index.js';
import { combinations } from '../../../src/core/combinations.js';
import { plainSweep } from '../../bench/farkle-sweep.js';
import { everyThrow } from '../../support/throws.js';
import { FULL_TABLE, ODD_TABLE, PRESETS, slowBest, slowScorer, stateAfter } from './support.js';

const COUNTS = [1, 2, 3, 4, 5, 6];

test.each([
  ['flat', 1080],
  ['doubling', 1080],
  ['adding', 1080],
  ['basic', 1440],
  ['zilch', 0],
  ['danish', 1080],
  ['tavern', 1440],
])(
  'every throw under %s scores as the best partition does, and %i of six dice score nothing',
  (preset, ofSix) => {
    const rules = PRESETS[preset];
    const scorer = slowScorer(rules);
    const best = new Map(
      COUNTS.flatMap(combinations).map((faces) => [faces.join(), slowBest(scorer, faces)]),
    );
    const wrong = [];
    const farkles = COUNTS.map(
      (count) =>
        everyThrow(count).filter((faces) => {
          const { points, keep } = scoreFarkle(faces, rules);
          const kept = faces.filter((_, die) => keep[die]);
          if (points !== best.get(faces.toSorted().join()) || points !== scorer(kept))
            wrong.push(faces);
          return points === 0;
        }).length,
    );
    expect(wrong).toEqual([]);
    expect(farkles).toEqual([4, 16, 60, 204, 600, ofSix]);
  },
);

describe('the solved game', () => {
  test.each([
    { target: 600 },
    { target: 500, ending: 'equal-turns', opening: 300, minimum: 150, hotDice: 'forced' },
    { ...PRESETS.basic, target: 1500, hotDice: 'forced' },
    { ...PRESETS.zilch, target: 500, threeFarkles: 0 },
    { ...ODD_TABLE, target: 1000, ending: 'at-once', opening: 2000 },
    { ...PRESETS.tavern, target: 600 },
    { ...FULL_TABLE, target: 600, dice: 5 },
    { ...FULL_TABLE, target: 1000, dice: 5, hotDice: 'forced', ending: 'at-once' },
  ])('agrees with a plain sweep at every pair of scores under %j', async (options) => {
    const solution = await solveFarkle(options);
    const { rules } = stateAfter(options);
    const plain = plainSweep(rules, slowScorer(rules), {
      overshoot: rules.nothing > 0 ? 25_000 : 15_000,
    });
    const size = rules.target / 50;
    const gaps = solution.chances.map((chance, at) => {
      const [role, mine, theirs] = [
        Math.floor(at / size ** 2),
        Math.floor(at / size) % size,
        at % size,
      ];
      return Math.abs(chance / 1e9 - plain(role, 50 * mine, 50 * theirs));
    });
    expect(Math.max(...gaps)).toBeLessThan(1e-6);
  });

  test('with a last turn, it can pay to take a 5 where a 1 lies', async () => {
    const state = stateAfter({ target: 1000 });
    const sweep = (everyKeep) =>
      plainSweep(state.rules, slowScorer(state.rules), { everyKeep, overshoot: 6000 })(0, 0, 0);
    // The first figure is for players who always take the most that so many dice can score.
    expect(sweep(false)).toBeCloseTo(0.56882, 6);
    expect(sweep(true)).toBeCloseTo(0.568798, 6);
    expect(farkleOdds(state, await solveFarkle(state.rules)).win[0]).toBeCloseTo(0.568798, 6);
  });

  test('has the chances that Busche and Neller published, in under 1 MB', async () => {
    const solution = await solveFarkle(PRESETS.basic);
    const chance = (startingScores) =>
      farkleOdds(stateAfter({ ...PRESETS.basic, startingScores }), solution).win[0];
    expect(chance(0)).toBeCloseTo(0.536953, 6);
    expect(chance([0, 200])).toBeCloseTo(0.504002, 6);
    // Equal turns need twice as many chances.
    expect(2 * JSON.stringify(solution).length).toBeLessThan(1e6);
  });

  test.each(['last-turn', 'equal-turns'])(
    'with the ending %s, play by it wins as often as it says',
    async (ending) => {
      const state = stateAfter({ target: 1000, ending });
      const solution = await solveFarkle(state.rules);
      const known = new Map();
      const bot = (now) => {
        if (now.faces.length === 0) return { type: 'roll' };
        const key = `${now.scores} ${now.turn} ${now.turnPoints} ${now.faces}`;
        if (!known.has(key)) known.set(key, farkleOdds(now, solution).moves[0].move);
        return known.get(key);
      };
      // Sorted dice make more positions alike.
      const source = seededDice(ending);
      const dice = { roll: (count) => source.roll(count).toSorted() };
      const { win, margin } = estimateOdds(farkle, state, { games: 2000, dice, bot });
      expect(Math.abs(win[0] - farkleOdds(state, solution).win[0])).toBeLessThan(1.5 * margin);
    },
  );
});

describe('the bots', () => {
  const forPoints = (state) => farkleAdvice(state)[0].move;

  /** The share of games that one bot wins against another, starting half of them. */
  function shareOf(bots, games, target, options = {}) {
    const dice = seededDice(`${games} to ${target}`);
    const shares = [0, 1].map(
      (first) =>
        estimateOdds(farkle, stateAfter({ ...options, first, target }), {
          games: games / 2,
          dice,
          bot: bots,
        }).win[0],
    );
    return { share: (shares[0] + shares[1]) / 2, margin: 0.98 / Math.sqrt(games) };
  }

  test('hard beats a player who only goes for the points of the turn', () => {
    const { share, margin } = shareOf([farkleKit.bot('hard'), forPoints], 3000, 1000);
    expect(share - margin).toBeGreaterThan(0.5);
  });

  test('with piggyback, hard beats normal, which does not mind what it leaves', () => {
    const bots = [farkleKit.bot('hard'), farkleKit.bot('normal')];
    const { share, margin } = shareOf(bots, 400, 3000, { piggyback: true, opening: 0 });
    expect(share - margin).toBeGreaterThan(0.5);
  });

  test('normal beats easy', () => {
    const { share, margin } = shareOf(
      [farkleKit.bot('normal'), farkleKit.bot('easy')],
      600,
      10_000,
    );
    expect(share - margin).toBeGreaterThan(0.5);
  });
});
