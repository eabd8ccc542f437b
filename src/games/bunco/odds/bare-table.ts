// A table of Bunco as a few numbers, which a simulation throws at in place.
import { FACES } from '../../../core/faces.js';
import { WORD, type RandomBits } from '../../../kits/sample-odds.js';
import { CHAIRS, type BuncoRules } from '../options.js';
import { BUNCO, scoreOf } from '../scoring.js';
import type { BuncoTable } from '../types.js';

/** The ways in which three dice can fall. */
const THROWS = 216;

/** More throws and more points than any round has. */
const NEVER = 1_000_000_000;

/** In place of points, marks a throw that wipes out the team's. */
const WIPE_OUT = -1;

/** What each of the 216 throws does in one round. */
export interface Throws {
  /** The points that it scores. */
  readonly gains: Int8Array;
  /** 1 where the dice pass on, and else 0. */
  readonly passes: Uint8Array;
}

/** The throws in the round of a `target`. */
export function throwsFor(target: number, rules: BuncoRules): Throws {
  const throws = { gains: new Int8Array(THROWS), passes: new Uint8Array(THROWS) };
  let at = 0;
  for (const first of FACES) {
    for (const second of FACES) {
      for (const third of FACES) {
        const { kind, points, again } = scoreOf([first, second, third], target, rules);
        throws.gains[at] = kind === 'wipe-out' ? WIPE_OUT : points;
        throws.passes[at++] = again ? 0 : 1;
      }
    }
  }
  return throws;
}

/** One table in one round. It adds to the `buncos` of the evening, which are by seat. */
export class BareTable {
  /** Who sits in each chair. */
  readonly seats = new Uint8Array(CHAIRS);
  private readonly points = new Int32Array(2);
  private readonly buncos: Float64Array;
  private chair = 0;
  /** 1 if the latest throw passed the dice on, so that no turn is under way. */
  private passed = 1;
  private extraTurns = 0;

  constructor(buncos: Float64Array) {
    this.buncos = buncos;
  }

  /** The team that is ahead. */
  get winners(): number {
    return this.points[1] > this.points[0] ? 1 : 0;
  }

  /** Starts a round. */
  open(seats: readonly number[]): void {
    for (let chair = 0; chair < CHAIRS; chair++) this.seats[chair] = seats[chair];
    this.points[0] = this.points[1] = this.chair = this.extraTurns = 0;
    this.passed = 1;
  }

  /** Takes up a round where a real table stands. */
  resume({ seats, points, turn, extraTurns }: BuncoTable, isMidTurn: boolean): void {
    this.open(seats);
    this.points[0] = points[0];
    this.points[1] = points[1];
    this.chair = turn === null ? 0 : seats.indexOf(turn);
    this.passed = isMidTurn ? 0 : 1;
    this.extraTurns = extraTurns;
  }

  /** Plays as the head table until the bell rings, and gives the throws that took. */
  playToBell(throws: Throws, random: RandomBits): number {
    return this.throwUpTo(throws, random, NEVER, BUNCO);
  }

  /** Makes some throws before the bell. Then it finishes the turn under way, and breaks any tie. */
  playOut(throws: Throws, random: RandomBits, beforeBell: number): void {
    this.throwUpTo(throws, random, beforeBell, NEVER);
    let turns = this.extraTurns || 1 - this.passed;
    do {
      for (; turns > 0; turns -= this.passed) this.throwUpTo(throws, random, 1, NEVER);
      turns = CHAIRS;
    } while (this.points[0] === this.points[1]);
  }

  /** Throws `most` times, or until a team has `goal` points, and gives the throws that it made. */
  private throwUpTo(
    { gains, passes }: Throws,
    random: RandomBits,
    most: number,
    goal: number,
  ): number {
    const { points } = this;
    let { chair, passed } = this;
    let count = 0;
    for (let made = 0, draw = 0; count < most && made < goal; count++) {
      // A random word is a fraction whose first three digits in base 216 are three throws.
      draw = (count % 3 === 0 ? random() / WORD : draw - (draw | 0)) * THROWS;
      const gain = gains[draw | 0];
      if (gain === BUNCO) this.buncos[this.seats[chair]]++;
      made = points[chair & 1] = gain === WIPE_OUT ? 0 : points[chair & 1] + gain;
      // A sum in place of a branch, which the processor could not predict.
      passed = passes[draw | 0];
      chair = (chair + passed) & (CHAIRS - 1);
    }
    this.chair = chair;
    this.passed = passed;
    return count;
  }
}
