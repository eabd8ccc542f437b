// Reads dice and lists of numbers, in any of the ways that people write them.
import type { Notation } from '../kits/notation.js';
import { LINKS, type Cursor } from './cursor.js';
import { isMark, isThrowLike, type Token } from './scan.js';
import { ANY_DICE, type Dice } from './script.js';

/** Fewer bare digits than this, in the middle of other words, are more likely something else. */
export const LEAST_BARE = 3;

/** More dice than any throw has. */
const MAX_COUNT = 80;

/** More numbers than any option or move has. */
const MAX_NUMBERS = 1000;

/** The most words such as "only the" before some dice. */
const MAX_ARTICLES = 4;

const SHAPES = ['allBut', 'pairs', 'pair', 'triple', 'all', 'rest', 'them'] as const;

type Rules = Pick<Notation<never, never>, 'throwSize' | 'symbols'>;

/** One part of a list of dice: `5`, `5 5 3`, "two sixes" or "the fives". */
interface Part extends Partial<Dice> {
  /** Whether it is several digits, which are a whole throw unless something says otherwise. */
  readonly isRun?: boolean;
}

type Link = 'and' | 'comma' | 'space';

/** Reads the dice that begin here. Those that `areKept` go on after any "and". */
export function takeDice(cursor: Cursor, rules: Rules, areKept = false): Dice | undefined {
  let last = cursor.attempt(() => takePart(cursor, rules, false));
  let dice = last && joined(ANY_DICE, last);
  while (last && dice && cursor.token) {
    const [before, { length }] = [last, dice.faces];
    last = cursor.attempt((): Part | undefined | false => {
      const link = takeLink(cursor, before);
      const next = takePart(cursor, rules, true);
      const fits = length + (next?.faces?.length ?? 0) <= (rules.throwSize ?? 0);
      return next && goesOn(before, link, next, areKept, fits) && next;
    });
    if (last) dice = joined(dice, last);
  }
  return dice;
}

/** Whether a whole throw begins here, after any links. */
export function seesThrow(cursor: Cursor, rules: Rules): boolean {
  return cursor.peek(() => {
    const dice = takeDice(cursor.skip(LINKS, 'with', 'got', 'roll'), rules);
    return (
      dice?.isKnown === false &&
      dice.faces.length >= (dice.isDescribed ? (rules.throwSize ?? 3) : 1)
    );
  });
}

function takeLink(cursor: Cursor, { isDescribed }: Part): Link {
  if (isDescribed && cursor.take('with')) return 'and';
  const isComma = cursor.takeMark(',-');
  if (cursor.take('and') ?? cursor.takeMark('&+')) return 'and';
  return isComma ? 'comma' : 'space';
}

/** "66621, 66641" is two throws. "6, 6, 6, 2 and 1" is one, and so is "666 21", which `fits` in one. */
function goesOn(last: Part, link: Link, next: Part, areKept: boolean, fits: boolean): boolean {
  if (areKept && link === 'and') return next.shape !== 'rest';
  if (last.shape ?? last.count ?? next.shape ?? next.count) return false;
  // In "held the sixes, 4", the 4 is thrown.
  if (last.every && link === 'comma' && !next.isDescribed && !next.isKnown) return false;
  if (!last.isRun && !next.isRun) return true;
  if (link === 'and') return fits || !next.isRun;
  return link === 'space' && fits && !areKept;
}

function joined(dice: Dice, part: Part): Dice {
  return {
    faces: part.faces ? dice.faces.concat(part.faces) : dice.faces,
    every: part.every ? dice.every.concat(part.every) : dice.every,
    shape: part.shape ?? dice.shape,
    count: part.count ?? dice.count,
    isKnown: dice.isKnown || part.isKnown === true,
    isDescribed: dice.isDescribed || part.isDescribed === true,
  };
}

function takePart(cursor: Cursor, rules: Rules, isLater: boolean): Part | undefined {
  const next = cursor.tokens.at(cursor.at + 1);
  const isLone =
    /^[1-6]$/.test(cursor.token?.text ?? '') && !isLater && (!next || isMark(next, ','));
  if (cursor.token?.kind === 'run' || isLone) return takeDigits(cursor);
  if (isLater && (cursor.seesClaim() || cursor.sees('roll'))) return undefined;
  let isKnown = false;
  for (
    let left = MAX_ARTICLES;
    left > 0 && cursor.token?.kind === 'word' && !cursor.sees('pairOf', ...SHAPES);
    left--
  ) {
    // In Norwegian, "en" is both "a" and "one".
    const isCount = cursor.sees('numbers') && cursor.seesAt(cursor.at + 1, 'face', 'dice');
    if (cursor.take('the', 'more')) isKnown = true;
    else if (isCount || cursor.terms().at(0)?.length !== 1 || !cursor.take('fillers')) break;
  }
  if (isLater && cursor.seesClaim()) return undefined;
  const part =
    cursor.attempt(() => takeCounted(cursor)) ??
    cursor.attempt(() => takeShape(cursor, rules)) ??
    cursor.attempt(() => takeNamed(cursor, isKnown || isLater)) ??
    cursor.attempt(() => takeDigits(cursor)) ??
    cursor.attempt(() => takeSymbols(cursor, rules));
  return part && isKnown ? { ...part, isKnown } : part;
}

/** "Two sixes", "3 5s", "one of the ones", "a pair of fours", "2 L", "four dice", "none". */
function takeCounted(cursor: Cursor): Part | undefined {
  const isWord = cursor.token?.kind === 'word';
  const twin = cursor.takeValue('doubles');
  if (twin) return { faces: [twin, twin], isDescribed: true };
  const isPair = cursor.take('pairOf') !== undefined;
  const count = isPair ? 2 : cursor.takeNumber();
  if (count === undefined || count > MAX_COUNT) return undefined;
  const isRest = cursor.take('rest') !== undefined;
  cursor.take('more');
  const isCount = cursor.take('dice') !== undefined;
  if (count === 0) return { shape: 'none' };
  if (isRest || isCount) return { shape: isRest ? 'rest' : null, count };
  const isDigit = /^[1-6]$/.test(cursor.token?.text ?? '');
  const one =
    count === 1 &&
    isWord &&
    (isDigit ? cursor.takeNumber() : !cursor.sees('numbers') && cursor.takeValue('face'));
  const symbol =
    count <= LEAST_BARE && cursor.token?.kind === 'word' && cursor.takeValue('symbols');
  const face =
    one || symbol || (takePlural(cursor.skip('', 'the')) ?? (isPair && takeFace(cursor)));
  return face ? { faces: new Array<number>(count).fill(face), isDescribed: true } : undefined;
}

function takeFace(cursor: Cursor): number | undefined {
  const face = cursor.takeNumber() ?? 0;
  return face <= 6 ? face : undefined;
}

/** "All six", "all the fives", "both pairs", "the other three", "them". */
function takeShape(cursor: Cursor, rules: Rules): Part | undefined {
  const kind = cursor.take(...SHAPES)?.meaning.kind;
  const shape = SHAPES.find((each) => each === kind);
  if (!shape) return undefined;
  if (shape === 'allBut') {
    const left = takeDice(cursor, rules, true);
    return left && { ...left, shape, isKnown: true };
  }
  const named = cursor.attempt(() => {
    const part = takePart(cursor, rules, true);
    return (
      part?.isDescribed === true && (part.faces?.length !== 1 || part.isKnown === true) && part
    );
  });
  if (named) return { ...named, isKnown: true };
  const count = cursor.attempt(() => {
    const number = cursor.skip('', 'the').takeNumber() ?? 0;
    return number > 0 && number <= 10 && number;
  });
  cursor.take('dice');
  return { shape, count: count ?? null };
}

/** "The fives", "an ace", "a two". A bare "two" is a count, unless more faces follow. */
function takeNamed(cursor: Cursor, isFace: boolean): Part | undefined {
  const plural = takePlural(cursor);
  if (plural) return { every: [plural], isKnown: true, isDescribed: true };
  const known = cursor.takeValue('theFace');
  if (known) return { faces: [known], isKnown: true, isDescribed: true };

  if (
    cursor.seesAt(cursor.at + 1, 'rolls') &&
    !isThrowLike(cursor.tokens.at(cursor.at + 2)) &&
    !cursor.seesAt(cursor.at - 1, 'the')
  )
    return undefined;
  const mayBeCount = !isFace && cursor.sees('numbers') && !cursor.seesAt(cursor.at - 1, 'fillers');
  const face = cursor.takeValue('face');
  if (face && (!mayBeCount || cursor.peek(() => cursor.skip(',-', 'and').sees('face'))))
    return { faces: [face], isDescribed: true };
  const count = face ?? cursor.takeValue('numbers');
  return count ? { count } : undefined;
}

/** "Fives", "5s", "5’s", "5-erne". */
function takePlural(cursor: Cursor): number | undefined {
  const takeSuffixed = (): number | undefined | false => {
    const { text = '' } = cursor.takeToken('digits') ?? {};
    const isGlued = cursor.token?.isGlued === true;
    cursor.takeMark("'-");
    return /^[1-6]$/.test(text) && isGlued && cursor.take('pluralEndings') && Number(text);
  };
  return cursor.takeValue('faces') ?? cursor.attempt(takeSuffixed);
}

/** Digits, but not the 2 of "2nd" or of "2 rolls". In "kept the 6 rolls 4 4 2 1", the 6 is a die. */
function takeDigits(cursor: Cursor): Part | undefined {
  const token = cursor.takeToken('run') ?? cursor.takeToken('digits');
  if (!token || !/^[1-6]+$/.test(token.text)) return undefined;
  const isRun = token.text.length > 1;
  const isOrdinal =
    cursor.token?.kind === 'word' && cursor.token.isGlued && cursor.sees('ordinalEndings');
  const isCount =
    !isRun && cursor.sees('rolls') && !/^\d/.test(cursor.tokens.at(cursor.at + 1)?.text ?? '');
  return isOrdinal || isCount ? undefined : { faces: digitsOf(token), isRun };
}

/** `L`, "left", `*`, or letters written together, as in `LLC`. The full stop at the end is no dot. */
function takeSymbols(cursor: Cursor, { symbols = {} }: Rules): Part | undefined {
  const { token, previous, tokens } = cursor;
  const isLast = cursor.at + 1 === tokens.length;
  if (isMark(token, '.') && token?.isGlued && previous?.kind !== 'mark' && isLast) return undefined;
  const one = cursor.takeValue('symbols');
  if (one) return { faces: [one] };
  const letters = Array.from(cursor.takeToken('word')?.text.toUpperCase() ?? '');
  const areSymbols =
    letters.length > 0 && letters.every((letter) => Object.hasOwn(symbols, letter));
  return areSymbols ? { faces: letters.map((letter) => symbols[letter]) } : undefined;
}

/** Reads whole numbers, such as `10 2`, `1-1-0`, `1,500, -500`, "the 7 and the 12" or "6 twice". */
export function takeNumbers(cursor: Cursor, sums = false): number[] {
  const numbers: number[] = [];
  const takeMore = (): boolean => {
    const isLater = numbers.length > 0;
    const adds = sums && isLater && cursor.takeMark('+');
    if (isLater && !isMinus(cursor.tokens, cursor.at)) cursor.takeMark(',/&-');
    cursor.skip('', 'the', isLater ? 'and' : 'all');
    // In "crossed both sixes, one from the threes", the list ends at the comma.
    const isRemark =
      isMark(cursor.previous, ',') &&
      cursor.token?.kind === 'word' &&
      cursor.tokens.at(cursor.at + 1)?.kind === 'word' &&
      !cursor.seesAt(cursor.at + 1, 'and');
    if (isLater && (isRemark || cursor.seesClaim())) return false;
    const sign = isMinus(cursor.tokens, cursor.at) && cursor.takeMark('-') ? -1 : 1;
    const run = cursor.takeToken('run');
    // "Crossed both sixes".
    const both = sums && cursor.attempt(() => takePlural(cursor));
    if (both) return numbers.push(both, both) > 0;
    const number = run
      ? 0
      : (cursor.takeNumber() ?? (sums ? cursor.takeValue('theFace', 'face') : undefined));
    if (number === undefined) return false;
    const face = !run && number === 2 && cursor.attempt(() => takePlural(cursor));
    if (face) return numbers.push(face, face) > 0;
    if (adds) numbers[numbers.length - 1] += number;
    else numbers.push(...(run ? digitsOf(run) : [sign * number]));
    if (!run && cursor.take('twice')) numbers.push(number);
    return true;
  };
  while (numbers.length < MAX_NUMBERS && cursor.attempt(takeMore));
  return numbers;
}

/** Whether the token at `at` is the sign of `-500`, and not the dash of `500-200` or `2 -1`. */
export function isMinus(tokens: readonly Token[], at: number): boolean {
  const digits = tokens.at(at + 1);
  return (
    isMark(tokens[at], '-') &&
    !tokens[at].isGlued &&
    digits?.isGlued === true &&
    /^\d+0$/.test(digits.text)
  );
}

function digitsOf({ text }: Token): number[] {
  const digits = new Array<number>(text.length);
  for (let at = 0; at < text.length; at++) digits[at] = Number(text[at]);
  return digits;
}
