import { power } from '../../../core/power.js';
import { refuseTooLarge } from '../../../core/rule-error.js';
import { leftOf, type Seat } from '../../../core/seating.js';
import { stillIn } from '../rounds.js';
import type { HorseState } from '../types.js';
import { checkState, horseOdds } from './horse-odds.js';
import { raceOdds, type Race } from './race.js';
import { leadChances } from './roll-off.js';
import { MAX_CONTENDERS } from './solution.js';
import { newRoundOdds } from './solve.js';

/** The most scores that a game may still pass through. */
const MAX_SCORES = 100_000;

/** Under `lockKept` a turn has more ways to go, and a round of more than this is slow to solve. */
const QUICK_WITH_LOCKS = 5;

/**
 * Who is likely to win a game of Horse.
 *
 * @group Odds
 */
export interface HorseGameOdds {
  /** By seat, the chance of being among the winners. Under `'buyer'`, that is of not buying. */
  readonly win: readonly number[];
}

/**
 * Each seat's chance of winning the whole game, if every round is played as {@link horseBot} plays
 * it. Up to 8 players may still be in if none lacks more than 4 horses, or 3 under `'buyer'`. A
 * longer game allows fewer, and two can play to any score.
 *
 * @throws {@link RuleError} `too-large`, with the most players that this score allows; `bad-state`
 * for another game's state.
 * @group Odds
 */
export function horseGameOdds(state: HorseState): HorseGameOdds {
  checkState(state);
  const most = mostContenders(state);
  if (state.turn !== null && stillIn(state, 0).length > most) refuseTooLarge('contenders', most);
  return { win: winChances(state) };
}

/** The `win` of {@link horseGameOdds}, or `null` unless even a first answer takes a second or two. */
export function exactOdds(state: HorseState): readonly number[] | null {
  const quick = state.rules.lockKept ? QUICK_WITH_LOCKS : MAX_CONTENDERS;
  const most = Math.min(mostContenders(state), quick);
  return stillIn(state, 0).length > most ? null : winChances(state);
}

function winChances(state: HorseState): number[] {
  const { horses, rules } = state;
  const win = horses.map((count): number => (count === rules.horsesToWin ? 1 : 0));
  if (state.turn === null) return win;
  const seats = stillIn(state, 0);
  const rounds = Array.from({ length: seats.length + 1 }, (_, size) => newRoundOdds(rules, size));
  const odds = raceOdds({
    lacking: seats.map((seat) => rules.horsesToWin - horses[seat]),
    playsOn: rules.playUntil === 'buyer',
    roundOf: (size) => rounds[size],
    ...underWay(state, seats),
  });
  // Rounding can carry a certainty a hair past 1.
  seats.forEach((seat, place) => (win[seat] = Math.min(odds[place], 1)));
  return win;
}

/** How the roll-off or the round under way can end, for the `seats` that are still in. */
function underWay(state: HorseState, seats: readonly Seat[]): Pick<Race, 'takes' | 'leads'> {
  if (state.leader === null) {
    const leads = leadChances(state);
    return { takes: seats.map(() => 0), leads: seats.map((seat) => leads[seat]) };
  }
  const { horse } = horseOdds(state);
  const next = leftOf(seats.indexOf(state.leader), seats.length);
  return {
    takes: seats.map((seat) => horse[seat]),
    leads: seats.map((_, place) => (place === next ? 1 : 0)),
  };
}

/** The most players for whom the rest is solved, going by the one who lacks most horses. */
function mostContenders({ horses, rules }: HorseState): number {
  // Only under 'buyer' does the game go on with a player who lacks none.
  const counts = rules.horsesToWin - Math.min(...horses) + (rules.playUntil === 'buyer' ? 1 : 0);
  let most = MAX_CONTENDERS;
  while (power(counts, most) > MAX_SCORES) most--;
  return most;
}
