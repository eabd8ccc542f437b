// Reads names and pronouns: the subject of what follows, or a list of the players.
import { takePlayer, type Clause } from './clause.js';
import { LINKS } from './cursor.js';
import type { Kind, Term } from './grammar.js';
import { seesThrow } from './parse-dice.js';
import { isMark, type Token } from './scan.js';
import { OTHERS } from './subjects.js';

/** What follows a subject. */
// prettier-ignore
const PREDICATES: Kind[] = [
  'roll', 'reroll', 'got', 'keep', 'pickUp', 'verbs', 'says', 'has', 'claims', 'keys', 'numbers',
  'symbols', 'should',
];

/** Reads a name, and any that are listed after it. A list `isKeyed` if a word such as "order" brings it in. */
export function readNames(clause: Clause, isKeyed = false): boolean {
  const { cursor, script, subjects, text } = clause;
  const from = cursor.at;
  const names = takeNames(clause);
  if (names.length === 0) return false;
  const place = cursor.since(from);
  const isColumn =
    names.length === 1 && from === 0 && !cursor.token && !cursor.sentence.sender && !text.hasPlay;
  if (names.length === 1 && !isKeyed && !isColumn) {
    if (isObject(clause, from)) {
      subjects.mention(names[0], place);
      // What is only supposed does not change whom the story is about.
      if (clause.mood === 'supposed' && subjects.current)
        subjects.mention(subjects.current.name, place);
      cursor.passedOver.push(place);
    } else subjects.name(names[0], place);
    return (clause.hasSubject = true);
  }

  // In "Enzo v Fay. He starts", he is the first on the list.
  for (const name of [...names, names[0]]) subjects.mention(name, place);
  if (
    !isKeyed &&
    !isColumn &&
    (text.hasPlay ||
      cursor.seesSoon('', 'has', 'claims') ||
      (text.sharing && cursor.seesSoon('', 'numbers', 'means')))
  ) {
    subjects.name(names[names.length - 1], place, names);
    return true;
  }
  const last = script.lists.at(-1);
  const above =
    isColumn && last?.isColumn && last.place.line === place.line - 1
      ? script.lists.pop()
      : undefined;
  isKeyed ||= text.awaitsPlayers || above?.isKeyed === true || cursor.seesSoon(',', 'players');
  const seated = byTeams(clause, names, from) ?? names;
  script.lists.push({ names: [...(above?.names ?? []), ...seated], place, isKeyed, isColumn });
  text.awaitsPlayers = false;
  // "Kari Ola Per" may be fewer players, with longer names.
  const isLoose = cursor.tokens.some(
    ({ kind }, at) =>
      at > from && at < cursor.at && kind === 'name' && cursor.tokens[at - 1].kind === 'name',
  );
  if (isLoose) script.guesses.push({ kind: 'name', place, ways: 1 });
  if (text.hasPlay) script.guesses.push({ kind: 'late', place, ways: 1 });
  subjects.forget();
  if (isColumn) subjects.name(names[0], null);
  return true;
}

/** Seats "Ann and Bo vs Cy and Di" with partners opposite each other, which leaves open who follows Ann. */
function byTeams({ cursor, script }: Clause, names: string[], from: number): string[] | undefined {
  const links = cursor.tokens.slice(from, cursor.at).flatMap(({ kind }, at) => {
    if (kind === 'name' || cursor.seesAt(from + at, 'me')) return 'name';
    return cursor.seesAt(from + at, 'versus') ? 'vs' : [];
  });
  if (links.join(' ') !== 'name name vs name name') return undefined;
  script.guesses.push({ kind: 'seating', place: cursor.since(from), ways: 1 });
  return [0, 2, 1, 3].map((at) => names[at]);
}

/** A clause has one subject. Whoever comes after it and does nothing is an object, as in "took the cup from Bo and rolled". */
function isObject({ cursor, hasSubject, subjects }: Clause, from: number): boolean {
  if (from === 0 || cursor.tokens[from - 1].kind !== 'word') return false;
  // "Before Bo could throw, she rolled again" is still about her.
  if (subjects.actor && cursor.seesAt(from - 1, 'supposes'))
    return !cursor.seesSoon('', 'roll', 'got');
  const isName = cursor.tokens[from].kind === 'name';
  if (!isName && !cursor.seesAt(from, 'objects')) return false;
  if (!isName && !cursor.seesAt(from, 'me'))
    return hasSubject || cursor.seesAt(from - 1, 'leads', 'whose') !== undefined;
  const acts = (): unknown =>
    /^\d/.test(cursor.skip(LINKS).token?.text ?? '') || cursor.sees(...PREDICATES);
  return hasSubject && !cursor.peek(acts);
}

/** Reads "me (Curt)", which has made Curt the writer. */
export function readOwnName({ cursor, subjects }: Clause, { who }: Term, from: number): boolean {
  if (who?.kind !== 'name' || who.text !== subjects.me) return false;
  subjects.name(who.text, cursor.since(from));
  return true;
}

/** Within quotation marks, "I" is whoever is named after them, or else before. */
export function readQuote({ cursor, subjects, text }: Clause): void {
  const rest = cursor.tokens.slice(cursor.at + 1);
  const marks = rest.filter((token) => isMark(token, '"'));
  const after = rest
    .slice(rest.indexOf(marks[0]))
    .slice(0, 4)
    .find(({ kind }) => kind === 'name');
  const quoted = subjects.speaker ?? (subjects.source ? subjects.current?.name : after?.text);
  subjects.me = (marks.length % 2 === 1 && text.hasPlay && quoted) || subjects.narrator;
}

/** Reads the "who" of "to Bo, who rolled". */
export function readRelative({ cursor, script, subjects }: Clause, _: Term, from: number): boolean {
  const token = cursor.tokens[from - (isMark(cursor.tokens[from - 1], ',') ? 2 : 1)] as
    Token | undefined;
  const side = script.sides.find(({ place }) => place.end === token?.end);
  const name = token?.kind === 'name' ? token.text : side?.name;
  if (!name || isMark(cursor.tokens.at(-1), '?')) return false;
  subjects.name(name, cursor.since(from));
  return true;
}

/** Takes the owner of dice that come first, as in "3 3 2 1 4 for Ewan". */
export function takeOwner(clause: Clause): void {
  const { cursor, subjects } = clause;
  const { at } = cursor;
  const name =
    !subjects.isFresh && cursor.attempt(() => cursor.take('whose') && takePlayer(clause));
  if (name) subjects.name(name, cursor.since(at));
}

/** Takes names with commas or "and" between. One that goes on to throw begins a new clause. */
export function takeNames(clause: Clause): string[] {
  const { cursor, kit, text } = clause;
  const names = [takePlayer(clause) ?? []].flat();
  const takeNext = (): string | false => {
    cursor.skip('*_"').takeMark(text.hasPlay ? ',;/&+' : ',;/&+>→-');
    if (cursor.take('versus')) cursor.takeMark('.');
    else cursor.take('and', text.hasPlay ? 'and' : 'then');
    cursor.skip('*_"', 'my');
    const name = takePlayer(clause);
    if (!name || names.includes(name)) return false;
    const acts =
      cursor.seesSoon(LINKS, 'roll', 'reroll', 'keep', 'verbs', 'says', 'keys') &&
      !cursor.seesSoon(',', 'players');
    const hasNumber = /^\d/.test(
      cursor.tokens.at(cursor.at + Number(isMark(cursor.token, ':')))?.text ?? '',
    );
    return !acts && !hasNumber && !seesThrow(cursor, kit.notation) && name;
  };
  for (let name = names.at(0) && cursor.attempt(takeNext); name; name = cursor.attempt(takeNext))
    names.push(name);
  return names;
}

/** Reads what follows "Players", "order is" or "clockwise". */
export function readPlayersKey(clause: Clause, _: Term, from: number): boolean {
  const { cursor, script, text } = clause;
  const isListed = cursor.attempt(() => {
    cursor.skip(LINKS, 'settingFillers', 'players', 'has');
    return cursor.peek(() => takeNames(clause).length > 1) && readNames(clause, true);
  });
  if (isListed || text.hasPlay) return isListed === true;
  const size = cursor.attempt(() => cursor.takeMark(':=') && cursor.takeNumber());
  if (size !== undefined)
    script.size = { option: 'players', value: size, place: cursor.since(from) };
  else text.awaitsPlayers = isMark(cursor.token, ':') && cursor.at + 1 === cursor.tokens.length;
  return true;
}

/** Reads the end of "Ann starts against Bo, 6 6 1 2 3", in which Ann is still the subject. */
export function readOpponent(clause: Clause, _: Term, from: number): boolean {
  const { cursor, subjects, text } = clause;
  const name = !text.hasPlay && takePlayer(clause);
  if (!name || cursor.seesClaim()) return false;
  subjects.mention(name, cursor.since(from));
  cursor.attempt(() => cursor.take('and') && readOpponent(clause, _, from));
  return true;
}

/** Reads "I", "he", "she" or "everyone else". */
export function readPronoun(clause: Clause, { meaning: { kind } }: Term, from: number): boolean {
  const { cursor, subjects, text } = clause;
  // In "instead of passing to Bo she rolled", the story goes on at the new subject.
  if (clause.mood === 'supposed' && cursor.tokens[from - 1].kind === 'name') clause.mood = 'told';
  if (kind !== 'me' && isObject(clause, from)) return false;
  if (kind !== 'me') clause.hasSubject = true;
  if (kind === 'he' || kind === 'she') return subjects.pronoun(kind, cursor.since(from));
  if (kind === 'me') {
    cursor.at = from;
    return readNames(clause);
  }
  if (kind === 'others' && text.hasPlay) return false;
  // In "my brother", the brother is the subject.
  if (kind === 'others') subjects.name(OTHERS, null);
  else if (cursor.token?.kind !== 'name') subjects.name(subjects.me, cursor.since(from));
  return true;
}

/** Takes a subject that follows its verb, as in Norwegian "så kastet Ola". Dice follow it if the verb `throws`. */
export function takeLateSubject(clause: Clause, throws: boolean): void {
  const { cursor, subjects, kit } = clause;
  if (subjects.isFresh || cursor.token?.kind === 'run' || cursor.token?.kind === 'digits') return;
  cursor.attempt(() => {
    const from = cursor.skip('').at;
    const pronoun = cursor.sees('the') ? undefined : cursor.take('he', 'she')?.meaning.kind;
    const name = pronoun ? undefined : takePlayer(clause);
    // In "Kari stood Ola rolled", the name is the next verb's.
    const isNext = cursor.seesSoon(':', 'roll', 'got', 'keep', 'verbs', 'says', 'claims', 'has');
    const isListed =
      !clause.text.hasPlay &&
      isMark(cursor.token, ',') &&
      cursor.tokens.at(cursor.at + 1)?.kind === 'name';
    if (!(pronoun ?? name) || isNext || isListed || (!throws && seesThrow(cursor, kit.notation)))
      return false;
    if (name) subjects.name(name, cursor.since(from));
    clause.hasSubject = true;
    return (
      name !== undefined || subjects.pronoun(pronoun === 'he' ? 'he' : 'she', cursor.since(from))
    );
  });
}

/** The player in a slot of a phrase. A pronoun there does not stand for `not`. */
export function playerIn(
  { cursor, subjects }: Clause,
  token: Token,
  not?: string,
): string | undefined {
  const kind = cursor.seesAt(cursor.tokens.indexOf(token), 'he', 'she')?.meaning.kind;
  const isPronoun = token.kind !== 'name' && (kind === 'he' || kind === 'she');
  const pronoun = isPronoun ? subjects.inPhrase(kind, token, not) : subjects.me;
  const name = token.kind === 'name' ? token.text : pronoun;
  if (name !== undefined) subjects.mention(name, token);
  return name;
}
