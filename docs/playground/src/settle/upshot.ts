import type { Verdict } from 'pubdice';

/** The most sentences that tell of a move. The listing has them all. */
const MOST_TOLD = 3;

/** The rules that only say who is next, or where to sit. */
const WHAT_IS_NEXT = ['horse.next-leader', 'bunco.rounds', 'bunco.move', 'bunco.partners'];

/** The rules that decide a round, which matters more than the throw that led to it. */
const DECIDING = ['horse.horse', 'horse.ties', 'horse.fewest-rolls'];

/** How the last move came out, and what else the referee's `answer` on a legal game says. */
export function upshotOf({ lines }: Verdict, answer: string): [upshot: string, rest: string] {
  const last = lines
    .filter(({ line, rule }) => line === lines.at(-1)?.line && !WHAT_IS_NEXT.includes(rule))
    .slice(-MOST_TOLD);
  const decided = last.findIndex(({ rule }) => DECIDING.includes(rule));
  const told = last.slice(Math.max(decided, 0)).map(({ text }) => text);
  // The answer on a finished game repeats its last sentence.
  return [told.join(' '), answer.replace(told.at(-1) ?? '', '')];
}
