import { power } from '../../../core/power.js';
import { leftOf, seatsFrom, total, type Seat } from '../../../core/seating.js';

// The rest of a game, round by round. Its seats are those of the players who are still in.

/** What the rest of a game depends on. */
export interface Race {
  /** By seat, the horses that are still needed. */
  readonly lacking: readonly number[];
  /** Whether the others play on when one has all their horses, until only the buyer is left. */
  readonly playsOn: boolean;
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
  readonly leads: ArrayLike<number>;
}

/** Notes the `chance` that `winner` takes the next horse, and that the lead then goes to `lead`. */
type Award = (winner: Seat, lead: Seat, chance: number) => void;

/** By seat, the chance of having all its horses when the game ends. */
export function raceOdds(race: Race): number[] {
  const size = race.lacking.length;
  // A score is numbered with a digit for each seat: the horses that it has won since now. A round
  // only raises that number, so one pass in ascending order meets each score after all that lead to it.
  const bases = race.lacking.map((count) => (race.playsOn ? count + 1 : count));
  const units = bases.map((_, seat) => product(bases.slice(0, seat)));
  const scoreCount = product(bases);
  const reach = new Float64Array(scoreCount * size);
  const win = bases.map(() => 0);

  for (let number = 0; number < scoreCount; number++) {
    const lacking = race.lacking.map(
      (count, seat) => count - (Math.floor(number / units[seat]) % bases[seat]),
    );
    const award: Award = (winner, lead, chance) => {
      const finishes = lacking[winner] === 1;
      if (finishes) win[winner] += chance;
      if (!finishes || race.playsOn) reach[(number + units[winner]) * size + lead] += chance;
    };
    if (number === 0) reach.set(endRoundUnderWay(race, award));
    playRound({ lacking, leads: reach.subarray(number * size, (number + 1) * size) }, race, award);
  }
  return win;
}

function product(factors: readonly number[]): number {
  return factors.reduce((all, factor) => all * factor, 1);
}

/** Awards the horse that is being played for, and gives the leads for when nobody takes it. */
function endRoundUnderWay({ takes, leads }: Race, award: Award): number[] {
  for (const [winner, taken] of takes.entries()) {
    for (const [lead, chance] of leads.entries()) award(winner, lead, taken * chance);
  }
  return leads.map((chance) => chance * untaken(takes));
}

/** Passes the chance of a score on to those with one more horse. */
function playRound(score: Score, { roundOf }: Race, award: Award): void {
  const { lacking } = score;
  const seats = seatsFrom(0, lacking.length, (seat) => lacking[seat] > 0);
  const size = seats.length;
  if (size < 2) return;
  const byPlace = roundOf(size);
  roundsLed(leadsOfThoseIn(score, size), untaken(byPlace)).forEach((rounds, leader) => {
    const lead = leftOf(seats[leader], lacking.length);
    for (let place = 0; rounds > 0 && place < size; place++) {
      award(seats[(leader + place) % size], lead, rounds * byPlace[place]);
    }
  });
}

/** The chance that a round is void. Rounding must not make it negative. */
function untaken(chances: readonly number[]): number {
  return Math.max(0, 1 - total(chances));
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
