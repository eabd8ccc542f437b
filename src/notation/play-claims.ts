// Checks each claim where it stands, and plays those that are a scorekeeper's line.
import { own } from '../core/checks.js';
import { isAmong } from '../core/faces.js';
import { refuseTooLarge } from '../core/rule-error.js';
import type { Seat } from '../core/seating.js';
import type { Claim } from '../kits/notation.js';
import type { KitMove } from '../kits/parts.js';
import { claimsOf, facesAfter } from './claims.js';
import { diceFor, legalWays } from './moves.js';
import { afterOthers, endTurn } from './play-moves.js';
import type { Assertion, Statement, Throw } from './script.js';
import type { Table } from './set-table.js';
import { OTHERS } from './subjects.js';
import {
  lastThrowBy,
  latestStep,
  noting,
  passing,
  playing,
  storyOf,
  type Scene,
  type Thread,
} from './thread.js';

const MAX_CLAIMS = 20_000;

/** More claims than a scorekeeper's line has. */
const MAX_IN_ROW = 60;

/** Checks the claims of one reading. */
export class Checker {
  /** Whether a scorekeeper's line needs an option that the table lacks. */
  needsOption = false;
  private readonly scene: Scene;
  private readonly table: Table;
  private readonly checks: ReturnType<typeof claimsOf>;
  private checked = 0;

  constructor(scene: Scene, table: Table) {
    this.scene = scene;
    this.table = table;
    this.checks = claimsOf(scene.kit);
  }

  /** Checks a claim about a seat. Before it is held false, the text gets the benefit of each doubt. */
  claim(thread: Thread, assertion: Assertion, seat: Seat | undefined): Thread {
    const { guesses, statements, at } = this.scene;
    const { place, isExact, type, numbers } = assertion;
    const before = statements[at - 1] as Statement | undefined;
    const isOfTopic =
      before?.kind === 'claim' && before.isTopic && thread.trail?.entry.kind === 'unused';
    if (isOfTopic) return passing(thread, place);
    const checked = this.check(thread, assertion, seat);
    if (isExact) return checked;
    const { entry } = checked.trail ?? {};
    const stopping = entry?.kind === 'claim' ? entry.stopping : null;
    if (checked.falseClaims === thread.falseClaims) {
      // Whoever is winning can be taken to stop, but "Ann wins" is early while Bo may throw on.
      if (stopping !== null && (stopping !== seat || type === 'loses'))
        guesses.make('unended', place);
      return checked;
    }
    // For as long as he may, "Ann hasn't won" is true.
    const isEarly = assertion.isDenied && stopping !== null;
    if (assertion.isTopic === true || isEarly) return passing(thread, place);
    if (assertion.isAsked) guesses.make('question', place);
    if (assertion.isLoose) {
      guesses.make('subject', place);
      const others = thread.state.players.map((_, other) => this.check(thread, assertion, other));
      const holds = ({ trail }: Thread): boolean =>
        trail?.entry.kind === 'claim' && trail.entry.holds;
      return others.find(holds) ?? checked;
    }
    // Only the last of several rolls may have been written.
    if (type === 'rolls' && lastThrowBy(thread, seat)?.nth === 1 && numbers[0] > 1)
      guesses.make('count', place);
    const lesser = this.lesserMoves(thread)
      .map((played) => this.check(played, assertion, seat))
      .find(({ falseClaims }) => falseClaims === thread.falseClaims);
    return lesser ? guesses.pick('lesser-move', place, [checked, lesser]) : checked;
  }

  /** Checks some faces as a claim, if they only say again what a player has, as "ends with 66645" does. */
  saidAgain(thread: Thread, said: Throw, seat: Seat): Thread | undefined {
    const { faces, place, who } = said;
    if (!this.isSaidAgain(thread, said, seat)) return undefined;
    const claim = {
      type: 'shows',
      numbers: [],
      faces,
      whom: null,
      isDenied: false,
      isLoose: false,
    };
    return this.check(
      thread,
      { kind: 'claim', place, who, isExact: false, mayKeepScore: false, ...claim },
      seat,
    );
  }

  /** Plays the claims that begin here as one move, if the game's scorekeeping makes them one. */
  keepScore(thread: Thread): Thread[] | undefined {
    const { scene } = this;
    const { kit, statements, guesses, at } = scene;
    const { scorekeeping, implied } = kit.notation;
    const first = statements[at];
    if (!scorekeeping) return undefined;
    // "Ann banks 350" is such a line too.
    const from = first.kind === 'move' && first.type === implied ? at + 1 : at;
    const claims = this.rowOf(from, first.place.line, scorekeeping.claims);
    let made: KitMove | undefined;
    while (claims.length > 0 && !(made = scorekeeping.read(claims, storyOf(thread)))) claims.pop();
    if (!made || (claims.length === 1 && this.isScore(thread, from))) return undefined;

    // Where dice have been thrown, "Ann got 500" may tell of those again.
    const [said, { seat }] = [statements[from], claims[claims.length - 1]];
    const isVague = claims.length === 1 && said.kind === 'claim' && said.mayKeepScore === 'perhaps';
    const hasThrown = scene.isProse || lastThrowBy(thread, seat) !== undefined;
    const mayRetell = isVague && latestStep(thread, ({ nth }) => nth > 0);
    if (mayRetell && guesses.pick('total-or-claim', first.place, [hasThrown, !hasThrown]))
      return undefined;

    this.needsOption ||= own({ ...thread.state.rules }, scorekeeping.option) !== true;
    scene.at = from + claims.length - 1;
    return afterOthers(kit, thread, seat, (before) => {
      const played = playing(kit, before, seat, made, { place: first.place });
      return [played.fault ? { ...played, fault: { ...played.fault, claims } } : played];
    });
  }

  /** Whether what could be a scorekeeper's line tells how the game stands, as the last in "Ann 350 (850)" does. */
  private isScore(thread: Thread, at: number): boolean {
    const { kit, statements, guesses } = this.scene;
    const said = statements[at];
    const last = latestStep(thread, () => true);
    if (said.kind !== 'claim' || !last || thread.state.players.length < 2) return false;
    const seat = this.table.seatOf(said.who.name);
    const { line } = said.place;

    if (last.line === line) return last.seat === seat;
    const next = statements.at(at + 1);
    if (next?.kind === 'throw' && next.who.name === said.who.name) return true;

    // "Ann 850, Bo 600" is either two more turns or the score so far.
    const row = statements
      .slice(Math.max(0, at - MAX_IN_ROW), at + MAX_IN_ROW)
      .filter((each): each is Assertion => each.kind === 'claim' && each.place.line === line)
      .filter(({ numbers }) => numbers.length > 0);
    const scores = Object.values(kit.view(thread.state).counts).at(0);
    const fits = row.some(
      ({ who, numbers }) => scores?.[this.table.seatOf(who.name) ?? -1] === numbers[0],
    );
    // Below turns with dice, a line that only repeats a score may be a summing up.
    const mayRepeat = fits && !said.isExact && lastThrowBy(thread, seat) !== undefined;
    if (!mayRepeat && row.every(({ who }) => who.name === said.who.name)) return false;
    return guesses.pick('total-or-claim', row[0].place, [fits, !fits]);
  }

  private check(thread: Thread, assertion: Assertion, seat: Seat | undefined): Thread {
    const { place, isDenied } = assertion;
    const claim = this.claimOf(assertion, seat);
    const checker = this.checks.get(assertion.type);
    if (!claim || !checker || thread.state.actionCount === 0) return passing(thread, place);
    const ended = checker.endsTurn ? endTurn(this.scene.kit, thread) : [thread];
    const told = ended.length === 1 ? ended[0] : thread;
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
      stopping: told === thread ? null : thread.state.turn,
    });
  }

  /** A bare bank takes all that scores, but "banks 400" may mean that it took less. */
  private lesserMoves(thread: Thread): Thread[] {
    const { kit } = this.scene;
    const { entry, before = null } = thread.trail ?? {};
    if (entry?.kind !== 'step' || entry.action.type !== kit.notation.implied || entry.action.keep)
      return [];
    const { seat, place, before: state } = entry;
    const earlier = { ...thread, state, trail: before };
    const ways = legalWays(
      kit,
      state,
      ({ type, keep }) => type === entry.action.type && Boolean(keep),
    );
    return ways.map((way) =>
      playing(kit, earlier, seat, { ...way, seat }, { place, isFilledIn: true }),
    );
  }

  private isSaidAgain(
    thread: Thread,
    { faces, cue, isExact, isDescribed, place }: Throw,
    seat: Seat,
  ): boolean {
    const { kit, guesses, statements, at } = this.scene;
    // A new round opens with a throw, even if it falls as the last hand did.
    if (at > 0 && statements[at - 1].kind === 'round' && kit.notation.roundOpened) return false;
    const isThrown =
      cue === 'reroll' ||
      ((cue === 'roll' || cue === 'got') && !isDescribed && !thread.turn?.step.action.keep);
    const last =
      isExact || isThrown || thread.kept || thread.pickUp ? undefined : lastThrowBy(thread, seat);
    if (!last) return false;
    const hand = facesAfter(last);
    const isLatest = latestStep(thread, () => true)?.seat === seat;
    const isTold = cue === 'has' || cue === 'ends' || (cue === 'none' && isDescribed);
    if (faces.length < hand.length) {
      // "Got three fives" is a part of the hand, unless three dice were to be thrown.
      if (!isAmong(faces, hand)) return isDescribed && isLatest && isTold;
      return (
        isDescribed &&
        (isTold || diceFor(kit, thread.state, { type: 'roll', seat }) !== faces.length)
      );
    }
    if (isAmong(faces, hand))
      return isTold || (isLatest && last.action.faces?.length !== hand.length);
    const isLikely = cue === 'ends' && last.nth > 1 && kit.notation.buildsHand === true;
    return (
      isTold &&
      isLatest &&
      faces.length === hand.length &&
      guesses.pick('hand-or-roll', place, [isLikely, !isLikely])
    );
  }

  /** The claims of some types that follow each other on a line, from the statement at `from`. */
  private rowOf(from: number, line: number, types: readonly string[]): Claim[] {
    const claims: Claim[] = [];
    for (let at = from; at < from + MAX_IN_ROW; at++) {
      const each = this.scene.statements.at(at);
      if (each?.kind !== 'claim' || !each.mayKeepScore || each.place.line !== line) break;
      // "Table 2" is about nobody.
      const seat = each.who.name === OTHERS ? 0 : this.table.seatOf(each.who.name);
      const claim = types.includes(each.type) && this.claimOf(each, seat);
      if (!claim) break;
      claims.push(claim);
    }
    return claims;
  }

  private claimOf({ type, numbers, faces, whom }: Assertion, seat?: Seat): Claim | undefined {
    const other = whom === null ? null : this.table.seatOf(whom);
    if (seat === undefined || other === undefined) return undefined;
    return { type, seat, numbers, faces, other };
  }
}
