// Okapi BM25, with a floor below which nothing is an answer.

/** A rule as it is searched: the terms of its title, of its text and of each way of asking. */
export type Passages = readonly (readonly string[])[];

/** BM25's k1: how slowly more of the same term stops counting. */
const SATURATION = 2;

/** BM25's b: how much a long document is marked down. */
const LENGTH_WEIGHT = 0.7;

/** The score that the best rule must reach, and as much again for each term that no rule has. */
const FLOOR = 0.25;

/** The term for words such as "chess" and "price", and how many strange terms it is worth. */
const OFF_TOPIC = { term: 'asking.synonyms.offTopic', worth: 3 };

/** The share of the best score that another rule must reach. */
const RUNNER_UP = 0.4;

/** The ids of the rules that fit a question's terms, best first. */
export function rank(rules: ReadonlyMap<string, Passages>, question: readonly string[]): string[] {
  const passages = [...rules.values()].flat();
  const wholes = Array.from(rules.values(), (rule) => rule.flatMap(withPairs));
  const scoreWhole = bm25(wholes, withPairs(question));
  const scorePassage = bm25(passages, question);
  // One way of asking that fits well says more than the same terms spread over several.
  const scored = Array.from(rules, ([id, rule], at) => ({
    id,
    score: scoreWhole(wholes[at]) + Math.max(0, ...rule.map(scorePassage)),
  })).sort((a, b) => b.score - a.score);

  const best = scored[0].score;
  const strange = new Set(question.filter((term) => !wholes.some((all) => all.includes(term))));
  const doubts = strange.size + (question.includes(OFF_TOPIC.term) ? OFF_TOPIC.worth : 0);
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
