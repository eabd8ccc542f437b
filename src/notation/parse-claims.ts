// Reads claims, who makes them, counts of rolls and rounds, and closing questions.
import type { Clause } from './clause.js';
import type { Term } from './grammar.js';
import { isMinus, seesThrow, takeDice } from './parse-dice.js';
import { playerIn, takeLateSubject } from './parse-names.js';
import { readPosition } from './parse-position.js';
import { isMark, spanning, type Place } from './scan.js';
import type { Assertion, Statement } from './script.js';
import { OTHERS } from './subjects.js';

const RESULTS = ['wins', 'loses'];

/** Claims that are about a player, and not about the dice. */
const PERSONAL = ['wins', 'loses', 'winsGame', 'takes', 'beats', 'turn'];

/** No turn has more rolls than this. */
const MAX_ROLLS = 20;

/** Reads a claim. Above the first throw, what someone has is the position to start from. */
export function readClaim(clause: Clause, term: Term, from: number): boolean {
  const { cursor, kit, script, subjects, text, mood } = clause;
  const { meaning, numbers, faces } = term;
  // In "nå har hun 500", the subject parts the verb from its number.
  const isHad =
    numbers.length === 1 && term.length === 1 && cursor.seesAt(from - 2, 'has') !== undefined;
  const type = isHad && subjects.isFresh ? 'has' : meaning.name;
  if (isMinus(cursor.tokens, from - 1)) return false;
  if (mood === 'supposed' || endsInOther(clause, term, from)) return false;
  // "Ola got a full house: 3 3 3 2 2" tells of a throw before giving it.
  const isForetold =
    subjects.isFresh &&
    type !== 'has' &&
    cursor.peek(() => seesThrow(cursor.skip(','), kit.notation));
  // In a roll-off, "has 5" is a throw.
  if (type === 'has' && text.isInRollOff) return false;
  if (namesGame(clause, term, from)) return false;
  if (mood === 'told' && tellsHouseRule(clause, term, from)) return false;
  const isScore =
    kit.notation.scorekeeping?.claims.includes(type) === true && mood === 'told' && !clause.denial;
  if (!isScore && RESULTS.includes(type) && seesObject(clause)) return false;
  const keepsScore =
    isScore &&
    !text.sharing &&
    ((subjects.isFresh && Boolean(subjects.current?.name)) ||
      (from === 0 && numbers.length > 0 && isMark(cursor.token, ':')));
  if (!text.hasPlay && type !== 'has' && !isForetold && !keepsScore) return false;

  const place = cursor.since(from);
  const who = term.who && playerIn(clause, term.who);
  const giver = mood === 'told' ? subjects.current?.name : undefined;
  const whom = term.whom && playerIn(clause, term.whom, giver);
  if (who === undefined || whom === undefined) return false;
  if (who !== null) subjects.name(who, null);
  else takeLateSubject(clause, false);
  if (type === 'has' && readPosition(clause, numbers, from)) return true;
  if (!text.hasPlay && type === 'has') return false;

  // In Norwegian the "not" comes last, but in "Ola wins not Kari" it is Kari's.
  const { at } = cursor;
  const takeNot = (): boolean =>
    cursor.take('not') !== undefined &&
    cursor.token?.kind !== 'name' &&
    !cursor.sees('me', 'he', 'she', 'claims');
  if (!clause.denial && cursor.attempt(takeNot)) clause.denial = cursor.since(at);
  // "Ann starts with 500" may be her first turn, or her score so far.
  if (keepsScore && !text.hasPlay && cursor.seesAt(from - 1, 'with'))
    script.guesses.push({ kind: 'total-or-claim', place, ways: 1 });
  if (isForetold) clause.foretold ??= script.statements.length;
  else text.hasPlay = true;
  return addClaim(
    clause,
    { type, numbers: type === 'has' ? numbers.slice(0, 1) : numbers, faces, whom },
    place,
    keepsScore,
  );
}

/** "Three ones are 1000" and "you can't pick them up" are house rules, unless they are someone's argument. */
function tellsHouseRule({ cursor, kit }: Clause, { numbers, length }: Term, from: number): boolean {
  const sets = ({ meaning: { kind, name } }: Term): boolean =>
    kind === 'means'
      ? !kit.options[name].resumes && kit.options[name].kind !== 'per-seat'
      : kind === 'keys' && numbers.length > 1 && kit.options[name].kind === 'integer';
  // A claim's phrase may begin with a "you" that the rule's lacks.
  return length > 2 && [from, from + 1].some((at) => cursor.terms(at).some(sets));
}

/** Whether a word only names the game, as in "Ann opened at farkle" or "Farkle, by the way". */
function namesGame(
  { cursor, text, before, mood, hasSpeech }: Clause,
  { length }: Term,
  from: number,
): boolean {
  if (text.hasGame || cursor.seesAt(from, 'names')?.length !== length) return false;
  const isOfPlay = text.hasPlay && (text.lastThrow >= before || mood !== 'told' || hasSpeech);
  return !isOfPlay || cursor.seesAt(from - 1, 'places', 'settingFillers') !== undefined;
}

/** Whoever "lost 2 dice" or "lost her turn" has not lost the game. */
function seesObject({ cursor }: Clause): boolean {
  return /^\d/.test(cursor.token?.text ?? '') || cursor.sees('numbers', 'the') !== undefined;
}

/** Whether a claim's last number is a die, or begins something longer, as the 2 in "has 2 pairs" does. */
export function endsInOther(
  { cursor, kit, mood }: Clause,
  { length, numbers }: Term,
  from: number,
): boolean {
  const last = cursor.at - 1;
  if (
    numbers.length !== 1 ||
    (cursor.tokens[last].kind !== 'digits' && !cursor.seesAt(last, 'numbers'))
  )
    return false;
  if (
    /^[1-6]+$/.test(`${numbers[0]}`) &&
    (length === 1 ? mood !== 'claimed' : cursor.seesAt(from, 'got', 'keep'))
  )
    return true;
  return cursor.peek(() => {
    cursor.at = last;
    const isCount = numbers[0] <= MAX_ROLLS && cursor.seesAt(last + 1, 'rolls') !== undefined;
    const isLonger = isCount || (cursor.terms().at(0)?.length ?? 0) > 1;
    return (
      isLonger || (takeDice(cursor, kit.notation)?.isDescribed === true && cursor.at > last + 1)
    );
  });
}

/** Adds a claim about the subject, or about each of several. One that `keepsScore` may be about nobody. */
export function addClaim(
  clause: Clause,
  claim: Pick<Assertion, 'type'> & Partial<Pick<Assertion, 'numbers' | 'faces' | 'whom'>>,
  place: Place,
  keepsScore = false,
): boolean {
  const { cursor, script, subjects, text, denial, mood } = clause;
  const isExact = mood === 'claimed';
  const isPersonal = PERSONAL.includes(claim.type);
  const named =
    subjects.forClaim(isExact || isPersonal || (keepsScore && subjects.isFresh)) ??
    // In "Bo says that is no win", it is the last player's.
    (denial && subjects.speaker !== null ? subjects.actor : null);
  const isOpen =
    subjects.speaker === null ? isPersonal && text.lastThrow < clause.before : subjects.source;
  const subject =
    named && isOpen ? subjects.withRival(named, isPersonal || claim.type === 'has') : named;
  const isEither = claim.type === 'has' && Boolean(subject?.or);
  const isLoose = !isExact && !isPersonal && (isEither || isLooseClaim(clause, claim.type));
  if (!subject && !keepsScore) return false;
  const isWholeLine = cursor.at <= 2 && !cursor.token;

  const names =
    subjects.source && subjects.together.length > 0 ? subjects.together : [subject?.name ?? OTHERS];
  for (const name of names) {
    script.statements.push({
      kind: 'claim',
      place:
        denial && denial.start < place.start
          ? spanning(denial, place)
          : spanning(place, denial ?? place),
      who: !subject || names.length > 1 ? { name, or: null } : subject,
      isExact,
      numbers: [],
      faces: [],
      whom: null,
      ...claim,
      isDenied: denial !== null,
      isLoose,
      isTopic: !isExact && !isPersonal && cursor.sees('is', 'worth') !== undefined,
      isAsked: mood === 'told' && isInQuestion(clause),
      mayKeepScore:
        mood === 'told' &&
        denial === null &&
        (clause.isClear || text.lastThrow < 0) &&
        (cursor.sentence.isStrict || isWholeLine ? 'surely' : 'perhaps'),
    });
  }
  clause.denial = null;
  return true;
}

/** "Is that a farkle?" only asks, but "Ola wins, right?" claims. */
function isInQuestion({ cursor }: Clause): boolean {
  const { tokens, at } = cursor;
  const hasTag = tokens[0].kind === 'name' && tokens.slice(at).some((token) => isMark(token, ','));
  return cursor.seesAt(0, 'asks') !== undefined || (isMark(tokens.at(-1), '?') && !hasTag);
}

/** Whether a claim about dice or a score may be about another player than its subject, or a later moment. */
function isLooseClaim({ kit, script, subjects, text, before }: Clause, type: string): boolean {
  const last = script.statements.length > before ? script.statements.at(-1) : undefined;
  // "Tom beats a pair of fives".
  if (last?.kind === 'claim' && last.type === 'beats' && last.whom === null) return true;
  // In "Tom 66621, 1 horse", the horse comes when the round is over.
  if (text.lastThrow >= before) return type === 'has' && kit.notation.buildsHand === true;
  const isOwn = subjects.source === 'name' || subjects.speaker === subjects.actor?.name;
  return !isOwn && subjects.haveSeveralPlayed();
}

/** Reads "says", "should", "if" or the strict form's "claim", after which nothing in the clause is a move. */
export function readSpeech(clause: Clause, { meaning: { kind } }: Term, from: number): boolean {
  const { cursor, subjects, text } = clause;
  if (kind === 'supposes') clause.mood = 'supposed';
  if (kind === 'supposes' || clause.mood === 'supposed') return false;
  if (kind === 'claim' && (from > 0 || !cursor.sentence.sender)) return false;
  if (kind === 'says' && clause.denial) return false;
  if (kind === 'says') subjects.speaks();
  clause.hasSpeech ||= kind === 'says';
  clause.hasSubject = false;
  clause.mood = kind === 'claim' ? 'claimed' : 'reported';
  // Above the play, what someone only says is no agreed rule.
  return text.hasPlay;
}

/** Reads a question such as "Is that allowed?", if each of its words is listed. */
export function readQuestion(
  { cursor, script, before }: Clause,
  { length }: Term,
  from: number,
): boolean {
  const isTag = isMark(cursor.token, '?') && script.statements.length > before;
  if (from > 0 && cursor.tokens[from - 1].kind !== 'mark' && !isTag && length === 1) return false;
  while (
    cursor.take('asked', 'asks', 'fillers', 'me', 'he', 'she') ??
    cursor.takeToken('name') ??
    cursor.takeMark("',")
  );
  while (cursor.takeMark('?!.'));
  return !cursor.token;
}

/** Reads "in 2 rolls", "on the third", "second roll", "2 rolls" or "third round". With no phrase, it begins at a number. */
export function readCount(clause: Clause, term: Term | null, from: number): boolean {
  const { cursor, kit, script, subjects, text, mood, denial } = clause;
  if (cursor.token?.kind === 'run') return false;
  const { kind } = term?.meaning ?? {};
  const isWithin = kind === 'within' || kind === 'took';
  if (isWithin) cursor.skip('', 'the');
  else cursor.at = from;
  const ordinal = takeOrdinal(clause);
  if (ordinal && cursor.take('round')) return addRound(clause, ordinal, from);
  const nth = ordinal ?? cursor.takeNumber() ?? 0;
  const noun = cursor.take('rolls');
  const endsClause =
    cursor.token?.kind !== 'word' || cursor.sees('and', 'then', 'verbs') !== undefined;
  if (
    nth < 1 ||
    nth > MAX_ROLLS ||
    mood === 'supposed' ||
    !(noun ?? (kind === 'within' && endsClause))
  )
    return false;
  const isAhead = seesThrow(cursor, kit.notation);
  // A digit before a verb of throwing is a die: "kept the 6 rolls 4 4 2 1".
  if (!isWithin && !ordinal && isAhead && !isMark(cursor.token, ':')) return false;

  const place = cursor.since(from);
  const last = script.statements[text.lastThrow] as Statement | undefined;
  const isAdjacent = from > 0 && cursor.tokens[from - 1].end === last?.place.end;
  const isOfNext = isAhead || (ordinal !== undefined && cursor.hasThrowAhead());
  const isNear =
    (isWithin || !ordinal) && !isOfNext && (text.lastThrow >= clause.before || !subjects.isFresh);
  const isTold = mood === 'told' && !denial;
  if (
    isTold &&
    last?.kind === 'throw' &&
    last.count === null &&
    last.who.name === subjects.current?.name &&
    (isAdjacent || isNear)
  ) {
    subjects.use();
    script.statements[text.lastThrow] = { ...last, count: { nth, isFinal: !ordinal, place } };
  } else if (isTold && !clause.count && (isAhead || cursor.hasThrowAhead())) {
    clause.count = { nth, isFinal: !ordinal, place };
  } else {
    return (
      text.hasPlay &&
      !ordinal &&
      noun !== undefined &&
      addClaim(clause, { type: 'rolls', numbers: [nth] }, place)
    );
  }
  return true;
}

function takeOrdinal({ cursor }: Clause): number | undefined {
  const takeSuffixed = (): number | undefined | false => {
    const digits = cursor.takeToken('digits');
    return digits && cursor.token?.isGlued && cursor.take('ordinalEndings') && Number(digits.text);
  };
  return cursor.takeValue('ordinals') ?? cursor.attempt(takeSuffixed);
}

/** Marks the start of a round. In "Ann rolled 3 3 3 in round 3", that is before the text's first throw. */
export function addRound(
  { cursor, script, text, before, mood, denial }: Clause,
  round: number | null,
  from: number,
): boolean {
  if (mood !== 'told' || denial) return false;
  const { statements } = script;
  const first = text.firstThrow;
  const isOfFirst = first >= before && !cursor.hasThrowAhead();
  statements.splice(isOfFirst ? first : statements.length, 0, {
    kind: 'round',
    place: cursor.since(from),
    round,
  });
  if (isOfFirst) [text.firstThrow, text.lastThrow] = [first + 1, text.lastThrow + 1];
  return true;
}
