// Reads the house rules.
import { choicesOf } from '../core/options.js';
import { set, takePlayer, type Clause } from './clause.js';
import { LINKS } from './cursor.js';
import type { Term } from './grammar.js';
import { endsInOther } from './parse-claims.js';
import { takeNumbers } from './parse-dice.js';
import { takeNames } from './parse-names.js';
import { readPerSeat, readPosition, readSheets } from './parse-position.js';
import { isMark, spanning } from './scan.js';

/** The most words that are not understood between an option and its value. They are passed over. */
const MAX_BETWEEN = 3;

/** Reads a phrase that sets an option all by itself, such as "once aside it stays". */
export function readMeans(clause: Clause, term: Term, from: number): boolean {
  const {
    meaning: { name, value },
    numbers,
    faces,
  } = term;
  const { kind, resumes } = clause.kit.options[name];
  if (kind === 'per-seat')
    return !endsInOther(clause, term, from) && readPosition(clause, numbers, from, name);
  if (resumes && clause.text.hasPlay) return false;
  return value === 'n'
    ? !clause.denial && set(clause, name, numbers.at(0) ?? faces[0], from)
    : setChoice(clause, name, value, 0, from);
}

/** Reads an option's name, and the value after it. */
export function readKey(
  clause: Clause,
  { meaning: { name }, length }: Term,
  from: number,
): boolean {
  const { cursor, kit, text } = clause;
  const spec = kit.options[name];
  // In the middle of play, a word such as "dice" is no key unless it is written as one.
  const isPlain = !text.hasPlay || length > 1 || (from === 0 && isMark(cursor.token, ':='));
  if (spec.kind === 'choice') return readChoiceAfter(clause, name, isPlain, from);
  if (spec.kind === 'integer') {
    const isLoose =
      length === 1 && !isMark(cursor.token, ':') && kit.notation.looseOptions?.includes(name);
    if (!isPlain || !readInteger(clause, name, spec.min === 0, from)) return false;
    if (isLoose) clause.script.guesses.push({ kind: 'option', place: cursor.since(from), ways: 1 });
    return true;
  }
  if (text.hasPlay || clause.denial) return false;
  if (spec.kind === 'per-seat') return readPerSeat(clause, name, from);
  return spec.kind === 'sheets'
    ? readSheets(clause, name, spec, from)
    : readSeats(clause, name, spec.kind === 'seat', from);
}

/** Reads "are wild", "do not count" or ": yes". A switch needs no more than its name. */
function readChoiceAfter(clause: Clause, option: string, isPlain: boolean, from: number): boolean {
  const { cursor, kit } = clause;
  const seesChoice = (): boolean => cursor.peek(() => cursor.takeFor(option, 'choices'));
  const answers: string[] = [];
  const takeAnswer = (): number | undefined | false => {
    const answer = !cursor.skip(LINKS, 'has').peek(seesChoice) && cursor.take('no', 'not', 'yes');
    return answer && answers.push(answer.meaning.kind);
  };
  const noes = (): number => answers.filter((kind) => kind !== 'yes').length;
  while (cursor.attempt(takeAnswer));
  const [isAnswered, denials] = [answers.length > 0, noes()];

  const choice = cursor.attempt(() => {
    for (let between = 0; between <= MAX_BETWEEN; between++) {
      while (
        !seesChoice() &&
        (cursor.attempt(takeAnswer) ??
          cursor.take('fillers', 'settingFillers', 'worth') ??
          cursor.takeMark(LINKS))
      );
      const word = seesChoice() ? undefined : cursor.takeToken('word');
      if (!word) break;
      cursor.passedOver.push(word);
    }
    return cursor.takeFor(option, 'choices');
  });
  if (choice) return setChoice(clause, option, choice.meaning.value, noes(), from);
  const isSaid = isAnswered || (isPlain && !isMark(cursor.token, ':='));
  return (
    isSaid &&
    choicesOf(kit.options[option]).includes(true) &&
    setChoice(clause, option, 'true', denials, from)
  );
}

/** Reads a choice that comes before its option, as in "wild aces", or that needs none. */
export function readChoice(
  clause: Clause,
  { meaning: { name, value }, length }: Term,
  from: number,
): boolean {
  const { cursor, text } = clause;
  const key = cursor.attempt(() =>
    cursor.skip('', 'within', 'settingFillers').takeFor(name, 'keys'),
  );
  const answer = cursor.attempt(() => cursor.takeMark(':=') && cursor.take('yes', 'no'));
  const standsAlone = !text.hasPlay && (length > 1 || clause.denial !== null || value === 'null');
  return (
    (key !== undefined || standsAlone) &&
    setChoice(clause, name, value, Number(answer?.meaning.kind === 'no'), from)
  );
}

/** Sets a choice, or its opposite: the other of two, or else the default. */
function setChoice(
  clause: Clause,
  option: string,
  written: string,
  noes: number,
  from: number,
): boolean {
  const spec = clause.kit.options[option];
  const choices = choicesOf(spec);
  const named = choices.find((choice) => String(choice) === written);
  const other = choices.length === 2 ? choices.find((choice) => choice !== named) : spec.default;
  const denials = noes + Number(clause.denial !== null);
  const isVoid =
    denials > 1 || (denials === 1 && other === named) || (named === null && clause.text.hasPlay);
  if (isVoid || !set(clause, option, denials === 1 ? other : named, from)) return false;
  // In "without kickers and wild aces", the denial may reach further.
  const { cursor } = clause;
  if (clause.denial && !cursor.seesAt(from - 1, 'no') && cursor.sees('and'))
    clause.script.guesses.push({
      kind: 'option',
      place: spanning(clause.denial, cursor.tokens[cursor.at]),
      ways: 1,
    });
  clause.denial = null;
  if (named === null && option === 'first') clause.text.hasRollOff = clause.text.isInRollOff = true;
  return true;
}

/** Reads "is worth 750", or sets 0 for "no minimum". */
function readInteger(clause: Clause, option: string, mayBeNone: boolean, from: number): boolean {
  const { cursor, text } = clause;
  const number = cursor.attempt(() => {
    // Skipping stops at "worth 750", which could be a claim.
    cursor.skip(LINKS, 'worth', 'has', 'got').take('worth');
    // "Horses: 1, 1, 0" is a list, but "first to 3, two all" is not.
    const isOne =
      isMark(cursor.tokens[cursor.at + 1], ',') &&
      cursor.previous?.kind === 'word' &&
      cursor.at - from > 1;
    const numbers = isOne ? [cursor.takeNumber() ?? []].flat() : takeNumbers(cursor);
    if (
      cursor.sees('rolls') &&
      !cursor.seesAt(from, 'rolls') &&
      cursor.seesAt(cursor.at - 2, 'leads')
    )
      return undefined;
    return numbers.length === 1 ? numbers[0] : mayBeNone && cursor.take('no') && 0;
  });
  if (number !== undefined) {
    cursor.takeFor(option, 'keys');
    return !clause.denial && set(clause, option, number, from);
  }
  if (!mayBeNone || !clause.denial || text.hasPlay) return false;
  clause.denial = null;
  return set(clause, option, 0, from);
}

/** Reads "First: Ola", "Ola starts" or "Ghosts: Ann, Bo". */
function readSeats(clause: Clause, option: string, isOne: boolean, from: number): boolean {
  const { cursor, subjects } = clause;
  if (!isOne) {
    cursor.skip(LINKS, 'has');
    const names = takeNames(clause);
    return names.length > 0 && set(clause, option, names, from);
  }
  if (!subjects.isFresh) {
    const { at } = cursor.skip(LINKS, 'has');
    if (cursor.takeFor(option, 'choices')) return setChoice(clause, option, 'null', 0, from);
    const name = takePlayer(clause);
    if (!name) return false;
    subjects.name(name, cursor.since(at));
  }
  if (!set(clause, option, subjects.current?.name || undefined, from)) return false;
  const name = subjects.use(true)?.name ?? null;
  if (option === 'first') subjects.opener = name;
  return true;
}

/** Reads a preset. "With the kids" is none, but "the kids' rules" is. */
export function readPreset(
  { cursor, script, text, denial }: Clause,
  { meaning: { name } }: Term,
  from: number,
): boolean {
  const isRules = cursor.seesSoon('', 'rules');
  if (denial || ((text.hasPlay || cursor.seesAt(from - 1, 'the')) && !isRules)) return false;
  if (cursor.attempt(() => cursor.takeMark(':') && cursor.take('yes', 'no'))?.meaning.kind === 'no')
    return false;
  const place = cursor.since(from);
  script.presets.push({ option: name, value: true, place });
  if (text.hasPlay) script.guesses.push({ kind: 'late', place, ways: 1 });
  return true;
}

/** Reads the game's name. One that is also a preset's is left to that, unless the game's names fix no rules. */
export function readGame(
  { cursor, kit, script, subjects, text, denial }: Clause,
  { length }: Term,
  from: number,
): boolean {
  const meanings = cursor
    .terms(from)
    .flatMap((term) => (term.length === length ? term.meaning : []));
  const isAsRules = cursor.sees('rules') ?? cursor.seesAt(0, 'rules');
  const isPreset =
    meanings.some(({ kind }) => kind === 'presets') && (!kit.notation.possiblePresets || isAsRules);
  if (text.hasPlay || denial || isPreset || (text.hasGame && subjects.isFresh)) return false;
  const isTitle = meanings.some(({ kind, isWritten }) => kind === 'names' && isWritten);
  if (!isTitle && (length > 1 || cursor.tokens[from].text !== kit.game.id))
    script.otherName ??= cursor.since(from);
  text.hasGame = true;
  return true;
}
