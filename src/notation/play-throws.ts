// Plays a throw. Where a text leaves out which dice were kept, each legal way to fill that in is a thread.
import { isAmong } from '../core/faces.js';
import type { GameState } from '../core/game.js';
import { refusalIn } from '../core/rule-error.js';
import type { Seat } from '../core/seating.js';
import type { Kit } from '../kits/kit.js';
import type { KitMove } from '../kits/parts.js';
import { unmarked } from '../kits/phrases.js';
import { diceFor, legalWays, moveOf, thrownIn } from './moves.js';
import { LEAST_BARE } from './parse-dice.js';
import { endTurn, isExtra } from './play-moves.js';
import type { Count, Statement, Throw } from './script.js';
import {
  lastThrowBy,
  noting,
  passing,
  playing,
  type Playing,
  type Scene,
  type Thread,
} from './thread.js';

/** The most throws that can be written with nothing between them. */
const MAX_RUN_TOGETHER = 100;

/** Plays some faces. A table has only so many dice, so more may be several throws, if the player has them. */
export function roll(scene: Scene, thread: Thread, seat: Seat, statement: Throw): Thread[] {
  const { kit } = scene;
  const { faces } = statement;
  const size = kit.notation.throwSize ?? faces.length;
  const throws = faces.length / size;
  if (Number.isInteger(throws) && throws > 1 && throws <= MAX_RUN_TOGETHER && !thread.kept) {
    const [first] = rollOnce(scene, thread, seat, {
      ...statement,
      faces: faces.slice(0, size),
      count: null,
    });
    const goesOn = !first.fault && diceFor(kit, first.state, { type: 'roll', seat }) !== null;
    if (goesOn) return roll(scene, first, seat, { ...statement, faces: faces.slice(size) });
  }
  const played = rollOnce(scene, thread, seat, statement);
  if (played.every(({ fault }) => fault) && !statement.isExact)
    doubtFault(scene, thread, seat, statement, played);
  return played;
}

/** Notes how a throw that is refused may be innocent, as the text leaves something out. */
function doubtFault(
  { kit, guesses, statements, at }: Scene,
  thread: Thread,
  seat: Seat,
  statement: Throw,
  played: readonly Thread[],
): void {
  const { place, cue, isDescribed } = statement;
  const { implied, buildsHand } = kit.notation;
  if (played.every((next) => mayBeNumber(kit, thread, next, statement)))
    guesses.make('number', place);
  if (played.every(lacksDice)) {
    // "Three fives" tells of the dice that matter, and need not be the whole throw.
    if (isDescribed) guesses.make('some-dice', place);
    else if (implied && !buildsHand && cue !== 'none' && !lastThrowBy(thread, seat))
      guesses.make('mid-turn', place);
  }
  if (played.every(({ fault }) => fault?.phrase.verb === 'reroll')) {
    // "Tom ended up with 66632" may have set any limit.
    const leading = statements.slice(0, at).filter(isUncountedHand).at(-1);
    if (leading) guesses.make('uncounted', leading.place);
  }
}

/** Whether a turn is told by its hand alone. */
function isUncountedHand(each: Statement, at: number, all: readonly Statement[]): boolean {
  if (each.kind !== 'throw' || each.count || (each.cue !== 'ends' && each.cue !== 'has'))
    return false;
  const before = all[at - 1] as Statement | undefined;
  return before?.kind === 'round' || before?.who.name !== each.who.name;
}

function lacksDice({ fault }: Thread): boolean {
  if (fault?.refusal.code !== 'bad-faces') return false;
  const { details } = fault.refusal;
  return details.reason === 'length' && (details.length ?? 0) < details.min;
}

/** Whether a few faces that the game refuses may be a score or a sum, as in "Kari 3, Ola 6", "1-1" or "Bo got 2". */
function mayBeNumber(
  { notation }: Kit,
  { kept, pickUp }: Thread,
  { fault }: Thread,
  { faces, cue }: Throw,
): boolean {
  if (!fault) return false;
  if (faces.length === 1 && cue === 'none') return true;
  if (kept ?? pickUp) return false;
  if (cue === 'got' && faces.length < LEAST_BARE) return true;
  return cue === 'none'
    ? faces.length === 2 && notation.throwSize !== undefined
    : faces.length === 1 && fault.refusal.code === 'bad-faces';
}

/** Plays one throw. It may go on with its player's turn, or be one too many, or open the next round. */
function rollOnce(scene: Scene, thread: Thread, seat: Seat, statement: Throw): Thread[] {
  const { kit, guesses, marksRounds } = scene;
  const { buildsHand, roundOpened, checkExtraRoll } = kit.notation;
  const { faces, place, cue } = statement;
  const { state, turn, kept, pickUp } = thread;
  const from =
    pickUp?.count && pickUp.count !== faces.length ? passing(thread, pickUp.place) : thread;
  if (turn?.step.seat !== seat) return counting(scene, from, seat, statement);
  if (opensAnother(scene, from, seat, statement))
    return counting(scene, { ...endTurn(kit, from)[0], turn: null }, seat, statement);
  if (isExtra(kit, from, seat)) return [refusingExtra(kit, from, seat, statement)];

  const opensRound = !checkExtraRoll && typeof roundOpened?.(state) === 'number';
  if (opensRound && (turn.step.line === place.line || marksRounds))
    guesses.make('extra-roll', place);
  const table = buildsHand && cue === 'reroll' && !kept ? kit.view(state).faces : [];
  if (faces.length < table.length && isAmong(faces, table)) guesses.make('picked-up', place);
  return counting(scene, from, seat, statement);
}

/** Plays a throw with its count of rolls. A hand stands in for earlier rolls whose faces are not given. */
function counting(scene: Scene, thread: Thread, seat: Seat, statement: Throw): Thread[] {
  const { kit, guesses } = scene;
  const { faces, place, who, count } = statement;
  const written = thread.turn?.step.seat === seat ? thread.turn.step.nth : 0;
  if (!count || count.nth === written + 1) return throwing(scene, thread, seat, statement);
  if (!kit.notation.buildsHand || written > 0 || thread.kept) {
    // "Third roll" may follow one that is not written, and "rolls 3:" may count dice.
    if (!count.isFinal) guesses.make('count', count.place);
    return throwing(scene, thread, seat, statement).map((next) => miscounted(next, count));
  }
  let from = thread;
  for (let nth = 1; nth < count.nth; nth++) {
    from = playing(kit, from, seat, { type: 'roll', seat, faces }, { place, who, isStandIn: true });
    if (from.fault) return [from];
    if (isExtra(kit, from, seat)) return [refusingExtra(kit, from, seat, statement)];
  }
  return throwing(scene, from, seat, statement);
}

/** A count of rolls that does not fit is a false claim. */
function miscounted(thread: Thread, { place, nth }: Count): Thread {
  const step = thread.turn?.step;
  if (thread.fault || !step) return thread;
  const claim = { type: 'rolls', seat: step.seat, numbers: [nth], faces: [], other: null };
  const finding = { holds: false, rule: step.events.at(0)?.rule ?? null, events: step.events };
  return noting(thread, {
    kind: 'claim',
    place,
    claim,
    isDenied: false,
    finding,
    holds: false,
    state: thread.state,
    stopping: null,
  });
}

/** Whether a throw by the player who threw last opens a new turn of theirs, as the leader of the next round. */
function opensAnother(scene: Scene, thread: Thread, seat: Seat, statement: Throw): boolean {
  const { kit, guesses, marksRounds } = scene;
  const { state, turn, kept, pickUp } = thread;
  const { faces, place, who, cue, count } = statement;
  const { nth = null, isFinal = false } = count ?? {};
  const isTold =
    kept !== null ||
    pickUp?.isAgain === true ||
    cue === 'reroll' ||
    faces.length !== kit.notation.throwSize;
  if (!turn || !kit.notation.checkExtraRoll || state.turn !== seat || isTold) return false;
  if (
    (turn.who === who && turn.step.line === place.line) ||
    (nth === turn.step.nth + 1 && !isFinal)
  )
    return false;
  const [ended] = endTurn(kit, thread);
  if (ended.state.turn !== seat || (kit.notation.roundOpened?.(ended.state) ?? null) === null)
    return false;
  if (nth !== null && nth !== turn.step.nth + 1) return true;

  const isFollowed = isFollowedInRound(scene, who.name);
  if (marksRounds && !isFollowed) return false;
  if (ended === thread || turn.isFinal)
    return isFollowed && !marksRounds
      ? true
      : guesses.pick('extra-roll', place, [isFollowed, !isFollowed]);
  // With rolls left, five bare faces throw all five again. But who would throw away the winning hand?
  const scoreOf = (table: GameState): unknown =>
    Object.values(kit.view(table).counts).at(0)?.[seat];
  return (
    !marksRounds &&
    scoreOf(ended.state) !== scoreOf(state) &&
    guesses.pick('same-turn', place, [false, true])
  );
}

/** Whether another player throws before the next Round line. */
function isFollowedInRound({ statements, at }: Scene, name: string): boolean {
  for (let next = at + 1; next < statements.length; next++) {
    const statement = statements[next];
    if (statement.kind === 'round') return false;
    if (statement.kind === 'throw' && statement.who.name !== name) return true;
  }
  return false;
}

function refusingExtra(
  { notation }: Kit,
  thread: Thread,
  seat: Seat,
  { place, faces }: Throw,
): Thread {
  const refusal = refusalIn(() => notation.checkExtraRoll?.(thread.state, seat));
  const phrase = { verb: 'reroll', keep: thread.kept?.faces ?? [], numbers: faces };
  return { ...thread, fault: refusal && { line: place.line, refusal, seat, phrase } };
}

/** Throws the dice that are not kept. If the text does not say which those are, every way that fits does. */
function throwing(scene: Scene, thread: Thread, seat: Seat, statement: Throw): Thread[] {
  const { kit, guesses } = scene;
  const { state, kept } = thread;
  const { faces, place, who, count } = statement;
  const { buildsHand } = kit.notation;
  const how = { place, who, isFinal: count?.isFinal === true };
  // A spread that adds fields is several times slower, and this is the path of every throw.
  const play = (made: KitMove, thrown: readonly number[], playingHow: Playing = how): Thread =>
    playing(kit, thread, seat, Object.assign({}, made, { seat, faces: thrown }), playingHow);
  const keep = kept?.marks.includes(true) ? kept.marks : undefined;
  const made = moveOf(
    kit,
    state,
    {
      verb: thread.pickUp?.verb ?? 'roll',
      keep: kept?.faces ?? [],
      numbers: thread.pickUp?.verb ? [] : faces,
    },
    keep,
  ) ?? { type: 'roll' };
  const table = (): readonly number[] => kit.view(state).faces;
  const plain = play(
    made,
    (keep?.length === faces.length && buildsHand && thrownIn(faces, table(), keep)) || faces,
  );
  // In "keep 1 1 1, 5 5 5", the fives may be kept too.
  const mayBeKept = kept?.place.line === place.line && statement.cue === 'none' && !buildsHand;
  if (mayBeKept && isAmong(faces, unmarked(table(), kept.marks)))
    guesses.make('kept-or-thrown', place);
  if (!plain.fault || seat !== state.turn || made.type !== 'roll') return [plain];

  if (
    kept &&
    !kept.isExact &&
    kept.faces.length === 1 &&
    kept.faces[0] + faces.length === table().length
  ) {
    // "Kept 2" may say how many.
    if (guesses.pick('kept', kept.place, [true, false]))
      return throwing(scene, { ...thread, kept: null }, seat, statement);
  }
  if (kept) {
    // "Kept the 6" may mean that one as well as those that were kept before.
    const before = kit.view(state).kept;
    const more =
      buildsHand && !kept.isExact && kept.isNamed
        ? findMore(table(), before, kept.faces)
        : undefined;
    const added = more && play({ ...made, keep: more }, faces);
    return [added && !added.fault ? guesses.pick('kept-too', kept.place, [added, plain]) : plain];
  }
  const thrownWith = ({ keep: marks }: KitMove, dice: number): readonly number[] | undefined =>
    dice === faces.length
      ? faces
      : buildsHand && marks
        ? thrownIn(faces, table(), marks)
        : undefined;
  const ways = legalWays(kit, state, (way, dice) => thrownWith(way, dice) !== undefined);
  if (ways.length === 0) return [plain];
  return ways.map((way) =>
    play(way, thrownWith(way, kit.game.diceToRoll(state, way)) ?? faces, {
      ...how,
      isFilledIn: true,
    }),
  );
}

/** Marks the dice that were kept before, and besides them one for each of some faces. */
function findMore(
  table: readonly number[],
  before: readonly boolean[],
  faces: readonly number[],
): boolean[] | undefined {
  const marks = [...before];
  for (const face of faces) {
    const die = table.findIndex((each, at) => each === face && !marks[at]);
    if (die < 0) return undefined;
    marks[die] = true;
  }
  return marks;
}
