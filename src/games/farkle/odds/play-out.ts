// Games between normal bots, played a turn at a time. Scores are in steps of 50.
import { leftOf, type Seat } from '../../../core/seating.js';
import { WORD, type PlayOut, type RandomBits } from '../../../kits/sample-odds.js';
import { leaderOf, seatsToReply } from '../ending.js';
import { diceLeftBy } from '../moves.js';
import { STEP } from '../options.js';
import type { FarkleState } from '../types.js';
import { cellOf } from './choice-tree.js';
import { offeredBy, type Offered } from './draw-throw.js';
import { diceIn, FARKLE, stepsIn, turnsOf, type Turns } from './draw-turn.js';
import { chanceToPass, lastTurnChancesOf, type LastTurnChances } from './last-turn.js';

/** The turns drawn whole that take about a second. */
export const WORK = 32_000_000;

/** The work of a single throw, and of setting up and ending a game, in such turns. */
const THROW_WORK = 2;
const GAME_WORK = 10;

/** More steps than any turn makes. As a small whole number, it is quicker than `Infinity`. */
const NEVER = 1_000_000_000;

/** Plays on from a state in which `first` is on turn, unless that is the final turn. */
export function playOutFrom(state: FarkleState, first: Seat): PlayOut {
  const game = new BareGame(state, first);
  return (random, wins) => {
    const winner = game.play(random);
    if (winner === null) return Infinity;
    wins[winner]++;
    return game.work;
  };
}

/** The rest of a game, which can be played again and again in the same memory. */
class BareGame {
  /** The work that the latest game took. */
  work = 0;
  private readonly state: FarkleState;
  private readonly first: Seat;
  private readonly target: number;
  /** The turns of a player who has yet to open, and of one who has. */
  private readonly opening: Turns;
  private readonly opened: Turns;
  /** By seat, who would still get a turn after its turn, were that to reach the target. */
  private readonly replies: readonly (readonly Seat[])[];
  /** By the dice that it begins with, from 1, the chances of a final turn. */
  private readonly finalChances: LastTurnChances[] = [];
  private readonly scores: number[];
  private readonly farkles: number[];
  private readonly hasOpened: boolean[];
  /** The throw that lies on the table, until it is played. */
  private lying: Offered | null = null;
  private readonly firstThrow: Offered | null;
  /** Where the latest turn ended. */
  private end = FARKLE;

  constructor(state: FarkleState, first: Seat) {
    const { rules, scores, finisher, faces } = state;
    this.state = state;
    this.first = first;
    this.target = rules.target / STEP;
    this.opening = turnsOf(rules, Math.max(rules.opening, rules.minimum));
    this.opened = turnsOf(rules, rules.minimum);
    this.replies = scores.map((_, seat) => seatsToReply(state, finisher ?? seat, seat));
    this.scores = [...scores];
    this.farkles = [...state.farkles];
    this.hasOpened = [...state.opened];
    this.firstThrow = faces.length > 0 ? offeredBy(faces, rules) : null;
  }

  /** Gives the winner, or `null` if penalties keep the game from ending. */
  play(random: RandomBits): Seat | null {
    const { scores, target, replies } = this;
    const { finisher } = this.state;
    this.reset();
    if (finisher !== null) {
      const leader = leaderOf(scores, finisher);
      return this.playLastTurns(random, leader, [this.first, ...replies[this.first]]);
    }
    for (let seat = this.first; this.work < WORK; seat = leftOf(seat, scores.length)) {
      this.playTurn(random, seat, 0, replies[seat].length === 0 ? target - scores[seat] : NEVER);
      if (scores[seat] >= target) return this.playLastTurns(random, seat, replies[seat]);
    }
    return null;
  }

  private reset(): void {
    const { scores, farkles, opened, lastBank } = this.state;
    for (let seat = 0; seat < scores.length; seat++) {
      this.scores[seat] = scores[seat] / STEP;
      this.farkles[seat] = farkles[seat];
      this.hasOpened[seat] = opened[seat];
    }
    this.lying = this.firstThrow;
    this.end = lastBank ? cellOf(lastBank.points / STEP, diceLeftBy(lastBank)) : FARKLE;
    this.work = GAME_WORK;
  }

  /** Gives the winner, once each of some `seats` has tried to pass the leader. */
  private playLastTurns(random: RandomBits, ahead: Seat, seats: readonly Seat[]): Seat {
    const { scores } = this;
    let leader = ahead;
    for (let at = 0; at < seats.length; at++) {
      const seat = seats[at];
      const lead = scores[leader] - scores[seat];
      if (at === seats.length - 1)
        return random() < this.finalChance(seat, lead) * WORD ? seat : leader;
      this.playTurn(random, seat, lead + 1, NEVER);
      if (scores[seat] > scores[leader]) leader = seat;
    }
    return leader;
  }

  /** The chance that the final turn passes a lead. */
  private finalChance(seat: Seat, lead: number): number {
    const { rules } = this.state;
    const { needed } = this.turnsFor(seat);
    const chanceFrom = (steps: number, dice: number): number => {
      const chances = (this.finalChances[dice - 1] ??= lastTurnChancesOf(rules, dice));
      return chanceToPass(chances, lead - steps, Math.max(0, needed - steps));
    };
    const byOffer = this.mayPiggyback(seat) ? chanceFrom(stepsIn(this.end), diceIn(this.end)) : 0;
    return Math.max(chanceFrom(0, rules.dice), byOffer);
  }

  /** Plays a turn that banks no fewer steps than `least`, and always banks `enough`. */
  private playTurn(random: RandomBits, seat: Seat, least: number, enough: number): void {
    const end = (this.end = this.drawEnd(random, seat, least, enough));
    const { threeFarkles } = this.state.rules;
    this.work++;
    this.scores[seat] += stepsIn(end);
    this.hasOpened[seat] ||= end !== FARKLE;
    if (threeFarkles === 0 || !this.hasOpened[seat]) return;
    if (end !== FARKLE) this.farkles[seat] = 0;
    else if (++this.farkles[seat] % 3 === 0) this.scores[seat] -= threeFarkles / STEP;
  }

  private drawEnd(random: RandomBits, seat: Seat, least: number, enough: number): number {
    const { end, lying, state } = this;
    const turns = this.turnsFor(seat);
    const afresh = cellOf(0, state.rules.dice);
    const takesOver =
      this.mayPiggyback(seat) && turns.worthOfThrow(end) > turns.worthOfThrow(afresh);
    if (!lying && !takesOver && least === 0 && enough >= turns.reach)
      return turns.drawWhole(random);

    const from = takesOver ? end : afresh;
    const steps = lying ? state.turnPoints / STEP : stepsIn(from);
    const played = turns.playOn(
      random,
      steps,
      lying ?? turns.drawThrow(random, from),
      least,
      enough,
    );
    this.lying = null;
    this.work += THROW_WORK * turns.throws;
    return played;
  }

  private turnsFor(seat: Seat): Turns {
    return this.hasOpened[seat] ? this.opened : this.opening;
  }

  private mayPiggyback(seat: Seat): boolean {
    return this.state.rules.piggyback && this.hasOpened[seat] && this.end !== FARKLE;
  }
}
