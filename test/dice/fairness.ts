/** Pearson's statistic for outcomes that should fall evenly on 1 to `kinds`. */
export function chiSquared(outcomes: readonly number[], kinds = 6) {
  const counts = new Array(kinds).fill(0);
  for (const outcome of outcomes) counts[outcome - 1]++;
  const expected = outcomes.length / kinds;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

/** Fair dice pass these once in a thousand tries, with 6 and with 36 kinds of outcome. */
export const CRITICAL = { 6: 20.515, 36: 66.619 };
