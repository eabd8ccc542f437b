import { expect, test } from 'vitest';
import { SolutionCache } from '../../../../src/games/horse/odds/cache.js';
import { ROUND_RULES } from '../every-rule.js';

const cacheOf = (bytes) => new SolutionCache(bytes, () => ({ tables: [], strengths: [] }));

test('each set of rules has a solution of its own, whatever the score', () => {
  const cache = cacheOf(0);
  const solutions = ROUND_RULES.map((rules) => cache.get(rules));
  expect(new Set(solutions).size).toBe(1152);
  expect(cache.get({ ...ROUND_RULES[0], horsesToWin: 5 })).toBe(solutions[0]);
});

test('past its bound, the solution that has gone unused the longest is forgotten', () => {
  const cache = cacheOf(200);
  const use = (at) => cache.get(ROUND_RULES[at]);
  const grown = [0, 1, 2].map((at) => {
    const solution = use(at);
    use(0);
    solution.tables.push(new Float64Array(10));
    cache.trim();
    return solution;
  });
  expect(grown.map((solution, at) => use(at) === solution)).toEqual([true, false, true]);
});
