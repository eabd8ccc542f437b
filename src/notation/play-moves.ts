// Plays what a player does besides throwing: keeping dice, ending a turn, and any other move.
import { countOf, isAmong } from '../core/faces.js';
import type { Refusal } from '../core/refusal.js';
import { refusalIn } from '../core/rule-error.js';
import type { Seat } from '../core/seating.js';
import type { Kit } from '../kits/kit.js';
import { marked, spaced } from '../kits/phrases.js';
import { facesAfter } from './claims.js';
import { diceFor, findDice, legalWays, moveOf, without } from './moves.js';
import type { Choice, OtherMove } from './script.js';
import {
  latestStep,
  noting,
  passing,
  playing,
  type Kept,
  type Scene,
  type Thread,
} from './thread.js';

/** Ends the turn under way, if one is: with the move that the game implies, or else with any that throws no dice. */
export function endTurn(kit: Kit, thread: Thread): Thread[] {
  const { state, turn, kept } = thread;
  const { implied } = kit.notation;
  if (turn?.step.seat !== state.turn) return [thread];
  const { seat, place } = turn.step;
  const loose = thread.pickUp ? passing(thread, thread.pickUp.place) : thread;
  const move =
    implied &&
    moveOf(kit, state, { verb: implied, keep: kept?.faces ?? [], numbers: [] }, kept?.marks);
  if (move) {
    const ended = playing(kit, loose, seat, { ...move, seat }, { place: kept?.place ?? place });
    return [ended.fault ? thread : ended];
  }
  const ways = legalWays(kit, state, (_, dice) => dice === 0);
  if (ways.length === 0) return [thread];
  return ways.map((way) =>
    playing(kit, loose, seat, { ...way, seat }, { place, isFilledIn: true }),
  );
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
  const { state, turn, kept } = thread;
  const { kind, dice, place, isExact } = statement;
  const isKeep = kind === 'keep';
  const view = kit.view(state);
  const table = seat === state.turn ? view.faces : [];
  // After a turn has ended by itself, "the fives" are those of its last throw.
  const seen = table.length === 0 && turn?.step.seat === seat ? facesAfter(turn.step) : table;
  const named = dice.every
    .flatMap((face) => new Array<number>(countOf(seen, face) || 1).fill(face))
    .concat(dice.faces);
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
    verb: thread.pickUp?.verb,
    place,
    seat,
    count: isKeep ? null : (count ?? thread.pickUp?.count ?? null),
    isAgain,
  };
  const size = table.length || (kit.notation.throwSize ?? named.length);
  const takesKeep =
    moveOf(
      kit,
      state,
      { verb: 'roll', keep: named, numbers: [] },
      new Array<boolean>(size).fill(true),
    )?.keep ??
    (isKeep && kit.game.legalMoves(state).some(({ keep }) => keep));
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
  if (dice) return [playing(kit, from, seat, { ...bare, seat, faces: numbers }, { place, who })];
  if (!made && dice === 0) return [passing(thread, place)];

  const played = playing(kit, from, seat, { ...bare, seat }, { place });
  if (type !== implied || kept || isExact || buildsHand) return [played];
  // A bare bank takes all that scores, even where the game would let it take less.
  const { keep } = legalWays(kit, state, (way) => way.keep !== undefined).at(0) ?? {};
  const whole = playing(kit, from, seat, { ...bare, seat, keep }, { place });
  return [whole.fault ? whole : played];
}

/** Whether a player's turn has just ended by itself, so that one more roll would be too many. */
export function isExtra({ notation }: Kit, { state }: Thread, seat: Seat): boolean {
  const hasEnded = state.turn !== seat || (notation.roundOpened?.(state) ?? null) !== null;
  return (
    hasEnded &&
    notation.checkExtraRoll !== undefined &&
    refusalIn(() => notation.checkExtraRoll?.(state, seat)) !== null
  );
}
