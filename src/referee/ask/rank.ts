// Okapi BM25, with a floor below which a document is no answer.

/** BM25's k1: how slowly more of the same term stops counting. */
const SATURATION = 1.5;

/** BM25's b: how much a long document is marked down. */
const LENGTH_WEIGHT = 0.5;

/** The share of a query's weight that the best document must hold. */
const LEAST_COVERED = 0.3;

/** The share of the best score that another document must reach. */
const LEAST_SCORE = 0.4;

/** The ids of the documents that fit some terms, best first. */
export function rank(
  documents: ReadonlyMap<string, readonly string[]>,
  query: readonly string[],
): string[] {
  const all = [...documents.values()];
  const meanLength = all.flat().length / all.length;
  // A term that no document has weighs the most, which is what turns away a question on chess.
  const weights = Array.from(new Set(query), (term) => {
    const holders = all.filter((terms) => terms.includes(term)).length;
    return { term, weight: Math.log(1 + (all.length - holders + 0.5) / (holders + 0.5)) };
  });
  const whole = weights.reduce((sum, { weight }) => sum + weight, 0);

  const scored = Array.from(documents, ([id, terms]) => {
    const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * terms.length) / meanLength);
    let [score, covered] = [0, 0];
    for (const { term, weight } of weights) {
      const count = terms.filter((each) => each === term).length;
      score += (weight * count) / (count + damping);
      if (count > 0) covered += weight;
    }
    return { id, score, covered };
  }).sort((a, b) => b.score - a.score);

  const [best] = scored;
  if (best.covered <= LEAST_COVERED * whole) return [];
  return scored.filter(({ score }) => score >= LEAST_SCORE * best.score).map(({ id }) => id);
}
