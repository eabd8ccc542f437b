// Stage 2, last part: which of the words that could be names are players.
import { nameKey } from '../core/players.js';
import type { Sentence } from './cursor.js';
import type { Grammar } from './grammar.js';
import { acts, mentionsIn, wordsOf, type Mention } from './mentions.js';
import { nameToken } from './roster.js';
import { checkLooseEnds, type Place, type Token } from './scan.js';

/** The most words in a name that is on no strict Players line. */
const MAX_WORDS = 4;

/** More names than any table seats. */
const MAX_NAMES = 200;

/** A player that a text names. */
export interface Player {
  readonly name: string;
  readonly place: Place;
  /** Whether nothing but dice show that it is a name, and it could be a verb that is not known. */
  readonly isGuess: boolean;
}

/** Finds the players of some sentences, besides those `listed`, and makes each name one token. It looks hard for as many as are `wanted`. */
export function namePlayers(
  sentences: readonly Sentence[],
  grammar: Grammar,
  listed: readonly string[],
  wanted: number,
): { sentences: Sentence[]; players: Player[] } {
  const names = new Map(listed.map((name) => [nameKey(name), name]));
  const runs: Mention[] = [];
  for (const sentence of sentences.filter(mayNameMore))
    checkLooseEnds(runs.push(...mentionsIn(sentence, grammar)));
  const sure = new Set([...names.keys(), ...runs.flatMap(({ key, does }) => (does ? key : []))]);
  // "Kari Ola Per" is three names if one of them is a name elsewhere, and "Mary Ann" is one if not.
  // "Kari Berg" is one beside Kari, though, if it is both on a list and does something.
  const onList = new Set(
    runs.flatMap(({ key, does, after }) => (!does && after === 'comma' ? key : [])),
  );
  const mentions = runs.flatMap((run) => {
    const isWhole = names.has(run.key) || (onList.has(run.key) && sure.has(run.key));
    const words = isWhole ? [] : wordsOf(run, grammar);
    return words.length > MAX_WORDS || words.some(({ key }) => sure.has(key)) ? words : run;
  });
  const keys = chosen(mentions, new Set(names.keys()), wanted);
  for (const { key, name } of mentions)
    if (keys.has(key) && !names.has(key) && names.size < MAX_NAMES) names.set(key, name);

  const acting = new Set(mentions.filter(acts).map(({ key }) => key));
  // "Al" is "Big Al", if he never throws under the short name.
  for (const whole of [...names.values()].filter(
    (name) => name.includes(' ') && !listed.includes(name),
  )) {
    for (const key of whole.split(' ').map(nameKey))
      if (names.has(key) && !acting.has(key)) names.set(key, whole);
  }

  // Norwegian writes "Mona's" as "Monas".
  for (const key of names.keys())
    if (key.endsWith('s') && !acting.has(key))
      names.set(key, names.get(key.slice(0, -1)) ?? names.get(key) ?? key);

  const players = new Map<string, Player>();
  const named = new Map<Sentence, (Token | null)[]>();
  for (const mention of mentions) {
    const { sentence, from, to, key } = mention;
    const name = names.get(key);
    if (name === undefined || !isNameHere(mention, name)) continue;
    const token = nameToken(name, sentence.tokens[from], sentence.tokens[to - 1].end);
    const tokens = named.get(sentence) ?? [...sentence.tokens];
    named.set(sentence, tokens.fill(null, from, to).fill(token, from, from + 1));
    const { place = token, isGuess = true } = players.get(name) ?? {};
    players.set(name, { name, place, isGuess: isGuess && couldBeVerb(mention) });
  }
  return {
    sentences: sentences.map((sentence) => {
      const tokens = named.get(sentence)?.filter((token) => token !== null);
      return tokens ? { ...sentence, tokens } : sentence;
    }),
    players: [...players.values()],
  };
}

/** Most lines of a long game have a listed player, and then only small words that are known. */
function mayNameMore({ isStrict, tokens, tongue }: Sentence): boolean {
  const isKnown = ({ kind, text, isCapital }: Token): boolean =>
    kind !== 'word' || (!isCapital && tongue.lexicon.words.has(text));
  return !isStrict || !tokens.every(isKnown);
}

/** Adds the key of each word that some mention shows to be a name. The stronger signs are tried first. */
function chosen(mentions: readonly Mention[], known: Set<string>, wanted: number): Set<string> {
  const take = (shows: (each: Mention) => boolean): void => {
    for (const each of mentions) if (!known.has(each.key) && shows(each)) known.add(each.key);
  };
  const usesCapitals =
    known.size > 0 ||
    mentions.some((each) => each.isCapital && !each.isWord && (each.does !== null || !each.opens));
  const fitsStyle = (each: Mention): boolean => each.isCapital || each.isKin || !usesCapitals;
  // "Honestly" has its capital only because it opens a sentence.
  const isCommon = (each: Mention): boolean => each.isWord && !each.isGiven && each.opens;
  const isPlain = (each: Mention): boolean =>
    fitsStyle(each) &&
    !each.isWord &&
    each.after !== 'place' &&
    (!hasWordEnding(each) || (each.isCapital && !each.opens));

  take(
    (each) =>
      acts(each) &&
      !isCommon(each) &&
      (fitsStyle(each) || (each.from === 0 && !each.sentence.sender)),
  );
  take(
    (each) =>
      each.isGiven &&
      each.isCapital &&
      each.name.length > 1 &&
      (each.does === 'speak' || !each.opens),
  );
  take((each) => isPlain(each) && each.does !== null && (each.isCapital || each.after !== 'word'));
  const lists = listsIn(
    mentions.filter((each) => known.has(each.key) || (fitsStyle(each) && !isCommon(each))),
  );
  const isOfNames = (list: readonly Mention[]): boolean =>
    list[0].after === 'with' ||
    // In "sara sulks", the second word is no name.
    (list.some(({ key }) => known.has(key)) &&
      (list.length > 2 || list[1].from !== list[0].to || list[1].sentence !== list[0].sentence)) ||
    list.every(({ isCapital }) => isCapital);
  const listed = new Set(lists.filter(isOfNames).flat());
  take((each) => listed.has(each));
  take((each) => isPlain(each) && each.isCapital && !each.opens && /\p{Ll}/u.test(each.name));
  take((each) => known.size < wanted && isPlain(each) && each.isCapital);
  take((each) => known.size < wanted && isPlain(each) && each.after !== 'word');
  return known;
}

/** The mentions that stand in lists, or after "with". One that goes on to throw ends no list at a comma. */
function listsIn(mentions: readonly Mention[]): Mention[][] {
  const isAlone = ({ sentence, from, to }: Mention): boolean =>
    from === 0 && to === sentence.tokens.length;
  const follows = (before: Mention, each: Mention): boolean => {
    if (before.sentence !== each.sentence)
      return (
        isAlone(before) &&
        isAlone(each) &&
        each.sentence.line.number === before.sentence.line.number + 1
      );
    const isJoined = each.after === 'and' || (each.after === 'comma' && !acts(each));
    return (
      (isJoined || each.from === before.to) &&
      each.from - before.to <= (each.isKin ? 3 : 2) &&
      before.does === null
    );
  };
  const lists: Mention[][] = [];
  mentions.forEach((each, at) => {
    if (at > 0 && follows(mentions[at - 1], each)) lists[lists.length - 1].push(each);
    else lists.push([each]);
  });
  return lists.filter(
    ([first, second]) => Boolean(second) || (first.after === 'with' && !first.isWord),
  );
}

/** A name that is also a word, as Dot is, is that word where it has no capital and does nothing. */
function isNameHere(mention: Mention, name: string): boolean {
  const { isWord, isCapital, does, after } = mention;
  if (!isWord || isCapital) return true;
  return mention.name === name ? does !== null || after !== 'word' : acts(mention);
}

function couldBeVerb(mention: Mention): boolean {
  const { does, isCapital, opens, from } = mention;
  return (
    does === 'dice' &&
    (isCapital ? opens && hasWordEnding(mention) : from > 0 || hasWordEnding(mention))
  );
}

/** Whether a word ends as few names do, as "celebrating" does. */
function hasWordEnding({ name, sentence }: Mention): boolean {
  const endings = sentence.tongue.glossary.shared.vocabulary.get('wordEndings') ?? [];
  return name.length > 5 && endings.some((ending) => name.endsWith(ending));
}
