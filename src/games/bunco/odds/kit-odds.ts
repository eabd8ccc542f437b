// The tables affect each other only by the bell. So the head table plays its round alone, and each
// other table then makes as many throws as it would have had in rotation.
import { FACES } from '../../../core/faces.js';
import type { Odds } from '../../../kits/parts.js';
import { sampleOdds, type RandomBits } from '../../../kits/sample-odds.js';
import { playsOn } from '../bell.js';
import { losersTable, peopleOf, ROUNDS, roundsPlayed, winnersTable } from '../rounds.js';
import { bellHasRung, HEAD, tableOf } from '../table.js';
import type { BuncoState } from '../types.js';
import { BareTable, throwsFor, type Throws } from './bare-table.js';

/** The throws that take about a second. */
const WORK = 80_000_000;

/** The odds of an evening, if the tables throw in rotation from the seat on turn. */
export function kitOdds(state: BuncoState, _solution: unknown, effort: number): Odds {
  const evening = new Evening(state);
  return sampleOdds(state, effort, WORK, (random, wins) => {
    const work = evening.play(random);
    evening.crown(wins);
    return work;
  });
}

/** The rest of an evening, which can be played again and again in the same memory. */
class Evening {
  private readonly state: BuncoState;
  private readonly people: readonly number[];
  /** By round of a set, from 0. */
  private readonly throws: readonly Throws[];
  private readonly wins: Float64Array;
  private readonly buncos: Float64Array;
  private readonly tables: readonly BareTable[];
  /** By table, whether it has a turn to finish as things stand. */
  private readonly midTurn: readonly boolean[];
  /** The first table that throws before the head table does again. */
  private readonly early: number;
  /** By table, who has come to it for the next round, and how many they are. */
  private readonly arrivals: readonly number[][];
  private readonly arrived: number[];

  constructor(state: BuncoState) {
    const { players, tables, rules, turn } = state;
    this.state = state;
    this.people = peopleOf(state);
    this.throws = FACES.map((target) => throwsFor(target, rules));
    this.wins = new Float64Array(players.length);
    this.buncos = new Float64Array(players.length);
    this.tables = tables.map(() => new BareTable(this.buncos));
    this.midTurn = tables.map((table) => bellHasRung(tables) || playsOn(table, state));
    this.early = tableOf(tables, turn ?? 0) || tables.length;
    this.arrivals = tables.map(({ seats }) => [...seats]);
    this.arrived = tables.map(() => 0);
  }

  /** Plays to the end, and gives about how many throws that took. */
  play(random: RandomBits): number {
    const { state, tables } = this;
    for (let seat = 0; seat < state.players.length; seat++) {
      this.wins[seat] = state.wins[seat];
      this.buncos[seat] = state.buncos[seat];
    }
    let length = this.finishRound(random);
    for (let round = roundsPlayed(state) + 1; round < state.rules.sets * ROUNDS; round++) {
      length += this.playRound(this.throws[round % ROUNDS], random);
    }
    // Setting a table up takes about as long as ten throws.
    return (length + 10) * tables.length;
  }

  /** Adds 1 for each winner of the evening that was last played. */
  crown(evenings: number[]): void {
    const { people, wins, buncos } = this;
    const byWins = this.state.rules.winner === 'wins';
    const [first, second] = [byWins ? wins : buncos, byWins ? buncos : wins];
    let best = people[0];
    for (const seat of people) {
      if ((first[seat] - first[best] || second[seat] - second[best]) > 0) best = seat;
    }
    for (const seat of people) {
      if (first[seat] === first[best] && second[seat] === second[best]) evenings[seat]++;
    }
  }

  /** Plays the rest of the round under way, and gives the head table's throws. */
  private finishRound(random: RandomBits): number {
    const throws = this.throws[this.state.round - 1];
    let length = 0;
    for (let at = HEAD; at < this.tables.length; at++) {
      const table = this.tables[at];
      const real = this.state.tables[at];
      table.resume(real, this.midTurn[at]);
      if (real.turn !== null) {
        const beforeBell = length > 0 && at < this.early ? length - 1 : length;
        if (at === HEAD) length = table.playToBell(throws, random);
        else table.playOut(throws, random, beforeBell);
      }
      this.leave(at, real.reported ?? table.winners);
    }
    return length;
  }

  /** Seats everyone and plays a whole round, and gives the head table's throws. */
  private playRound(throws: Throws, random: RandomBits): number {
    const { tables } = this;
    for (let at = HEAD; at < tables.length; at++) tables[at].open(this.arrivals[at]);
    const length = tables[HEAD].playToBell(throws, random);
    for (let at = HEAD; at < tables.length; at++) {
      if (at !== HEAD) tables[at].playOut(throws, random, length - 1);
      this.leave(at, tables[at].winners);
    }
    return length;
  }

  /** Counts the wins at a table that is done, and sends its pairs on. */
  private leave(at: number, winners: number): void {
    const { seats } = this.tables[at];
    this.wins[seats[winners]]++;
    this.wins[seats[winners + 2]]++;
    this.send(seats, winners, winnersTable(at));
    this.send(
      seats,
      1 - winners,
      losersTable(at, this.tables.length - 1, this.state.rules.movement),
    );
  }

  /** A table's first pair takes chairs 0 and 1, and its second the other two. */
  private send(seats: Uint8Array, team: number, to: number): void {
    const chair = this.arrived[to];
    this.arrivals[to][chair] = seats[team];
    this.arrivals[to][chair + 1] = seats[team + 2];
    this.arrived[to] = 2 - chair;
  }
}
