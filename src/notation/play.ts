// Stage 4, last part: plays the statements of a text through the game's reducer.
import type { Refusal } from '../core/refusal.js';
import { refuseTooLarge } from '../core/rule-error.js';
import type { Seat } from '../core/seating.js';
import type { Kit } from '../kits/kit.js';
import { MAX_ACTIONS } from '../records/record.js';
import type { Guesses } from './guesses.js';
import { Checker } from './play-claims.js';
import { afterOthers, choose, endTurn, move, settle } from './play-moves.js';
import { roll } from './play-throws.js';
import type { RoundMark, Script, Statement, Who } from './script.js';
import type { Table } from './set-table.js';
import { openThread, passing, type Scene, type Thread } from './thread.js';

/** With more ways than these to fill in a text, at once or in all, the likeliest is taken and is in doubt. */
const MAX_THREADS = 64;
const MAX_FORKS = 5000;

/**
 * The threads that fit a text best: the legal ones if there are any, and of those the ones with the
 * fewest false claims. It gives nothing if the table must first be set for scorekeeping.
 */
export function play(
  kit: Kit,
  table: Table,
  { statements, passedOver }: Script,
  guesses: Guesses,
): Thread[] | null {
  const marksRounds = statements.some(({ kind }) => kind === 'round');
  const isProse = passedOver.length > 0;
  return new Playthrough({ kit, guesses, statements, at: 0, marksRounds, isProse }, table).run();
}

class Playthrough {
  private readonly scene: Scene;
  private readonly table: Table;
  private readonly checker: Checker;
  /** The player who was taken for the latest subject that could be two. */
  private meant: { readonly who: Who; readonly seat: Seat | undefined } | undefined;
  private forks = 0;

  constructor(scene: Scene, table: Table) {
    this.scene = scene;
    this.table = table;
    this.checker = new Checker(scene, table);
  }

  run(): Thread[] | null {
    const { scene } = this;
    const { kit, statements } = scene;
    let threads = [openThread(this.table.state)];
    for (; scene.at < statements.length && !threads[0].fault; scene.at++) {
      const { at } = scene;
      const next: Thread[] = [];
      for (const thread of threads) {
        // A scorekeeper's line is several statements, and moves the scene past them.
        scene.at = at;
        next.push(...this.play(thread, statements[at]));
      }
      if (next[0].state.actionCount > MAX_ACTIONS) refuseTooLarge('actions', MAX_ACTIONS);
      threads = next.length === 1 ? next : this.pruned(legalIfAny(next), statements[at]);
    }
    if (this.checker.needsOption) return null;
    if (!threads[0].fault) threads = legalIfAny(threads.flatMap((thread) => finish(kit, thread)));
    const fewest = Math.min(...threads.map(({ falseClaims }) => falseClaims));
    return threads.filter(({ falseClaims }) => falseClaims === fewest);
  }

  /** Threads that have come to the same place go on as one. */
  private pruned(all: Thread[], { place }: Statement): Thread[] {
    if (this.forks > MAX_FORKS) return all.slice(0, 1);
    const threads = new Map<string, Thread>();
    for (const thread of all) {
      const { state, falseClaims, kept, fault } = thread;
      const key = JSON.stringify([state, falseClaims, kept?.faces, fault?.refusal]);
      if (!threads.has(key)) threads.set(key, thread);
    }
    this.forks += threads.size;
    if (threads.size > MAX_THREADS || this.forks > MAX_FORKS)
      this.scene.guesses.make('kept', place);
    return [...threads.values()].slice(0, MAX_THREADS);
  }

  private play(thread: Thread, statement: Statement): Thread[] {
    const { scene, checker } = this;
    if (statement.kind === 'round') return markRound(scene, thread, statement);
    const scored = checker.keepScore(thread);
    if (scored) return scored;
    const seat = this.seatFor(thread, statement);
    if (statement.kind === 'claim') return [checker.claim(thread, statement, seat)];
    if (seat === undefined) return [passing(thread, statement.place)];
    const retold = statement.kind === 'throw' && checker.saidAgain(thread, statement, seat);
    if (retold) return [retold];
    const played = afterOthers(scene.kit, thread, seat, (from) => {
      if (statement.kind === 'throw') return roll(scene, from, seat, statement);
      if (statement.kind === 'move') return move(scene, from, seat, statement);
      return choose(scene, from, seat, statement);
    });
    const isMisread = played.every((next) => isNonsense(scene, thread, next, seat, statement));
    return isMisread ? [passing(thread, statement.place)] : played;
  }

  /** Of two who may be meant, a claim is about the one named, and a move is by one who can make it. */
  private seatFor(
    { state }: Thread,
    { who, place, kind }: Exclude<Statement, RoundMark>,
  ): Seat | undefined {
    const { seatOf } = this.table;
    if (who.or === null) return seatOf(who.name);
    if (this.meant?.who === who) return this.meant.seat;
    const [named, actor] = [seatOf(who.name), seatOf(who.or)];
    const isNamed =
      kind === 'claim' || (kind === 'throw' && (named === state.turn || actor !== state.turn));
    const seat = this.scene.guesses.pick(
      'subject',
      place,
      isNamed ? [named, actor] : [actor, named],
    );
    if (kind !== 'claim') this.meant = { who, seat };
    return seat;
  }
}

/** Whether a fault is one that nobody makes: to stand with no dice thrown, or to throw the 21 in "Is that 21?". */
function isNonsense(
  { isProse }: Scene,
  before: Thread,
  { fault }: Thread,
  seat: Seat,
  statement: Statement,
): boolean {
  if (!fault) return false;
  if (statement.kind === 'throw')
    return (
      isProse &&
      statement.isStray &&
      !before.kept &&
      !before.pickUp &&
      (!statement.isDescribed || before.turn?.step.seat === seat)
    );
  if (statement.kind !== 'move' || before.turn?.step.seat === seat) return false;
  // "Ann has crossed off the 6" may tell of an earlier turn.
  return statement.numbers.length === 0
    ? isProse
    : !statement.isExact && fault.refusal.code !== 'bad-faces';
}

/** A Round line ends the turn under way. In a game without rounds it is only a heading. */
function markRound(
  { kit, statements, at }: Scene,
  thread: Thread,
  { place, round }: RoundMark,
): Thread[] {
  const { roundOpened, roundRule } = kit.notation;
  const { line } = place;
  if (!roundOpened) return [thread];
  const settled = settle(kit, thread, null);
  return (settled.fault ? [settled] : endTurn(kit, settled)).map((ended) => {
    const { state } = ended;
    if (ended.fault || state.turn === null) return ended;
    const opened = roundOpened(state);
    // The first round may take in a roll-off.
    if (opened !== null || state.actionCount === 0) {
      const fits = round === null || round === (opened ?? round);
      return { ...(fits ? ended : passing(ended, place)), turn: null };
    }
    // "In round 1" can be said in the middle of that round.
    const isWithin =
      round === kit.view(state).totals.round && statements[at - 1].place.line === line;
    if (isWithin) return thread;
    const details = {
      line,
      reason: 'round-early',
      text: '',
      hint: state.players[state.turn],
    } as const;
    const refusal: Refusal = {
      code: 'bad-notation',
      rule: roundRule?.(state) ?? null,
      message: '',
      details,
    };
    const phrase = { verb: 'round', keep: [], numbers: round ? [round] : [] };
    return { ...ended, fault: { line, refusal, seat: null, phrase } };
  });
}

/** The end of a text ends no turn, unless its last throw is given as the turn's last. */
function finish(kit: Kit, thread: Thread): Thread[] {
  const settled = settle(kit, thread, null);
  const isFinal = settled.turn?.isFinal === true && kit.notation.buildsHand;
  return !settled.fault && isFinal ? endTurn(kit, settled) : [settled];
}

/** Only if no way of filling in is legal was a rule broken. */
function legalIfAny(threads: Thread[]): Thread[] {
  const legal = threads.filter(({ fault }) => !fault);
  return legal.length > 0 ? legal : threads;
}
