// Stage 4, last part: plays a text through the game's reducer, and checks each claim where it stands.
import { own } from '../core/checks.js';
import { isAmong } from '../core/faces.js';
import type { Refusal } from '../core/refusal.js';
import { refuseTooLarge } from '../core/rule-error.js';
import type { Seat } from '../core/seating.js';
import type { Kit } from '../kits/kit.js';
import type { Claim } from '../kits/notation.js';
import type { KitMove } from '../kits/parts.js';
import { MAX_ACTIONS } from '../records/record.js';
import { claimsOf, facesAfter } from './claims.js';
import type { Guesses } from './guesses.js';
import { diceFor, legalWays } from './moves.js';
import { afterOthers, choose, endTurn, move, roll, settle, type Scene } from './play-moves.js';
import type { Assertion, RoundMark, Statement, Throw, Who } from './script.js';
import type { Table } from './set-table.js';
import {
  latestStep,
  noting,
  openThread,
  passing,
  playing,
  storyOf,
  type Thread,
} from './thread.js';

/** With more ways than these to fill in a text, at once or in all, the likeliest is taken and is in doubt. */
const MAX_THREADS = 64;
const MAX_FORKS = 5000;

const MAX_CLAIMS = 20_000;

/** More claims than a scorekeeper's line has. */
const MAX_IN_ROW = 60;

type Spoken = Exclude<Statement, RoundMark>;

/** Plays the statements of one reading. */
class Performance implements Scene {
  readonly kit: Kit;
  readonly guesses: Guesses;
  readonly statements: readonly Statement[];
  readonly marksRounds: boolean;
  at = 0;
  /** Whether a scorekeeper's line needs an option that the table lacks. */
  needsOption = false;
  private readonly table: Table;
  private readonly checks: ReturnType<typeof claimsOf>;
  private subject: { readonly who: Who; readonly seat: Seat | undefined } | undefined;
  private forks = 0;
  private checked = 0;

  constructor(kit: Kit, table: Table, statements: readonly Statement[], guesses: Guesses) {
    this.kit = kit;
    this.table = table;
    this.statements = statements;
    this.guesses = guesses;
    this.checks = claimsOf(kit);
    this.marksRounds = statements.some(({ kind }) => kind === 'round');
  }

  /** The threads that fit the text best: the legal ones if there are any, with the fewest false claims. */
  run(): Thread[] {
    const { kit, statements } = this;
    let threads = [openThread(this.table.state)];
    for (; this.at < statements.length && !threads[0].fault; this.at++) {
      const { at } = this;
      const next =
        threads.length === 1
          ? this.play(threads[0], statements[at])
          : threads.flatMap((thread) => ((this.at = at), this.play(thread, statements[at])));
      threads = this.pruned(next, statements[at]);
    }
    if (!threads[0].fault) threads = legalIfAny(threads.flatMap((thread) => finish(kit, thread)));
    const fewest = Math.min(...threads.map(({ falseClaims }) => falseClaims));
    return threads.filter(({ falseClaims }) => falseClaims === fewest);
  }

  private pruned(all: Thread[], { place }: Statement): Thread[] {
    if (all[0].state.actionCount > MAX_ACTIONS) refuseTooLarge('actions', MAX_ACTIONS);
    if (all.length === 1) return all;
    if (this.forks > MAX_FORKS) return legalIfAny(all).slice(0, 1);
    const threads = new Map<string, Thread>();
    for (const thread of legalIfAny(all)) {
      const key = JSON.stringify([
        thread.state,
        thread.falseClaims,
        thread.kept?.faces,
        thread.fault?.refusal,
      ]);
      if (!threads.has(key)) threads.set(key, thread);
    }
    this.forks += threads.size;
    if (threads.size <= MAX_THREADS && this.forks <= MAX_FORKS) return [...threads.values()];
    this.guesses.make('kept', place);
    return [...threads.values()].slice(0, this.forks > MAX_FORKS ? 1 : MAX_THREADS);
  }

  private play(thread: Thread, statement: Statement): Thread[] {
    const { kit } = this;
    if (statement.kind === 'round') return this.markRound(thread, statement);
    const scored =
      kit.notation.scorekeeping &&
      (statement.kind === 'claim' || statement.kind === 'move') &&
      this.keepScore(thread);
    if (scored) return scored;
    if (statement.kind === 'claim') return [this.claim(thread, statement)];
    const seat = this.seatFor(thread, statement);
    if (seat === undefined) return [passing(thread, statement.place)];
    if (statement.kind === 'throw' && this.saysAgain(thread, seat, statement)) {
      const { faces, place, who } = statement;
      const claim = {
        type: 'shows',
        numbers: [],
        faces,
        whom: null,
        isDenied: false,
        mayKeepScore: false as const,
      };
      return [this.claim(thread, { kind: 'claim', place, who, isExact: false, ...claim })];
    }
    return afterOthers(kit, thread, seat, (from) => {
      if (statement.kind === 'throw') return roll(this, from, seat, statement);
      return statement.kind === 'move'
        ? move(this, from, seat, statement)
        : choose(this, from, seat, statement);
    });
  }

  /** The player who moves. Of two who may be meant, one who can is the likelier. */
  private seatFor({ state, turn }: Thread, { who, place, kind }: Spoken): Seat | undefined {
    const { seatOf } = this.table;
    if (who.or === null) return seatOf(who.name);
    if (this.subject?.who !== who) {
      const seats = [seatOf(who.name), seatOf(who.or)];
      const isNamed =
        kind === 'throw' && (seats[0] === state.turn || seats[1] !== state.turn || turn === null);
      this.subject = {
        who,
        seat: this.guesses.pick('subject', place, isNamed ? seats : seats.reverse()),
      };
    }
    return this.subject.seat;
  }

  /** Whether some faces only say again what a player has, as in "kept 66, rolled 645, ends with 66645". */
  private saysAgain(
    thread: Thread,
    seat: Seat,
    { faces, cue, isExact, isDescribed, place }: Throw,
  ): boolean {
    if (
      isExact ||
      cue === 'reroll' ||
      thread.kept ||
      thread.pickUp ||
      (cue === 'roll' && !isDescribed && !thread.turn?.step.action.keep)
    )
      return false;
    const last = latestStep(thread, (step) => step.seat === seat && step.nth > 0);
    if (!last) return false;
    const hand = facesAfter(last);
    const isLatest = latestStep(thread, () => true)?.seat === seat;
    const isTold = cue === 'has' || cue === 'ends' || (cue === 'none' && isDescribed);
    if (isAmong(faces, hand)) {
      if (faces.length < hand.length)
        return (
          isDescribed &&
          (isTold || diceFor(this.kit, thread.state, { type: 'roll', seat }) !== faces.length)
        );
      if (isTold || (isLatest && last.action.faces?.length !== hand.length)) return true;
    }
    if (isDescribed && faces.length < hand.length && isLatest && isTold) return true;
    return (
      isTold &&
      isLatest &&
      faces.length === hand.length &&
      this.guesses.pick('hand-or-roll', place, [
        cue === 'ends' && last.nth > 1,
        cue !== 'ends' || last.nth === 1,
      ])
    );
  }

  private claim(thread: Thread, assertion: Assertion): Thread {
    const { who, place, isExact, type, numbers } = assertion;
    const { seatOf } = this.table;
    const meant =
      this.subject?.who === who
        ? this.subject.seat
        : seatOf(
            this.guesses.pick('subject', place, who.or === null ? [who.name] : [who.name, who.or]),
          );
    const checked = this.check(thread, assertion, meant);
    if (checked.falseClaims === thread.falseClaims || isExact) return checked;
    const last = latestStep(thread, (step) => step.seat === meant && step.nth > 0);
    // Only the last of several rolls may have been written.
    if (type === 'rolls' && last?.nth === 1 && numbers[0] > 1) this.guesses.make('count', place);
    const lesser = this.lesserMove(thread, assertion, meant);
    return lesser ? this.guesses.pick('lesser-move', place, [checked, lesser]) : checked;
  }

  /** A bank takes all that scores, but "banks 400" may mean that it took less. */
  private lesserMove(
    thread: Thread,
    assertion: Assertion,
    seat: Seat | undefined,
  ): Thread | undefined {
    const { kit } = this;
    const { entry, before = null } = thread.trail ?? {};
    if (entry?.kind !== 'step' || entry.action.type !== kit.notation.implied || entry.action.keep)
      return undefined;
    const earlier = { ...thread, state: entry.before, trail: before };
    return legalWays(
      kit,
      entry.before,
      ({ type, keep }) => type === entry.action.type && keep !== undefined,
    )
      .map((way) =>
        playing(
          kit,
          earlier,
          entry.seat,
          { ...way, seat: entry.seat },
          { line: entry.line, isFilledIn: true },
        ),
      )
      .map((played) => this.check(played, assertion, seat))
      .find(({ falseClaims }) => falseClaims === thread.falseClaims);
  }

  private check(thread: Thread, assertion: Assertion, seat: Seat | undefined): Thread {
    const { place, isDenied } = assertion;
    const claim = this.claimOf(assertion, seat);
    const checker = this.checks.get(assertion.type);
    if (!claim || !checker || !latestStep(thread, () => true)) return passing(thread, place);
    const ended = checker.endsTurn ? endTurn(this.kit, thread) : [thread];
    const told = ended.length === 1 && !ended[0].fault ? ended[0] : thread;
    const finding = checker.check(claim, storyOf(told));
    if (!finding) return passing(thread, place);
    if (++this.checked > MAX_CLAIMS) refuseTooLarge('claims', MAX_CLAIMS);
    const holds = finding.holds !== isDenied;
    return noting(thread, {
      kind: 'claim',
      place,
      claim,
      isDenied,
      finding,
      holds,
      state: told.state,
    });
  }

  private claimOf(
    { type, numbers, faces, whom }: Assertion,
    seat: Seat | undefined,
  ): Claim | undefined {
    const other = whom === null ? null : this.table.seatOf(whom);
    return seat === undefined || other === undefined
      ? undefined
      : { type, seat, numbers, faces, other };
  }

  /** Plays the claims that begin here as one move, if the game's scorekeeping makes them one. */
  private keepScore(thread: Thread): Thread[] | undefined {
    const { kit, statements, at } = this;
    const { scorekeeping, implied } = kit.notation;
    const first = statements[at];
    // "Ann banks 350" is such a line too.
    const from = first.kind === 'move' && first.type === implied ? at + 1 : at;
    const claims: Claim[] = [];
    for (let next = from; scorekeeping && claims.length < MAX_IN_ROW; next++) {
      const each = statements.at(next);
      const fits =
        each?.kind === 'claim' && each.mayKeepScore && each.place.line === first.place.line;
      const claim =
        fits &&
        scorekeeping.claims.includes(each.type) &&
        this.claimOf(each, each.who.name ? this.table.seatOf(each.who.name) : 0);
      if (!claim) break;
      claims.push(claim);
    }
    let made: KitMove | undefined;
    while (claims.length > 0 && !(made = scorekeeping?.read(claims, storyOf(thread)))) claims.pop();
    if (!made) return undefined;

    const [{ seat }] = claims.slice(-1);
    const said = statements[from];
    // Where a player has thrown dice, "Ann got 500" may tell of those again.
    const isVague = claims.length === 1 && said.kind === 'claim' && said.mayKeepScore === 'perhaps';
    const hasThrown =
      latestStep(thread, (step) => step.seat === seat && step.nth > 0) !== undefined;
    const mayRetell = isVague && latestStep(thread, ({ nth }) => nth > 0);
    if (mayRetell && this.guesses.pick('total-or-claim', first.place, [hasThrown, !hasThrown]))
      return undefined;
    this.needsOption ||= own({ ...thread.state.rules }, scorekeeping?.option ?? '') !== true;
    this.at = from + claims.length - 1;
    return afterOthers(kit, thread, seat, (before) => {
      const played = playing(kit, before, seat, made, first.place);
      return [played.fault ? { ...played, fault: { ...played.fault, claims } } : played];
    });
  }

  /** A Round line ends the turn under way. In a game without rounds it is only a heading. */
  private markRound(thread: Thread, { place, round }: RoundMark): Thread[] {
    const { kit } = this;
    const { roundOpened, roundRule } = kit.notation;
    if (!roundOpened) return [thread];
    const settled = settle(kit, thread, null);
    return (settled.fault ? [settled] : endTurn(kit, settled)).map((ended) => {
      const { state } = ended;
      if (ended.fault || state.turn === null) return ended;
      const opened = roundOpened(state) ?? (state.actionCount === 0 ? round : null);
      if (opened !== null || state.actionCount === 0)
        return {
          ...(round === null || round === opened ? ended : passing(ended, place)),
          turn: null,
        };
      // "In round 1" can be said in the middle of that round.
      if (
        round === kit.view(thread.state).totals.round &&
        this.statements[this.at - 1]?.place.line === place.line
      )
        return thread;
      const details = {
        line: place.line,
        reason: 'round-early',
        text: `${round ?? ''}`,
        hint: state.players[state.turn],
      } as const;
      const refusal: Refusal = {
        code: 'bad-notation',
        rule: roundRule?.(state) ?? null,
        message: '',
        details,
      };
      return {
        ...ended,
        fault: {
          line: place.line,
          refusal,
          seat: null,
          phrase: { verb: 'round', keep: [], numbers: round ? [round] : [] },
        },
      };
    });
  }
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

/** Plays a text at a table. It gives nothing if the table must first be set for scorekeeping. */
export function play(
  kit: Kit,
  table: Table,
  statements: readonly Statement[],
  guesses: Guesses,
): Thread[] | null {
  const performance = new Performance(kit, table, statements, guesses);
  const threads = performance.run();
  return performance.needsOption ? null : threads;
}
