/** How alike two words are, from 0 to 1: the share of their letters in a common subsequence. */
export function likeness(a: string, b: string): number {
  let lengths = new Array<number>(b.length + 1).fill(0);
  for (const letter of a) {
    const next = [0];
    for (let at = 0; at < b.length; at++) {
      next.push(letter === b[at] ? lengths[at] + 1 : Math.max(next[at], lengths[at + 1]));
    }
    lengths = next;
  }
  return (2 * lengths[b.length]) / (a.length + b.length);
}

/** The candidate most like `word`, in any case. The earliest wins a draw. */
export function nearest(word: string, candidates: readonly string[]): string {
  const score = (candidate: string): number =>
    likeness(word.toLowerCase(), candidate.toLowerCase());
  return candidates.reduce((best, candidate) =>
    score(candidate) > score(best) ? candidate : best,
  );
}

/** The candidate that `word` may be a slip for, or `undefined` if none is more alike than `least`. */
export function probablyMeant(
  word: string,
  candidates: readonly string[],
  least = 0.7,
): string | undefined {
  if (candidates.length === 0) return undefined;
  const typed = word.toLowerCase();
  const meant = nearest(word, candidates);
  if (likeness(typed, meant.toLowerCase()) > least) return meant;
  // "dice" is near "startingDice", and "wildAces" near "aces", however few letters they share.
  const holds = (whole: string, part: string): boolean => part.length > 3 && whole.includes(part);
  return candidates.find(
    (name) => holds(name.toLowerCase(), typed) || holds(typed, name.toLowerCase()),
  );
}
