import { power } from '../../../core/power.js';
import { refuseTooLarge } from '../../../core/rule-error.js';
import type { Seat } from '../../../core/seating.js';
import type { HorseRules } from '../options.js';
import { stillIn } from '../rounds.js';
import type { HorseState } from '../types.js';
import { checkState, horseOdds } from './horse-odds.js';
import { MAX_SCORES, raceOdds } from './race.js';
import { afterRollOff } from './roll-off.js';
import { MAX_CONTENDERS } from './solution.js';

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

/** Whether even a first exact answer takes no more than a second or two. */
export function isQuick(state: HorseState): boolean {
  return stillIn(state, 0).length <= Math.min(mostContenders(state), quickRound(state.rules));
}

/** The most players whose round is quick to solve. */
export function quickRound({ lockKept }: HorseRules): number {
  return lockKept ? QUICK_WITH_LOCKS : MAX_CONTENDERS;
}

/** By seat, the chance of winning the game, if those of taking this round's horse are `takes`. */
export function winChancesGiven(state: HorseState, takes: readonly number[]): number[] {
  return winChancesFrom(state, state.leader ?? 0, takes);
}

function winChances(state: HorseState): readonly number[] {
  if (state.turn === null)
    return state.horses.map((won) => Number(won === state.rules.horsesToWin));
  if (state.leader !== null) return winChancesGiven(state, horseOdds(state).horse);
  return afterRollOff(state, (leader) => winChancesFrom(state, leader));
}

function winChancesFrom(state: HorseState, leader: Seat, takes?: readonly number[]): number[] {
  const { horses, rules } = state;
  const seats = stillIn(state, leader);
  const score = seats.map((seat) => rules.horsesToWin - horses[seat]);
  const odds = raceOdds(rules, score, takes && seats.map((seat) => takes[seat]));
  // Those who are no longer in are safe. Rounding can carry a certainty a hair past 1.
  const win = horses.map(() => 1);
  seats.forEach((seat, place) => (win[seat] = Math.min(odds[place], 1)));
  return win;
}

/** The most players for whom the rest is solved, going by the one who lacks most horses. */
function mostContenders({ horses, rules }: HorseState): number {
  // Only under 'buyer' does the game go on with a player who lacks none.
  const counts = rules.horsesToWin - Math.min(...horses) + (rules.playUntil === 'buyer' ? 1 : 0);
  let most = MAX_CONTENDERS;
  while (power(counts, most) > MAX_SCORES) most--;
  return most;
}
