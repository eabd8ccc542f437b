import { power } from '../../../core/power.js';
import { total } from '../../../core/seating.js';
import type { HorseRules } from '../options.js';
import type { Solution } from './solution.js';
import { newRoundOdds, solve } from './solve.js';

// The rest of a game, round by round. Every list has a place for each player who is still in, in
// order of play from the round's leader. A score says how many horses each of them lacks.

/** The most scores that a game may still pass through, and that are remembered. */
export const MAX_SCORES = 100_000;

/** Nobody lacks this many horses. */
const BASE = 101;

/** Who is to win from each score, under one set of rules. */
interface Race {
  readonly rules: HorseRules;
  readonly solution: Solution;
  /** The odds that have been worked out, by `keyOf` the score. */
  readonly known: Map<number, readonly number[]>;
}

/** One game is asked about again and again, so its race is kept until other rules are used. */
let latest: Race | undefined;

/**
 * By place, the chance of having all its horses when the game ends.
 *
 * @param takes - By place, the chance of the horse, if a round is under way.
 */
export function raceOdds(
  rules: HorseRules,
  score: readonly number[],
  takes = newRoundOdds(rules, score.length),
): number[] {
  const solution = solve(rules, score.length);
  if (latest?.solution !== solution || latest.rules.playUntil !== rules.playUntil) {
    latest = { rules, solution, known: new Map() };
  }
  const win = oddsIfTaken(latest, score, takes);
  addTurned(win, untaken(latest, takes), oddsAt(latest, turned(score, 1)), 1);
  if (latest.known.size > MAX_SCORES) latest.known.clear();
  return win;
}

/**
 * The odds as a round begins. A void round passes the lead on, and that can go round the table any
 * number of times, so a score is solved for every leader at once, as a geometric series.
 */
function oddsAt(race: Race, score: readonly number[]): readonly number[] {
  const size = score.length;
  const known = size === 1 ? [0] : race.known.get(keyOf(score));
  if (known) return known;

  const takes = newRoundOdds(race.rules, size);
  const voided = untaken(race, takes);
  const scores = voided > 0 ? score.map((_, leader) => turned(score, leader)) : [score];
  const ifTaken = scores.map((led) => oddsIfTaken(race, led, takes));
  const odds = scores.map((led, leader) => {
    const win = score.map(() => 0);
    for (let passes = 0; passes < scores.length; passes++) {
      const rounds = power(voided, passes) / (1 - power(voided, size));
      addTurned(win, rounds, ifTaken[(leader + passes) % size], passes);
    }
    race.known.set(keyOf(led), win);
    return win;
  });
  return odds[0];
}

/** The part of the odds in which somebody takes the round's horse. The lead then moves one place. */
function oddsIfTaken(race: Race, score: readonly number[], takes: readonly number[]): number[] {
  const size = score.length;
  const win = score.map(() => 0);
  for (let winner = 0; winner < size; winner++) {
    const finishes = score[winner] === 1;
    if (finishes) win[winner] += takes[winner];
    if (finishes && race.rules.playUntil === 'winner') continue;
    const places: number[] = [];
    for (let step = 1; step <= size; step++) {
      if (!finishes || step % size !== winner) places.push(step % size);
    }
    const next = places.map((place) => score[place] - (place === winner ? 1 : 0));
    oddsAt(race, next).forEach((chance, at) => (win[places[at]] += takes[winner] * chance));
  }
  return win;
}

/** The chance that a round is void. Rounding must not make it negative. */
function untaken({ solution }: Race, takes: readonly number[]): number {
  return solution.voiding ? Math.max(0, 1 - total(takes)) : 0;
}

/** The score as it is listed once the lead has moved some `places`. */
function turned(score: readonly number[], places: number): number[] {
  return score.map((_, place) => score[(place + places) % score.length]);
}

/** Adds a `share` of the `odds` of a score that was turned by some `places`. */
function addTurned(win: number[], share: number, odds: readonly number[], places: number): void {
  for (let at = 0; at < win.length; at++) win[(at + places) % win.length] += share * odds[at];
}

/** No digit is 0, so scores of different lengths differ too. */
function keyOf(score: readonly number[]): number {
  return score.reduce((key, lacking) => key * BASE + lacking, 0);
}
