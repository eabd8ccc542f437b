import { Cursor } from './cursor.js';
import type { Grammar } from './grammar.js';
import type { Word } from './words.js';

/** The words between two joints of a line. */
export interface Clause {
  readonly words: readonly Word[];
  /** What stands before it: the joint of a list, a colon or the like, or a full break. */
  readonly joint: 'list' | 'colon' | 'break';
}

/** Divides a line at its commas, colons, stops and joining words, but not within a list of numbers. */
export function clausesIn(words: readonly Word[], { lists, names }: Grammar): Clause[] {
  const cursor = new Cursor(words);
  const clauses: { words: Word[]; joint: Clause['joint'] }[] = [{ words: [], joint: 'break' }];
  const takeJoint = (): Clause['joint'] | undefined => {
    const { at } = cursor;
    const [before, word, after] = [at > 0 ? words[at - 1] : undefined, words[at], words.at(at + 1)];
    const isInNumbers =
      before?.kind === 'digits' && after?.kind === 'digits' && words.at(at + 2)?.kind !== 'letters';
    const isHyphen =
      word.key === '-' &&
      after?.start === word.end &&
      (before?.end === word.start || after.kind === 'digits');
    if (isInNumbers || isHyphen) return undefined;
    if (cursor.takeMark(',;/&+|') || cursor.take(lists.and) || cursor.take(lists.versus)) {
      cursor.skip('.', lists.and);
      return 'list';
    }
    if (cursor.takeMark(':=-')) return 'colon';
    return cursor.takeMark('.!()[]') || cursor.take(lists.with) ? 'break' : undefined;
  };
  while (!cursor.done) {
    const from = cursor.at;
    // A game's name may hold a comma, as "Left, Centre, Right" does.
    const joint = cursor.take(names) ? undefined : takeJoint();
    if (joint) clauses.push({ words: [], joint });
    else
      clauses[clauses.length - 1].words.push(
        ...words.slice(from, (cursor.at = Math.max(cursor.at, from + 1))),
      );
  }
  return clauses.filter((clause) => clause.words.length > 0);
}
