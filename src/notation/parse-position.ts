// Reads the position that a game starts from: a score, or the dice or chips that each player has.
import type { OptionSpec } from '../core/option-spec.js';
import type { Kit } from '../kits/kit.js';
import { set, takePlayer, type Clause } from './clause.js';
import { LINKS } from './cursor.js';
import type { Term } from './grammar.js';
import { isMinus, LEAST_BARE, takeNumbers } from './parse-dice.js';
import { isMark, isThrowLike } from './scan.js';
import { OTHERS, THROWER } from './subjects.js';

/** Reads what follows the key of an option with a number for each seat: `1 1 0`, `Kari 1, Ola 0`, `1-0 to Ola`. */
export function readPerSeat(clause: Clause, option: string, from: number): boolean {
  const { cursor, subjects, text } = clause;
  cursor.skip(LINKS, 'has', 'settingFillers');
  if (
    cursor.token?.kind === 'name' ||
    cursor.sees('me') ||
    (!cursor.token && isMark(cursor.previous, ':'))
  ) {
    text.sharing = option;
    return true;
  }
  // "Abby starts with 1 2 3 4 6" is a throw.
  if (subjects.isFresh && isThrowLike(cursor.token)) return false;
  if (isMinus(cursor.tokens, cursor.at - 1)) cursor.at--;
  const numbers = takeNumbers(cursor);
  if (numbers.length === 2 && readLeader(clause, numbers, from)) return true;
  cursor.takeFor(option, 'keys');
  if (numbers.length === 1 && subjects.isFresh && subjects.source === 'name')
    return addShares(clause, numbers, from, option);
  return numbers.length > 0 && set(clause, option, numbers.length > 1 ? numbers : numbers[0], from);
}

/** Reads a sheet for each seat as digits, or the numbers that one player still has, as in "needs 11 and 12". */
export function readSheets(
  clause: Clause,
  option: string,
  spec: OptionSpec & { kind: 'sheets' },
  from: number,
): boolean {
  const { cursor, script, subjects } = clause;
  const sheets: object[] = [];
  while (cursor.skip(`${LINKS},`).token?.text.length === spec.length && cursor.takeToken('digits'))
    sheets.push({ [spec.field]: Array.from(cursor.previous?.text ?? '', Number) });
  if (sheets.length > 0) return set(clause, option, sheets, from);

  // "Has 1 2 3" is a throw.
  const numbers =
    cursor.seesAt(from, 'has') && isThrowLike(cursor.token) ? [] : takeNumbers(cursor);
  const name = subjects.current?.name;
  if (!name || numbers.length === 0 || numbers.some((number) => number < 1 || number > spec.length))
    return false;
  // "Has 12 left" may count the numbers.
  if (numbers.length === 1 && cursor.seesAt(from, 'has') && !cursor.seesAt(cursor.at - 2, 'the'))
    script.guesses.push({ kind: 'position', place: cursor.since(from), ways: 1 });
  const counts = Array.from(
    { length: spec.length },
    (_, at) => numbers.filter((number) => number === at + 1).length,
  );
  script.shares.push({ option, name, value: { [spec.field]: counts }, place: cursor.since(from) });
  return subjects.use() !== null;
}

/** Reads a setting that begins with its number: "3 dice each", "4 players", "1-0 to Ola", "Kari 2, Ola 1". */
export function readNumber(clause: Clause, from: number): boolean {
  const { cursor, kit, script, subjects, text } = clause;
  if (text.hasPlay || clause.denial || isThrowLike(cursor.token)) return false;
  const pair = cursor.attempt(() => {
    const numbers = takeNumbers(cursor);
    return (
      numbers.length === 2 &&
      (readLeader(clause, numbers, from) || readLevel(clause, numbers, from))
    );
  });
  const number = pair ? undefined : cursor.takeNumber();
  if (number === undefined) return pair === true;
  if (cursor.take('players')) {
    script.size = { option: 'players', value: number, place: cursor.since(from) };
    return true;
  }
  const hasShare = script.shares.some(
    ({ name }) => name === null || name === subjects.current?.name,
  );
  if (subjects.isFresh && (text.sharing ?? (!text.hasRollOff && !hasShare && seesShare(clause))))
    return addShares(clause, [isMinus(cursor.tokens, from - 1) ? -number : number], from);

  const isNumeric = ({ meaning: { kind, name } }: Term): boolean =>
    kind === 'keys' && ['integer', 'per-seat'].includes(kit.options[name].kind);
  while (!cursor.terms().some(isNumeric) && cursor.take('fillers', 'settingFillers'));
  const key = cursor.pass(cursor.terms().find(isNumeric));
  return key !== undefined && set(clause, key.meaning.name, number, from);
}

/** Whether another name and a number follow, as after the first in "Kari 2, Ola 1". */
function seesShare(clause: Clause): boolean {
  const { cursor } = clause;
  return cursor.peek(() => {
    cursor.skip(',;/&-', 'and', 'settingFillers');
    return (
      takePlayer(clause) && !isThrowLike(cursor.skip(':-', 'has').token) && cursor.takeNumber()
    );
  });
}

/** Takes what someone has as the position to start from: above the play, or below it if it fills a gap. */
export function readPosition(
  clause: Clause,
  numbers: readonly number[],
  from: number,
  option?: string,
): boolean {
  const { cursor, script, subjects, text, mood } = clause;
  if (!text.hasPlay) return addShares(clause, numbers, from, option);
  const { shares, statements } = script;
  const name = subjects.current?.name;
  const only =
    text.firstThrow === text.lastThrow && text.lastThrow >= clause.before
      ? statements[text.lastThrow]
      : undefined;
  // "Jim rolled a 1 with his last die", and then "Kath has four".
  const fillsGap = subjects.hasPlayed()
    ? shares.length === 0 &&
      only?.kind === 'throw' &&
      only.faces.length === numbers[0] &&
      only.faces.length < LEAST_BARE
    : shares.length > 0 && subjects.isFresh && shares.every((share) => share.name !== name);
  if (!fillsGap || mood !== 'told' || !addShares(clause, numbers, from, option)) return false;
  script.guesses.push({ kind: 'late', place: cursor.since(from), ways: 1 });
  return true;
}

/** Gives the subject a number of what the game counts, and everyone else any second number. "Each" with no subject gives it to all. */
function addShares(
  clause: Clause,
  [value, ...others]: readonly number[],
  from: number,
  key?: string,
): boolean {
  const { cursor, kit, script, subjects, text } = clause;
  const option = key ?? text.sharing ?? positionOf(kit);
  const isEach = Boolean(cursor.take('each') ?? cursor.seesAt(cursor.at - 1, 'each'));
  const subject = subjects.source ? [subjects.current?.name ?? OTHERS] : [];
  const names = subjects.source && subjects.together.length > 0 ? subjects.together : subject;
  if (!option || clause.denial) return false;
  const isAll = isEach ? names.length < 2 : names[0] === OTHERS && script.shares.length === 0;
  if (isAll) return set(clause, option, value, from);
  const place = cursor.since(from);
  // "The last die" with no holder is with whoever throws it.
  if (names.length === 0 && others.length > 0) {
    script.shares.push(
      { option, name: THROWER, value, place },
      { option, name: null, value: others[0], place },
    );
    script.guesses.push({ kind: 'position', place, ways: 1 });
    return true;
  }
  if (names.length === 0) return false;
  for (const name of names)
    script.shares.push({ option, name: name === OTHERS ? null : name, value, place });
  if (others.length > 0) script.shares.push({ option, name: null, value: others[0], place });
  text.sharing = others.length > 0 ? null : option;
  return subjects.use() !== null;
}

/** Reads "Ola leads 1-0". */
export function readLead(clause: Clause, _: Term, from: number): boolean {
  const { cursor, subjects, text } = clause;
  const numbers = takeNumbers(cursor);
  const name = subjects.isFresh && !text.hasPlay ? subjects.current?.name : undefined;
  return Boolean(
    name && numbers.length === 2 && addLead(clause, name, numbers, from) && subjects.use(),
  );
}

/** Reads the end of "1-0 to Ola" or "Ola is 1-0 up". */
function readLeader(clause: Clause, numbers: readonly number[], from: number): boolean {
  const { cursor, subjects } = clause;
  const subject = subjects.isFresh ? subjects.current?.name : undefined;
  const name = cursor.attempt(() => cursor.take('leads') && (takePlayer(clause) ?? subject));
  if (!name) return false;
  subjects.mention(name, cursor.since(from));
  if (name === subject) subjects.use();
  return addLead(clause, name, numbers, from);
}

/** Reads "1-1", which needs no names, in a game where two dice are no throw. */
function readLevel(clause: Clause, [one, other]: readonly number[], from: number): boolean {
  const { kit, subjects } = clause;
  const option = one === other && kit.notation.buildsHand && !subjects.isFresh && positionOf(kit);
  return typeof option === 'string' && set(clause, option, one, from);
}

function addLead(
  { cursor, kit, script }: Clause,
  name: string,
  numbers: readonly number[],
  from: number,
): boolean {
  const option = positionOf(kit);
  if (!option) return false;
  const place = cursor.since(from);
  script.shares.push({ option, name, value: Math.max(...numbers), place });
  script.shares.push({ option, name: null, value: Math.min(...numbers), place });
  return true;
}

/** The option that a name and a number set when no key says which. */
function positionOf({ options, notation }: Kit): string | null | undefined {
  const first = Object.keys(options).find((name) => options[name].kind === 'per-seat');
  return notation.positionOption === undefined ? first : notation.positionOption;
}
