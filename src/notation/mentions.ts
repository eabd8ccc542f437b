// Stage 2, third part: the words that could be names, and what stands beside each.
import { defaultName, nameKey } from '../core/players.js';
import { Cursor, LINKS, type Sentence } from './cursor.js';
import type { Grammar, Kind } from './grammar.js';
import { isMark, isThrowLike, spanning, spelling, type Token } from './scan.js';

const MOVES: Kind[] = ['roll', 'got', 'reroll', 'keep', 'pickUp', 'verbs', 'endsWith'];
const SAYINGS: Kind[] = [
  'says',
  'sides',
  'has',
  'is',
  'claims',
  'keys',
  'leads',
  'not',
  'should',
  'supposes',
];

/** Lists that give a word no meaning of its own. */
const EMPTY: Kind[] = ['givenNames', 'kin', 'wordEndings', 'pluralEndings', 'ordinalEndings'];

/** Lists whose words can be names all the same, if they have a capital. */
const WEAK: Kind[] = ['ordinary', 'asked', 'places', 'clock', 'aside', 'back', 'worth'];

/** In a line of another language, so can these. */
// prettier-ignore
const WEAK_ABROAD: Kind[] = [
  'fillers', 'settingFillers', 'occasions', 'me', 'my', 'he', 'she', 'others', 'the', 'them',
  'supposes', 'asks', 'numbers', 'then', 'is', 'ordinals', 'rest', 'objects', 'who', 'more',
];

/** Some words that may be a name. */
export interface Mention {
  readonly sentence: Sentence;
  readonly from: number;
  readonly to: number;
  readonly name: string;
  readonly key: string;
  readonly isCapital: boolean;
  /** Whether it opens a sentence, where a capital letter says nothing. */
  readonly opens: boolean;
  /** Whether it is also a word of the language. */
  readonly isWord: boolean;
  /** Whether it is listed as a word that people are called, as Even and Dot are. */
  readonly isGiven: boolean;
  /** Whether it is a word such as "mum", which is a name with no capital. */
  readonly isKin: boolean;
  /** What follows it. */
  readonly does: 'move' | 'dice' | 'speak' | null;
  /** What stands before it: what joins a list, what brings one in, a word for a place, or another word. */
  readonly after: 'and' | 'comma' | 'with' | 'place' | 'word' | null;
}

/** Whether a mention throws or moves. A word after another, with no capital, is more likely a verb. */
export function acts({ does, isCapital, isWord, isKin, after, name }: Mention): boolean {
  if (does !== 'move' && does !== 'dice') return false;
  if (isCapital || isKin) return true;
  return after !== 'word' && after !== 'place' && (!isWord || name.length > 1);
}

/** Each word of a sentence that could be a name, and each run of them that has capitals. */
export function mentionsIn(sentence: Sentence, grammar: Grammar): Mention[] {
  const cursor = new Cursor(sentence, grammar);
  const { tokens } = cursor;
  const mentions: Mention[] = [];
  for (let from = 0; from < tokens.length; from++) {
    if (tokens[from].kind !== 'word') continue;
    // Whoever signs a letter is its "I".
    if (from === 0 && cursor.sees('signOffs') && !cursor.hasThrowAhead()) break;
    const phrase = cursor.terms(from).at(0);
    let to = from + 1;
    if (tokens.at(to)?.kind === 'digits' && namesPlayer(cursor, from)) {
      const name = defaultName(Number(tokens[to++].text) - 1);
      mentions.push({
        ...mentionOf(cursor, from, to),
        name,
        key: nameKey(name),
        isCapital: true,
        opens: false,
      });
    } else if (
      phrase &&
      phrase.length > 1 &&
      !phrase.who &&
      !phrase.whom &&
      phrase.gaps.length === 0 &&
      !(tokens[from].isCapital && from > 0 && cursor.seesAt(from, 'givenNames'))
    ) {
      // The words of a phrase such as "full house" are no names.
      to = from + phrase.length;
    } else if (couldBeName(cursor, from, grammar)) {
      to = endOfWord(tokens, from);
      while (tokens[from].isCapital && tokens.at(to)?.isCapital && couldBeName(cursor, to, grammar))
        to = endOfWord(tokens, to);
      // In "my brother Tom", Tom is the name.
      const isTitle =
        cursor.seesAt(from, 'kin') &&
        to === endOfWord(tokens, from) &&
        tokens.at(to)?.isCapital &&
        couldBeName(cursor, to, grammar);
      if (!isTitle) mentions.push(mentionOf(cursor, from, to));
    }
    from = to - 1;
  }
  return mentions;
}

/** The words of a mention, each as a mention. It gives none if there is only one. */
export function wordsOf({ sentence, from, to }: Mention, grammar: Grammar): Mention[] {
  const { tokens } = sentence;
  if (endOfWord(tokens, from) >= to || tokens[to - 1].kind === 'digits') return [];
  const cursor = new Cursor(sentence, grammar);
  const words: Mention[] = [];
  for (let at = from; at < to; at = endOfWord(tokens, at))
    words.push(mentionOf(cursor, at, endOfWord(tokens, at)));
  // "Uncle Ray" is Ray.
  return words[0].isKin ? words.slice(1) : words;
}

/** Whether a word is the "player" of "player 2". In "vi spiller 10 000", it is a verb. */
function namesPlayer(cursor: Cursor, at: number): boolean {
  if (!cursor.seesAt(at, 'player')) return false;
  const isVerb =
    cursor.seesAt(at, 'settingFillers') &&
    cursor.seesAt(at - 1, 'me', 'settingFillers') &&
    !cursor.seesAt(at - 1, 'whose', 'within');
  return !isVerb;
}

function couldBeName(cursor: Cursor, at: number, grammar: Grammar): boolean {
  const { tokens, sentence } = cursor;
  const { text, isGlued, isCapital } = tokens[at];
  const before = tokens[at - 1] as Token | undefined;
  if (isGlued && (before?.kind === 'digits' || (isMark(before, "'") && before?.isGlued)))
    return false;
  if (text.length === 1 && !isCapital && grammar.knows(text)) return false;
  if (!grammar.knows(text) || (isCapital && endOfWord(tokens, at) > at + 2)) return true;

  const meanings = cursor.terms(at).flatMap(({ length, meaning }) => (length === 1 ? meaning : []));
  const areAll = (...lists: Kind[][]): boolean =>
    meanings.every(({ kind }) => lists.some((kinds) => kinds.includes(kind)));
  // "And a ghost".
  const { options } = grammar.kit;
  if (
    meanings.some(
      ({ kind, name }) =>
        kind === 'keys' && options[name].kind === 'seats' && !options[name].resumes,
    )
  )
    return at > 0 || !isMark(tokens[1], ':');
  if (cursor.seesAt(at, 'givenNames', 'kin') || areAll(EMPTY)) return true;
  if (!isOwnWord(sentence, at))
    return areAll(EMPTY, WEAK, isCapital ? WEAK_ABROAD : ['fillers', 'settingFillers']);
  return (
    isCapital && spelling(sentence.line, tokens[at]) !== text.toUpperCase() && areAll(EMPTY, WEAK)
  );
}

/** Whether a word means something by itself in the language of its line. */
function isOwnWord({ tokens, tongue }: Sentence, at: number): boolean {
  return tongue.lexicon
    .matches([tokens[at]], 0)
    .some(({ meaning }) => !EMPTY.includes(meaning.kind));
}

/** The end of a word such as Anne-Lise, D'Arcy or dave100. In "Kari66621", the digits are the throw. */
function endOfWord(tokens: readonly Token[], from: number): number {
  let to = from + 1;
  while (tokens.at(to)?.isGlued) {
    const [token, next] = [tokens[to], tokens.at(to + 1)];
    const isJoint =
      isMark(token, '-_') || (isMark(token, "'") && next?.isCapital && next.text.length > 2);
    if (token.kind === 'digits' && (!isThrowLike(token) || isMark(next, ':'))) to++;
    else if (isJoint && next?.isGlued && next.kind === 'word') to += 2;
    else break;
  }
  return to;
}

function mentionOf(cursor: Cursor, from: number, to: number): Mention {
  const { sentence, tokens } = cursor;
  const name = spelling(sentence.line, spanning(tokens[from], tokens[to - 1]))
    .replace(/\p{DI}/gu, '')
    .replace(/\s+/g, ' ');
  const isWord = to - from === 1 && isOwnWord(sentence, from);
  const does = doneAt(cursor, to);
  // "Så kastet ola 6 6 1".
  const isInverted =
    does === 'dice' && !isWord && cursor.seesAt(from - 1, 'roll', 'got') !== undefined;
  // "Basically jake rolled".
  const isAfterAdverb =
    does === 'move' &&
    cursor.terms(from - 1).at(0)?.meaning.kind === 'ordinary' &&
    !cursor.seesAt(from - 1, 'versus');
  return {
    sentence,
    from,
    to,
    name,
    key: nameKey(name.replaceAll('’', "'")),
    isCapital: tokens[from].isCapital,
    opens: tokens.slice(Math.max(from - 2, 0), from).every(({ kind }) => kind === 'mark'),
    isWord,
    isGiven: cursor.seesAt(from, 'givenNames', 'kin', 'keys') !== undefined,
    isKin: cursor.seesAt(from, 'kin', 'keys') !== undefined,
    does: isInverted ? 'move' : does,
    after: isInverted || isAfterAdverb ? null : wordBefore(cursor, from),
  };
}

function doneAt(cursor: Cursor, at: number): Mention['does'] {
  cursor.at = at;
  const speaks =
    cursor.sees(...SAYINGS) ??
    (cursor.seesSoon(',', 'who', 'sides') ||
      (cursor.sees('and') && cursor.seesAt(at + 1, 'me')) ||
      isMark(cursor.token, "'") ||
      cursor.peek(() => cursor.skip('*_"').takeMark(':')));
  const { token, tokens } = cursor.skip(`${LINKS}|`, 'then', 'with');
  if (cursor.sees(...MOVES) && !cursor.seesClaim()) return 'move';
  const isLastDie = /^[1-6]{1,2}$/.test(token?.text ?? '') && cursor.at + 1 === tokens.length;
  if (token?.kind === 'run' || isThrowLike(token) || isLastDie) return 'dice';
  const isNumber =
    token?.kind === 'digits' ||
    (cursor.sees('symbols', 'ordinals', 'numbers') && !isMark(token, '.'));
  const isSubject = speaks || isNumber || cursor.sees(...SAYINGS) || ownsThrow(cursor, at);
  return isSubject ? 'speak' : null;
}

/** Whether the word before `at` has a capital, and a throw follows with no other name between: "Enid used all her throws: 33126". */
function ownsThrow(cursor: Cursor, at: number): boolean {
  const isStop = (token: Token, next: number): boolean =>
    next >= at &&
    (token.isCapital || isThrowLike(token) || cursor.seesAt(next, 'me', 'my') !== undefined);
  return cursor.tokens[at - 1].isCapital && isThrowLike(cursor.tokens.find(isStop));
}

function wordBefore(cursor: Cursor, from: number): Mention['after'] {
  const token = cursor.tokens[from - 1] as Token | undefined;
  if (isMark(token, '&+/')) return 'and';
  if (isMark(token, ',;')) return 'comma';
  const at = isMark(token, ':.-') ? from - 2 : from - 1;
  if (cursor.seesAt(at, 'versus', 'then')) return 'and';
  if (
    cursor.seesAt(at, 'with', 'players') ??
    (cursor.seesAt(at, 'is') && cursor.seesAt(at - 1, 'players'))
  )
    return 'with';
  if (token?.kind !== 'word') return null;
  // "And a ghost", "and my mum".
  if (
    cursor.seesAt(at, 'and') ??
    (cursor.seesAt(at, 'fillers', 'my') &&
      cursor.seesAt(at - 1, 'and') &&
      cursor.seesAt(from, 'kin', 'keys'))
  )
    return 'and';
  const isThing = cursor.seesAt(at, 'the') && !cursor.seesAt(from, 'kin');
  if (cursor.seesAt(at, 'places') ?? isThing) return 'place';
  return cursor.seesAt(at, 'then', 'says', 'verbs', 'names', 'my', 'keys') ? null : 'word';
}
