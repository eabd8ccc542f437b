import { countOf } from '../../../core/faces.js';
import { power } from '../../../core/power.js';
import { leftOf, seatsFrom, total, type Seat } from '../../../core/seating.js';

// The rest of a game, round by round. Its seats are those of the players who are still in.

/** What the rest of a game depends on. */
export interface Race {
  /** By seat, the horses that are still needed. */
  readonly lacking: readonly number[];
  /** How many players must get their horses for the game to end. */
  readonly finishers: number;
  /** By seat, the chance that the round under way gives it the horse. */
  readonly takes: readonly number[];
  /** By seat, the chance that the lead comes to it for the next round. */
  readonly leads: readonly number[];
  /** The chances of the horse in a new round of `size` players, in order of play. */
  readonly roundOf: (size: number) => readonly number[];
}

/** A score that the game can come to between two rounds. */
interface Score {
  readonly lacking: readonly number[];
  /** By seat, the chance of this score with the lead passed to that seat, which may be safe. */
  readonly leads: number[];
}

/** By seat, the chance of having all its horses when the game ends. */
export function raceOdds({ lacking, finishers, takes, leads, roundOf }: Race): number[] {
  const base = Math.max(...lacking) + 1;
  // The map is a queue. A horse is added at each step, so all ways to a score come before it.
  const scores = new Map<number, Score>();

  /** The chances that have gathered for the score which follows when `seat` takes a horse. */
  function leadsAfter(key: number, before: readonly number[], seat: Seat): number[] {
    const next = key + power(base, seat);
    let score = scores.get(next);
    if (!score) {
      const after = before.map((count, other) => (other === seat ? count - 1 : count));
      scores.set(next, (score = { lacking: after, leads: after.map(() => 0) }));
    }
    return score.leads;
  }

  const untaken = Math.max(0, 1 - total(takes));
  scores.set(0, { lacking, leads: leads.map((chance) => chance * untaken) });
  takes.forEach((taken, seat) => {
    const after = leadsAfter(0, lacking, seat);
    leads.forEach((chance, leader) => (after[leader] = chance * taken));
  });

  const win = lacking.map(() => 0);
  for (const [key, score] of scores) {
    scores.delete(key);
    if (countOf(score.lacking, 0) < finishers) {
      playRound(score, roundOf, (seat) => leadsAfter(key, score.lacking, seat));
    } else {
      const chance = total(score.leads);
      score.lacking.forEach((count, seat) => (win[seat] += count === 0 ? chance : 0));
    }
  }
  return win;
}

/** Passes the chance of a score on to those with one more horse. */
function playRound(
  score: Score,
  roundOf: Race['roundOf'],
  leadsAfter: (winner: Seat) => number[],
): void {
  const seatCount = score.lacking.length;
  const seats = seatsFrom(0, seatCount, (seat) => score.lacking[seat] > 0);
  const size = seats.length;
  const byPlace = roundOf(size);
  const led = roundsLed(leadsOfThoseIn(score, size), Math.max(0, 1 - total(byPlace)));
  for (let winner = 0; winner < size; winner++) {
    const after = leadsAfter(seats[winner]);
    for (let leader = 0; leader < size; leader++) {
      const chance = led[leader] * byPlace[(winner - leader + size) % size];
      after[leftOf(seats[leader], seatCount)] += chance;
    }
  }
}

/** For each of the `size` players who are still in, the chance of leading. The safe pass it on. */
function leadsOfThoseIn({ lacking, leads }: Score, size: number): number[] {
  const gathered = new Array<number>(size).fill(0);
  for (let seat = 0, next = 0; seat < lacking.length; seat++) {
    gathered[next % size] += leads[seat];
    if (lacking[seat] > 0) next++;
  }
  return gathered;
}

/**
 * How many rounds each player can expect to lead at one score. A void round passes the lead on, and
 * that can go round the table any number of times, so the sum is a geometric series.
 */
function roundsLed(leads: readonly number[], voided: number): number[] {
  const size = leads.length;
  const laps = 1 / (1 - power(voided, size));
  return leads.map((_, leader) => {
    let rounds = 0;
    for (let step = 1; step <= size; step++)
      rounds = rounds * voided + leads[(leader + step) % size];
    return rounds * laps;
  });
}
