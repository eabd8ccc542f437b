// Okapi BM25, with a floor below which nothing is an answer.

/** Texts, each as its terms. */
type Passages = readonly (readonly string[])[];

/** Rules by id, each as its title, its text and its ways of being asked. */
export type Rules = ReadonlyMap<string, Passages>;

/** BM25's k1: how slowly more of the same term stops counting. */
const SATURATION = 2;

/** BM25's b: how much a long document is marked down. */
const LENGTH_WEIGHT = 0.7;

/** The score that the best rule must reach, and as much again for each term that no rule has. */
const FLOOR = 0.22;

/** The terms for "price" and "chess" raise the floor by as much as so many terms that no rule has. */
const DOUBTS = new Map([
  ['asking.synonyms.offTopic', 5],
  ['asking.synonyms.otherGames', Infinity],
]);

/** The share of the best score that another rule must reach. */
const RUNNER_UP = 0.4;

/** The ids of the rules that fit a question's terms, best first. */
export function rank(rules: Rules, question: readonly string[]): string[] {
  const passages = [...rules.values()].flat();
  const wholes = Array.from(rules.values(), (rule) => rule.flatMap(withPairs));
  const query = question.filter((term) => !DOUBTS.has(term));
  const scoreWhole = bm25(wholes, withPairs(query));
  const scorePassage = bm25(passages, query);
  // One way of asking that fits well says more than the same terms spread over several.
  const scored = Array.from(rules, ([id, rule], at) => ({
    id,
    score: scoreWhole(wholes[at]) + Math.max(0, ...rule.map(scorePassage)),
  })).sort((a, b) => b.score - a.score);

  const best = scored[0].score;
  // A question on something else still shares a few words with some rule.
  const strange = new Set(query.filter((term) => !wholes.some((all) => all.includes(term))));
  const doubts = question.reduce((sum, term) => sum + (DOUBTS.get(term) ?? 0), strange.size);
  if (best < FLOOR * (1 + doubts)) return [];
  return scored.filter(({ score }) => score >= RUNNER_UP * best).map(({ id }) => id);
}

/** Pairs of neighbours tell "three ones" from "one three". */
function withPairs(terms: readonly string[]): string[] {
  return [...terms, ...terms.slice(1).map((term, at) => `${terms[at]} ${term}`)];
}

/** Scores one of some documents. A term is worth at most 1, however many documents there are. */
function bm25(documents: Passages, query: readonly string[]): (terms: readonly string[]) => number {
  const meanLength = documents.flat().length / documents.length;
  const rarity = (holders: number): number => Math.log((documents.length + 1) / (holders + 0.5));
  const weights = Array.from(new Set(query), (term) => ({
    term,
    weight: rarity(documents.filter((terms) => terms.includes(term)).length) / rarity(0),
  }));
  return (terms) => {
    const damping = SATURATION * (1 - LENGTH_WEIGHT + (LENGTH_WEIGHT * terms.length) / meanLength);
    return weights.reduce((score, { term, weight }) => {
      const count = terms.filter((each) => each === term).length;
      return count === 0 ? score : score + (weight * count) / (count + damping);
    }, 0);
  };
}
