// Reads throws, kept dice, other moves and the starts of rounds.
import type { Clause } from './clause.js';
import { LINKS } from './cursor.js';
import type { Kind, Meaning, Term } from './grammar.js';
import { addClaim, addRound } from './parse-claims.js';
import { LEAST_BARE, seesThrow, takeDice, takeNumbers } from './parse-dice.js';
import { takeLateSubject, takeOwner } from './parse-names.js';
import { isMark, spelling, type Token } from './scan.js';
import { ANY_DICE, type Choice, type Dice, type Throw, type Who } from './script.js';

const CUES: Partial<Record<Kind, Throw['cue']>> = {
  reroll: 'reroll',
  pickUp: 'reroll',
  got: 'got',
  has: 'has',
  with: 'has',
  endsWith: 'ends',
};

/** The most tokens that can part a move from its throw. */
const MAX_DETAIL = 8;

/** Reads what follows a verb of throwing or having: the faces that came up, or the dice picked up. */
export function readRoll(
  clause: Clause,
  { meaning: { kind, isWritten } }: Term,
  from: number,
): boolean {
  const { cursor, kit } = clause;
  const cue = CUES[kind] ?? 'roll';
  const throws = kind === 'roll' || cue === 'reroll';
  // "Roll 2: 4 4 1".
  const nth = kind === 'roll' && isMark(cursor.tokens[cursor.at + 1], ':') && cursor.takeNumber();
  if (nth) clause.count = { nth, isFinal: false, place: cursor.since(from) };
  if (nth) return true;

  if (kind !== 'with') takeLateSubject(clause, true);
  const dice = cursor.attempt(() => {
    cursor.skip(LINKS, 'then', throws ? 'with' : 'then');
    // "Got two pair" is a claim, but "got a pair of sixes, a 4, a 3 and a 1" is a throw.
    const isClaim = cursor.token?.kind !== 'run' && cursor.seesClaim();
    const taken = takeDice(cursor, kit.notation);
    const isWhole = (taken?.faces.length ?? 0) >= (kit.notation.throwSize ?? LEAST_BARE);
    return (!isClaim || isWhole || (throws && Boolean(taken?.count))) && taken;
  });
  const got = dice?.faces.length && throws ? pickedUpIn(clause, dice, cue) : undefined;
  if (got) return addChoice(clause, 'pickUp', got, from, false);
  if (dice?.faces.length && !dice.isKnown) {
    const isStray =
      cue === 'has' &&
      !dice.isDescribed &&
      dice.faces.length < LEAST_BARE &&
      !clause.text.hasRollOff;
    return !isStray && addThrow(clause, dice, cue, from, isWritten);
  }
  if (!throws) return kind === 'got' && !dice;
  // "Threw a full house" is a claim, and "threw first" a setting.
  if (!dice && cursor.seesSoon('', 'claims', 'keys')) return true;
  if (!dice && kind === 'pickUp') return false;
  cursor.take('back');
  return addChoice(
    clause,
    'pickUp',
    dice ?? { ...ANY_DICE, isKnown: cue === 'reroll' },
    from,
    false,
  );
}

/** In "rerolled 3 2 1 and got 6 4 2" or "threw 3, got 6 4 2", the first digits tell what was picked up. */
function pickedUpIn({ cursor, kit }: Clause, dice: Dice, cue: Throw['cue']): Dice | undefined {
  const { faces } = dice;
  const gets = (count: number): boolean =>
    cursor.peek(
      () =>
        cursor.skip(',', 'and').take('got') &&
        takeDice(cursor, kit.notation)?.faces.length === count,
    );
  if (!cursor.token) return undefined;
  if (faces.length === 1 && faces[0] > 1 && gets(faces[0])) return { ...ANY_DICE, count: faces[0] };
  const isPart = cue === 'reroll' || faces.length < (kit.notation.throwSize ?? 0);
  return isPart && gets(faces.length) ? dice : undefined;
}

/** Reads dice that no verb brings in. A few digits are a throw only where one is awaited. */
export function readDice(clause: Clause, from: number): boolean {
  const { cursor, kit, script, subjects, text, isClear } = clause;
  const isSymbol = cursor.sees('symbols') !== undefined;
  const dice = takeDice(cursor, kit.notation);
  if (!dice?.faces.length || dice.isKnown || clause.mood === 'claimed') return false;
  takeOwner(clause);
  const last = script.statements.at(-1)?.kind;
  const isAwaited = (isClear && (subjects.isFresh || last === 'keep')) || last === 'pickUp';
  const isOpening = !text.hasPlay && dice.faces.length === kit.notation.throwSize;
  if (dice.isDescribed && !isAwaited && !isOpening) {
    if (!text.hasPlay || dice.faces.length === 1) return false;
    // "Five ones still wins" is a remark.
    return subjects.source === null && cursor.token?.kind === 'word'
      ? addClaim(clause, { type: 'shows', faces: dice.faces }, cursor.since(from))
      : addThrow(clause, dice, 'has', from, false);
  }
  if (dice.faces.length < LEAST_BARE) {
    let opening = from;
    while (cursor.seesAt(opening - 1, 'fillers')) opening--;
    const opensClause =
      opening === 0 ||
      cursor.tokens[opening - 1].kind === 'mark' ||
      cursor.seesAt(opening - 1, 'then', 'and');
    const follows = text.hasPlay && isClear && opensClause && !isSymbol && clause.mood === 'told';
    const isAmount =
      cursor.token?.kind === 'word' &&
      cursor.terms().every(({ meaning }) => meaning.kind === 'ordinary');
    if (!isAwaited && (!follows || isAmount)) return false;
  }
  return addThrow(clause, dice, 'none', from, true);
}

/** Adds a throw, or a claim if the faces are only spoken of. */
function addThrow(
  clause: Clause,
  { faces, isDescribed }: Dice,
  cue: Throw['cue'],
  from: number,
  isWritten: boolean,
): boolean {
  const { cursor, kit, script, subjects, text, mood, denial } = clause;
  const place = cursor.since(from);
  // Nobody spells out the faces of a throw that is only supposed.
  const isSpelt = !isDescribed && faces.length >= LEAST_BARE;
  if (mood === 'supposed' && !isSpelt) return false;
  const isOwnStory =
    mood === 'supposed' ||
    (mood === 'reported' &&
      (cue === 'roll' || cue === 'got' ? !isDescribed : isSpelt) &&
      !subjects.hasPlayed());
  const isFew = faces.length < (kit.notation.throwSize ?? (cue === 'has' ? Infinity : 0));
  const isPart =
    isFew &&
    ((subjects.current?.name ?? subjects.opener) ? cue === 'has' && isDescribed : !text.hasRollOff);
  const isDenied =
    denial !== null &&
    (cue === 'has' || (cue !== 'none' && cursor.tokens[from - 1].end === denial.end));
  if ((mood !== 'told' && !isOwnStory) || isDenied || isPart)
    return text.hasPlay && addClaim(clause, { type: 'shows', faces }, place);

  const isLone = subjects.isFresh && cue === 'none' && !isDescribed && !cursor.hasThrowAhead();
  const isStray =
    (cue === 'none' || cue === 'has') &&
    !isLone &&
    (isDescribed ||
      (/^\d(-?\d)?$/.test(spelling(cursor.sentence.line, cursor.tokens[cursor.at - 1])) &&
        faces.length < LEAST_BARE));
  const who = actorOf(clause, from);
  const isExact = isWritten && cursor.sentence.isStrict && (cue !== 'none' || from === 0);
  // In "rolled twice: 55123, 55524", the count is of the last throw.
  const last = text.lastThrow >= clause.before ? script.statements[text.lastThrow] : undefined;
  if (
    last?.kind === 'throw' &&
    last.who === who &&
    last.count?.isFinal &&
    last.count.place.start < last.place.start
  ) {
    clause.count ??= last.count;
    script.statements[text.lastThrow] = { ...last, count: null };
  }
  const at = clause.foretold ?? script.statements.length;
  script.statements.splice(at, 0, {
    kind: 'throw',
    place,
    who,
    isExact,
    faces,
    cue,
    isDescribed,
    isStray,
    count: clause.count,
  });
  clause.count = clause.foretold = null;
  if (mood === 'supposed') clause.mood = 'told';
  text.hasPlay = true;
  text.isInRollOff &&= faces.length < 2;
  text.lastThrow = at;
  if (text.firstThrow < 0) text.firstThrow = at;
  return true;
}

/** The subject of a move. A story that begins with none is the writer's, or that of the first on the list. */
function actorOf(clause: Clause, from: number): Who {
  const { cursor, script, subjects } = clause;
  const who = subjects.forMove();
  if (who) return who;
  const place = cursor.since(from);
  const starter = script.settings.find(({ option }) => option === 'first')?.value;
  const other = script.mentions.has(subjects.me)
    ? null
    : (script.lists.at(0)?.names[0] ?? subjects.opener);
  script.guesses.push({ kind: 'no-subject', place, ways: 1 });
  subjects.name(typeof starter === 'string' ? starter : (other ?? subjects.me), place);
  return actorOf(clause, from);
}

/** Reads what follows a verb of keeping. "Took the threes back" picks them up. */
export function readKeep(clause: Clause, { meaning }: Term, from: number): boolean {
  const { cursor, kit } = clause;
  takeLateSubject(clause, true);
  cursor.skip(':', 'aside');
  // "Put one in the middle" is a claim.
  const isClaim =
    cursor.token?.kind !== 'run' && cursor.seesClaim() && cursor.terms()[0].numbers.length > 0;
  const dice = isClaim ? undefined : takeDice(cursor, kit.notation, true);
  // "Dad went first and kept his 1 1 1 4 2".
  if (
    dice &&
    dice.faces.length === kit.notation.throwSize &&
    !clause.text.hasPlay &&
    !cursor.sentence.isStrict
  ) {
    clause.script.guesses.push({ kind: 'kept-or-thrown', place: cursor.since(from), ways: 1 });
    return addThrow(clause, dice, 'roll', from, false);
  }
  const kind = cursor.take('back') ? 'pickUp' : 'keep';
  cursor.take('aside');
  return dice !== undefined && addChoice(clause, kind, dice, from, meaning.isWritten);
}

function addChoice(
  clause: Clause,
  kind: Choice['kind'],
  dice: Dice,
  from: number,
  isWritten: boolean,
): boolean {
  const { cursor, kit, script, before } = clause;
  if (!mayMove(clause)) return false;
  const { statements } = script;
  // "Kept the fives from 5 5 5 3 4 6" tells of the throw last.
  if (
    kind === 'keep' &&
    cursor.peek(() => cursor.take('whose') && seesThrow(cursor, kit.notation)) &&
    !clause.subjects.hasPlayed()
  )
    clause.foretold ??= statements.length;
  const who = actorOf(clause, from);
  const last = statements.length > before ? statements.at(-1) : undefined;
  // "Banked, keeping the 1 and the 5" tells them in the wrong order.
  const isLate =
    kind === 'keep' && last?.kind === 'move' && last.who === who && !kit.notation.buildsHand;
  const isExact = isWritten && cursor.sentence.isStrict;
  statements.splice(statements.length - Number(isLate), 0, {
    kind,
    place: cursor.since(from),
    who,
    isExact,
    dice,
  });
  return true;
}

/** Reads any other move, with its numbers or the dice that it keeps. */
export function readMove(
  clause: Clause,
  { meaning: { name: type, isWritten } }: { meaning: Pick<Meaning, 'name' | 'isWritten'> },
  from: number,
): boolean {
  const { cursor, kit, script } = clause;
  const { notation } = kit;
  const isExact = isWritten && cursor.sentence.isStrict && from === 0;
  // "Ann said 'I stand'" is as good as doing it.
  const { speaker, actor } = clause.subjects;
  const isDeclared =
    type === notation.implied &&
    speaker !== null &&
    speaker === actor?.name &&
    clause.text.lastThrow >= clause.before &&
    !clause.denial &&
    clause.mood === 'reported' &&
    clause.subjects.current?.name === speaker;
  if (!mayMove(clause) && !isDeclared) return false;
  takeLateSubject(clause, type !== notation.implied);
  if (cursor.sees('not')) return false;

  const { length } = script.statements;
  const opensTurn =
    type === notation.implied &&
    !isExact &&
    (actor?.name !== clause.subjects.current?.name ||
      clause.text.isInRollOff ||
      ['round', 'pickUp'].includes(script.statements.at(-1)?.kind ?? ''));
  const isWhole = notation.wholeNumbers?.includes(type) === true;
  let numbers: readonly number[] = [];
  if (isWhole) {
    numbers = takeNumbers(cursor.skip(':'), notation.sums);
    if (numbers.length === 0 && cursor.token) return false;
  } else if (type !== notation.implied) {
    numbers = cursor.attempt(() => takeDice(cursor.skip(':'), notation)?.faces) ?? [];
  } else if (!notation.buildsHand) {
    // "Banked the three fours".
    const dice = cursor.attempt(() => {
      const taken = cursor.skip('', 'with').seesClaim()
        ? undefined
        : takeDice(cursor, notation, true);
      if (opensTurn && taken?.faces.length === notation.throwSize) return false;
      return (
        taken && (taken.faces.length + taken.every.length > 0 || taken.shape === 'all') && taken
      );
    });
    if (dice) addChoice(clause, 'keep', dice, from, false);
  }

  // "Ann banked 600" is a score sheet's first line, but "has banked" may give her score.
  const keepsScore = type === notation.implied && notation.scorekeeping && cursor.sees('claims');
  if (keepsScore && !cursor.seesAt(from - 1, 'has')) clause.text.hasPlay = true;
  // "Ed stood on 6 6 5 5 4" tells of the throw last.
  if (opensTurn && seesOwnThrow(clause)) {
    clause.foretold ??= length;
    clause.text.hasPlay = true;
    cursor.attempt(() => cursor.skip('').take('within') && seesThrow(cursor, notation));
  }
  const who = actorOf(clause, from);
  const last = script.statements.at(-1);
  // "Cross 6, cross 4" is one move.
  const goesOn =
    isWhole &&
    !isExact &&
    last?.kind === 'move' &&
    last.type === type &&
    last.who.name === who.name;
  if (goesOn) script.statements.splice(-1, 1, { ...last, numbers: [...last.numbers, ...numbers] });
  else
    script.statements.push({
      kind: 'move',
      place: cursor.since(from),
      who,
      isExact,
      type,
      numbers,
    });
  return true;
}

/** Whether a throw comes before the story moves on, as in "banked 500 with 1 1 1 5 2 3" or "stood at once, 6 6 6 2 3". */
function seesOwnThrow({ cursor, kit }: Clause): boolean {
  const movesOn = (): boolean =>
    cursor.token?.kind === 'name' ||
    isMark(cursor.token, '.;>→') ||
    cursor.sees('then', 'and', 'reroll', 'keep', 'me', 'he', 'she') !== undefined;
  return cursor.peek(() => {
    for (let left = MAX_DETAIL; left > 0 && cursor.token && !movesOn(); left--, cursor.at++)
      if (cursor.peek(() => (takeDice(cursor, kit.notation)?.faces.length ?? 0) >= LEAST_BARE))
        return true;
    return false;
  });
}

/** In a game that does not say what its moves are, any word after a listed name and a colon may be one. */
export function readUnlistedMove(clause: Clause, token: Token): boolean {
  const { cursor, text } = clause;
  const from = cursor.at;
  if (
    text.knowsMoves ||
    !cursor.sentence.isStrict ||
    token.kind !== 'word' ||
    cursor.sees('verbs', 'keep', 'roll', 'got', 'claim', 'claims', 'fillers', 'and')
  )
    return false;
  const meaning = { name: spelling(cursor.sentence.line, token), isWritten: true };
  return (
    cursor.attempt(() => cursor.takeToken('word') && readMove(clause, { meaning }, from)) ?? false
  );
}

/** A move that is denied, supposed or only spoken of was not made. Above the first throw, it needs its player. */
function mayMove({ mood, denial, text, subjects }: Clause): boolean {
  return (
    mood === 'told' &&
    denial === null &&
    (text.hasPlay || (subjects.isFresh && Boolean(subjects.current?.name)))
  );
}

/** Reads "Round 2", "next round" or a bare "Round". */
export function readRound(clause: Clause, { meaning: { kind } }: Term, from: number): boolean {
  const { cursor } = clause;
  const number = cursor.attempt(() => kind === 'round' && cursor.skip(':-#').takeNumber());
  const isHeading =
    from === 0 && cursor.tokens.slice(cursor.at).every((token) => isMark(token, `${LINKS}.`));
  return (
    (number !== undefined || kind === 'nextRound' || isHeading) &&
    addRound(clause, number ?? null, from)
  );
}
