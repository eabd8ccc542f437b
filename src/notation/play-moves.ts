// Plays one move of a text. Where the text leaves something out, each legal way to fill it in is a thread.
import { isAmong } from '../core/faces.js';
import type { GameState } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import { refusalIn } from '../core/rule-error.js';
import type { Seat } from '../core/seating.js';
import type { Kit } from '../kits/kit.js';
import type { KitMove } from '../kits/parts.js';
import { marked, spaced, unmarked } from '../kits/phrases.js';
import type { Guesses } from './guesses.js';
import { diceFor, findDice, legalWays, moveOf, thrownIn, without } from './moves.js';
import type { Choice, Count, OtherMove, Statement, Throw } from './script.js';
import {
  latestStep,
  noting,
  passing,
  playing,
  type Kept,
  type Playing,
  type Thread,
} from './thread.js';

/** What all the threads of one reading share. */
export interface Scene {
  readonly kit: Kit;
  readonly guesses: Guesses;
  readonly statements: readonly Statement[];
  /** The statement that is being played. */
  at: number;
  readonly marksRounds: boolean;
}

/** Ends the turn under way, if one is: with the move that the game implies, or else with any that throws no dice. */
export function endTurn(kit: Kit, thread: Thread): Thread[] {
  const { state, turn, kept } = thread;
  const { implied } = kit.notation;
  if (turn?.step.seat !== state.turn) return [thread];
  const { seat, line } = turn.step;
  const loose = thread.pickUp ? passing(thread, thread.pickUp.place) : thread;
  const move =
    implied &&
    moveOf(kit, state, { verb: implied, keep: kept?.faces ?? [], numbers: [] }, kept?.marks);
  if (move) {
    const ended = playing(kit, loose, seat, { ...move, seat }, { line: kept?.place.line ?? line });
    return [ended.fault ? thread : ended];
  }
  const ways = legalWays(kit, state, (_, dice) => dice === 0);
  if (ways.length === 0) return [thread];
  return ways.map((way) => playing(kit, loose, seat, { ...way, seat }, { line, isFilledIn: true }));
}

/** Ends another player's turn before a move. A player who jumps the queue ends nobody's. */
export function afterOthers(
  kit: Kit,
  thread: Thread,
  seat: Seat,
  play: (thread: Thread) => Thread[],
): Thread[] {
  const settled = settle(kit, thread, seat);
  if (settled.fault) return [settled];
  if (!settled.turn || settled.turn.step.seat === seat) return play(settled);
  return endTurn(kit, settled).flatMap((ended) => {
    const jumps = ({ fault, state }: Thread): boolean =>
      fault?.refusal.code === 'out-of-turn' && state === ended.state;
    return play(ended.kept ? { ...ended, kept: null } : ended).map((next) =>
      jumps(next) && ended !== settled && kit.notation.implied
        ? { ...settled, fault: next.fault }
        : next,
    );
  });
}

/** Deals with dice that a player kept or picked up, and then never threw. */
export function settle(kit: Kit, thread: Thread, next: Seat | null): Thread {
  const { state, kept, pickUp } = thread;
  if (pickUp && pickUp.seat !== next)
    return settle(
      kit,
      { ...passing(thread, pickUp.place), pickUp: null, kept: kept?.isNamed ? kept : null },
      next,
    );
  if (!kept || kept.seat === next) return thread;
  const { seat, place, marks, faces } = kept;
  const isOnTurn = seat === state.turn && kit.view(state).faces.length > 0;
  if (kit.notation.buildsHand && !isOnTurn) return { ...passing(thread, place), kept: null };
  if (kit.notation.buildsHand && marks.every(Boolean)) return thread;
  const refusal = refusalIn(() => kit.game.diceToRoll(state, { type: 'roll', seat, keep: marks }));
  return refusal
    ? {
        ...thread,
        fault: {
          line: place.line,
          refusal,
          seat,
          phrase: { verb: 'keep', keep: faces, numbers: [] },
        },
      }
    : thread;
}

/** Sets dice aside, or picks them up, for the move that follows. */
export function choose(scene: Scene, thread: Thread, seat: Seat, statement: Choice): Thread[] {
  const { kit, guesses } = scene;
  const { state, kept } = thread;
  const { kind, dice, place, isExact } = statement;
  const isKeep = kind === 'keep';
  const view = kit.view(state);
  const table = seat === state.turn ? view.faces : [];
  const named = [...dice.every, ...dice.faces];
  const keeping = (faces: readonly number[], marks: readonly boolean[]): Kept => ({
    kind: 'keep',
    place,
    seat,
    faces,
    marks,
    isNamed: isKeep,
    isExact,
  });
  const count =
    dice.count ?? (dice.every.length === 0 && dice.faces.length > 0 ? dice.faces.length : null);
  const isAgain =
    thread.pickUp?.isAgain === true ||
    dice.isKnown ||
    (dice.shape !== null && dice.shape !== 'all');
  const pickUp = {
    ...thread.pickUp,
    place,
    seat,
    count: isKeep ? null : (count ?? thread.pickUp?.count ?? null),
    isAgain,
  };
  const size = table.length || (kit.notation.throwSize ?? named.length);
  const takesKeep = moveOf(
    kit,
    state,
    { verb: 'roll', keep: named, numbers: [] },
    new Array<boolean>(size).fill(true),
  )?.keep;
  if (!takesKeep)
    return [
      isKeep
        ? passing(thread, place)
        : { ...(named.length > 0 ? passing(thread, place) : thread), pickUp },
    ];

  if (table.length === 0) {
    // The game refuses the move wherever the dice are said to lie.
    const claimed = keeping(
      named,
      Array.from({ length: size }, (_, die) => die < named.length),
    );
    if (!isKeep) return [{ ...thread, pickUp }];
    return [
      named.length > 0
        ? { ...thread, kept: claimed }
        : { ...passing(thread, place), pickUp: { ...pickUp, isAgain: true } },
    ];
  }
  // "Rolled all six" is how a turn goes on after hot dice, too.
  const isVague =
    !isKeep &&
    (dice.shape === 'all' ? !kit.notation.buildsHand : kept !== null && named.length === 0);
  const ways = isVague ? null : findDice(view, dice, isKeep);
  if (!ways) return [isKeep ? passing(thread, place) : { ...thread, pickUp }];
  if (ways.length === 0 && !isKeep) return [{ ...passing(thread, place), pickUp }];
  if (ways.length === 0 && !isExact && view.aside.length > 0 && isAmong(view.aside, dice.faces)) {
    // "Banked 1 5 1" may list the dice that were set aside earlier in the turn, too.
    const faces = without(dice.faces, view.aside);
    if (faces.length > 0 && isAmong(faces, table) && guesses.pick('kept-too', place, [true, false]))
      return choose(scene, thread, seat, { ...statement, dice: { ...dice, faces } });
  }
  if (ways.length === 0)
    return [{ ...thread, fault: notOnTable(kit, place.line, seat, named, table) }];

  return ways.map((found) => {
    if (isKeep && dice.count !== null && dice.count !== marked(found, found).length)
      return passing(thread, place);
    if (!isKeep && kept?.isNamed) {
      const clashes = !isAmong(
        marked(table, found),
        marked(
          table,
          kept.marks.map((stays) => !stays),
        ),
      );
      return { ...(clashes ? passing(thread, place) : thread), pickUp };
    }
    const earlier = kept?.isNamed ? kept.marks : [];
    const marks = found.map((isMarked, die) =>
      isKeep ? isMarked || earlier.at(die) === true : !isMarked,
    );
    const entry = keeping(marked(table, marks), marks);
    return { ...noting(thread, entry), kept: entry, pickUp: isKeep ? thread.pickUp : pickUp };
  });
}

function notOnTable(
  { notation }: Kit,
  line: number,
  seat: Seat,
  keep: readonly number[],
  table: readonly number[],
): Thread['fault'] {
  const details = {
    line,
    reason: 'not-on-table',
    text: spaced(keep),
    hint: spaced(table),
  } as const;
  const refusal: Refusal = {
    code: 'bad-notation',
    rule: notation.keepRule ?? null,
    message: '',
    details,
  };
  return { line, refusal, seat, phrase: { verb: 'keep', keep, numbers: [] } };
}

/** Plays a move that is no plain throw. */
export function move({ kit }: Scene, thread: Thread, seat: Seat, statement: OtherMove): Thread[] {
  const { state, turn, kept, pickUp } = thread;
  const { type, numbers, place, who, isExact } = statement;
  const { buildsHand, implied } = kit.notation;
  const from = pickUp ? passing(thread, pickUp.place) : thread;
  if (type === implied) {
    // A stand does no harm after the last roll, and "stopped, and wrote it down" is one move.
    const last = latestStep(thread, () => true);
    const isNeedless = buildsHand && turn?.step.seat === seat && isExtra(kit, thread, seat);
    const isSaidAgain = !isExact && !kept && last?.seat === seat && last.action.type === type;
    if (isNeedless || isSaidAgain) return [{ ...from, turn: null, kept: null, pickUp: null }];
  }
  const phrase = { verb: type, keep: kept?.faces ?? [], numbers };
  const made = moveOf(kit, state, phrase, kept?.marks);
  const bare = made ?? moveOf(kit, state, { ...phrase, numbers: [] }, kept?.marks);
  if (!bare) return [passing(thread, place)];
  const dice = diceFor(kit, state, { ...bare, seat });
  // The faces of a move that throws dice are its numbers, or else the throw that follows.
  if (dice && numbers.length === 0)
    return [{ ...from, pickUp: { place, seat, count: null, isAgain: false, verb: type } }];
  if (dice)
    return [playing(kit, from, seat, { ...bare, seat, faces: numbers }, { line: place.line, who })];
  if (!made && dice === 0) return [passing(thread, place)];

  const played = playing(kit, from, seat, { ...bare, seat }, place);
  if (type !== implied || kept || isExact || buildsHand || played.fault) return [played];
  // A bare bank takes all that scores, even where the game would let it take less.
  const { keep } = legalWays(kit, state, (way) => way.keep !== undefined).at(0) ?? {};
  const whole = playing(kit, from, seat, { ...bare, seat, keep }, place);
  return [whole.fault ? whole : played];
}

/** Plays a throw. It may go on with its player's turn, or be one too many, or open the next round. */
export function roll(scene: Scene, thread: Thread, seat: Seat, statement: Throw): Thread[] {
  const { kit, guesses } = scene;
  const { faces, place, count } = statement;
  const { throwSize = 0, buildsHand } = kit.notation;
  if (throwSize > 0 && faces.length > throwSize && faces.length % throwSize === 0 && !thread.kept) {
    // A table has only so many dice, so these are several throws, if the player has them.
    const [first] = roll(scene, thread, seat, {
      ...statement,
      faces: faces.slice(0, throwSize),
      count: null,
    });
    if (!first.fault && diceFor(kit, first.state, { type: 'roll', seat }) !== null)
      return roll(scene, first, seat, { ...statement, faces: faces.slice(throwSize) });
  }

  const { turn, pickUp } = thread;
  let from =
    pickUp?.count && pickUp.count !== faces.length ? passing(thread, pickUp.place) : thread;
  if (turn?.step.seat === seat) {
    if (opensAnother(scene, from, seat, statement)) from = { ...endTurn(kit, from)[0], turn: null };
    else if (isExtra(kit, from, seat)) return [refusingExtra(kit, from, seat, statement)];
    else if (
      (turn.step.line === place.line || scene.marksRounds) &&
      typeof kit.notation.roundOpened?.(from.state) === 'number' &&
      !kit.notation.checkExtraRoll
    )
      guesses.make('extra-roll', place);
  }
  if (from.fault) return [from];

  const written = from.turn?.step.seat === seat ? from.turn.step.nth : 0;
  if (count && count.nth !== written + 1) {
    if (!buildsHand || written > 0 || from.kept) {
      // "Third roll" may follow one that is not written, and "rolls 3:" may count dice.
      if (!count.isFinal) guesses.make('count', count.place);
      return throwing(scene, from, seat, statement).map((next) => miscounted(next, count));
    }
    // The hand stands in for the rolls before it, whose faces are not given.
    for (let nth = 1; nth < count.nth; nth++) {
      from = playing(
        kit,
        from,
        seat,
        { type: 'roll', seat, faces },
        { line: place.line, who: statement.who, isStandIn: true },
      );
      if (from.fault) return [from];
      if (isExtra(kit, from, seat)) return [refusingExtra(kit, from, seat, statement)];
    }
  }
  const table =
    kit.notation.buildsHand && statement.cue === 'reroll' && !from.kept && seat === from.state.turn
      ? kit.view(from.state).faces
      : [];
  if (faces.length < table.length && isAmong(faces, table)) guesses.make('picked-up', place);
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

function isExtra({ notation }: Kit, { state }: Thread, seat: Seat): boolean {
  const hasEnded = state.turn !== seat || (notation.roundOpened?.(state) ?? null) !== null;
  return (
    hasEnded &&
    notation.checkExtraRoll !== undefined &&
    refusalIn(() => notation.checkExtraRoll?.(state, seat)) !== null
  );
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
  const how = { line: place.line, who, isFinal: count?.isFinal === true };
  const play = (made: KitMove, thrown: readonly number[], playingHow: Playing = how): Thread =>
    playing(kit, thread, seat, { ...made, seat, faces: thrown }, playingHow);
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
  // After some play, "Kari 3, Ola 6" may be how the game stands.
  if (plain.fault && faces.length === 1 && statement.cue === 'none' && !statement.isExact)
    guesses.make('number', place);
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
    return [
      added && !added.fault && plain.fault.refusal.code === 'bad-faces'
        ? guesses.pick('kept-too', kept.place, [added, plain])
        : plain,
    ];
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
