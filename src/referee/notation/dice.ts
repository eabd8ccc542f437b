// The dice in a player's line: those thrown, and those kept.
import { FACES, type Face } from '../../core/faces.js';
import { takeNumber, takeRollCount } from './counting.js';
import type { Cursor } from './cursor.js';
import type { Grammar } from './grammar.js';
import type { Word } from './words.js';

/** Digits written together, and what stands before them. */
export interface Group {
  readonly digits: string;
  readonly afterComma: boolean;
  readonly afterSpace: boolean;
  readonly afterPlus: boolean;
}

/** The dice that follow a word for keeping. */
export interface Kept {
  /** Those written as digits, which may run on into the next throw. */
  readonly groups: Group[];
  /** Those counted in words, as in "two sixes". */
  readonly faces: number[];
  readonly every: number[];
}

/** The faces in some groups, a digit each. */
export function facesIn(groups: readonly Group[]): number[] {
  const faces: number[] = [];
  for (const { digits } of groups) for (const digit of digits) faces.push(Number(digit));
  return faces;
}

/** The whole numbers in some groups. In a game with sums, `6+4` is ten. */
export function numbersIn(groups: readonly Group[], { kit }: Grammar): number[] {
  const numbers: number[] = [];
  for (const { digits, afterPlus } of groups)
    numbers.push(Number(digits) + ((afterPlus && kit.notation.sums ? numbers.pop() : 0) ?? 0));
  return numbers;
}

/** Takes digits with their commas, dashes and "and", up to a count of rolls. */
export function takeGroups(cursor: Cursor, grammar: Grammar): Group[] {
  const { throwSize = 1 } = grammar.kit.notation;
  const groups: Group[] = [];
  let size = 0;
  for (;;) {
    const group = cursor.attempt(() => {
      const afterComma = takeJoint(cursor, grammar);
      const isCount = size >= throwSize && cursor.peek(() => takeRollCount(cursor, grammar));
      return isCount ? undefined : takeGroup(cursor, afterComma);
    });
    if (!group) return groups;
    groups.push(group);
    size += group.digits.length;
  }
}

/** Takes `6 6 3`, `the sixes and a 3`, `two 4s`, `all` or `none`. It finds nothing if none is there. */
export function takeKept(cursor: Cursor, grammar: Grammar): Kept | undefined {
  const kept: Kept = { groups: [], faces: [], every: [] };
  const start = cursor.at;
  const takeItem = (): true | undefined => {
    const afterComma = takeJoint(cursor, grammar);
    cursor.skip(':', grammar.lists.moveFillers);
    // "All the sixes" are just the sixes.
    const all = cursor.take(grammar.lists.all);
    cursor.skip('', grammar.lists.moveFillers);
    if (takeNamed(cursor, grammar, kept)) return true;
    if (all) kept.every.push(...FACES);
    const group = all ? undefined : takeGroup(cursor, afterComma);
    if (group) kept.groups.push(group);
    return all ?? (group && true);
  };
  while (cursor.attempt(takeItem));
  if (cursor.at > start) return kept;
  return cursor.attempt(() => (takeNumber(cursor, grammar) === 0 ? kept : undefined));
}

/**
 * Divides groups into the stretches between commas, or failing that between spaces, if `fits` finds
 * that those make sense. Otherwise they are all one stretch.
 */
export function divide(groups: readonly Group[], fits: (sizes: number[]) => boolean): number[][] {
  for (const divider of ['afterComma', 'afterSpace'] as const) {
    const stretches: Group[][] = [];
    for (const group of groups) {
      if (stretches.length === 0 || group[divider]) stretches.push([]);
      stretches[stretches.length - 1].push(group);
    }
    const faces = stretches.map(facesIn);
    if (fits(faces.map(({ length }) => length))) return faces;
  }
  return [facesIn(groups)];
}

/** Turns a game's own symbols, such as the L, C and R of LCR, into the faces they stand for. */
export function withSymbols(words: readonly Word[], { kit, symbols }: Grammar): readonly Word[] {
  const { throwSize = Infinity } = kit.notation;
  if (!symbols) return words;
  const faces = new Map(Object.entries(symbols).map(([mark, face]) => [mark.toUpperCase(), face]));
  const facesFor = ({ key }: Word): (Face | undefined)[] =>
    (faces.has(key) ? [key] : Array.from(key)).map((mark) => faces.get(mark));
  const isSymbols = (word: Word): boolean => !facesFor(word).includes(undefined);
  return words.map((word, at) => {
    if (!isSymbols(word) || isFullStop(words, at, isSymbols, throwSize)) return word;
    return {
      ...word,
      kind: 'digits',
      key: facesFor(word).join(''),
    };
  });
}

/** The last dot in `4 5 6.`, `L C R.` or `LCR.` ends the sentence, and the one in `LC.` or `L C .` does not. */
function isFullStop(
  words: readonly Word[],
  at: number,
  isSymbols: (word: Word) => boolean,
  throwSize: number,
): boolean {
  if (words[at].key !== '.' || at === 0 || at < words.length - 1) return false;
  const [word, before] = [words[at], words[at - 1]];
  const isSpacedOut = at > 1 && isSymbols(words[at - 2]) && words[at - 2].end < before.start;
  return (
    before.end === word.start &&
    (!isSymbols(before) || isSpacedOut || before.key.length === throwSize)
  );
}

/** Passes what may stand between two faces, and says whether it held a comma. */
function takeJoint(cursor: Cursor, { lists }: Grammar): boolean {
  cursor.skip('-.');
  const hasComma = cursor.takeMark(',;');
  cursor.skip(',;-+&', lists.and);
  if (cursor.words.at(cursor.at + 1)?.kind === 'digits') cursor.take(lists.moveFillers);
  return hasComma;
}

function takeGroup(cursor: Cursor, afterComma: boolean): Group | undefined {
  const { at, words } = cursor;
  const digits = cursor.takeDigits();
  if (digits === undefined) return undefined;
  const before = at > 0 ? words[at - 1] : undefined;
  const afterSpace = before !== undefined && before.end < words[at].start;
  return { digits, afterComma, afterSpace, afterPlus: before?.key === '+' };
}

/** `sixes`, `two sixes` or `six`. */
function takeNamed(cursor: Cursor, grammar: Grammar, kept: Kept): boolean {
  const every = cursor.take(grammar.faces);
  if (every) return kept.every.push(every) > 0;
  const some = cursor.attempt(() => {
    const count = takeNumber(cursor, grammar);
    const face =
      count === 1
        ? (cursor.take(grammar.face) ?? cursor.take(grammar.faces))
        : cursor.take(grammar.faces);
    return count && count <= 9 && face ? new Array<number>(count).fill(face) : undefined;
  });
  const one = some ? undefined : cursor.take(grammar.face);
  kept.faces.push(...(some ?? (one ? [one] : [])));
  return Boolean(some ?? one);
}
