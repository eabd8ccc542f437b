import { refuse } from '../../../core/rule-error.js';
import { leftOf, rightOf, type Seat } from '../../../core/seating.js';
import type { AcesState } from '../types.js';
import { checkGame } from '../../../core/check-game.js';
import { power } from '../../../core/power.js';

/**
 * How a game of Aces is likely to end.
 *
 * @group Odds
 */
export interface AcesOdds {
  /** By seat, the chance of being among the winners. */
  readonly win: readonly number[];
  /** How many throws are still to come, on average. */
  readonly expectedThrows: number;
}

/** The dice that one seat holds now. Each has the same future, so one is followed for all. */
interface Pile {
  readonly count: number;
  /** By seat, the chance that the die is there. */
  readonly at: Float64Array;
  /** The chance that it is in the centre. */
  gone: number;
  /** The chance that the whole pile is in the centre, but for that die. */
  restGone: number;
  /** The same for every die on the table. It stays 0 unless a lone die ends the game. */
  othersGone: number;
}

/** After this many laps of the table, the chance that any of 80 dice is left is below 1e-14. */
const LAPS = 205;

/**
 * Each seat's chance of winning at Aces, and how long the game will last. Once it is over, the
 * winners have 1 and the losers 0.
 *
 * @throws {@link RuleError} `unsupported` under `keepRolling`; `bad-state` for another game's state.
 * @group Odds
 */
export function acesOdds(state: AcesState): AcesOdds {
  checkGame('aces', state);
  const { dice, turn, result, rules } = state;
  if (rules.keepRolling) {
    const message = 'There are no exact odds with keepRolling. Simulate the game with playGame.';
    refuse('unsupported', { feature: 'keepRolling' }, message, 'aces.keep-rolling');
  }
  if (turn === null) {
    return {
      win: dice.map((_, seat) => Number(result?.winners.includes(seat))),
      expectedThrows: 0,
    };
  }
  const { last, throws } = followDice([...dice], turn, rules.ending === 'last-die-loses');
  const wins = rules.ending === 'last-ace-wins';
  return { win: last.map((chance) => (wins ? chance : 1 - chance)), expectedThrows: throws };
}

/**
 * By seat, the chance of having the last die. If every seat takes a turn, even with nothing to
 * throw, no die affects another, so the chance that all are gone is a product over single dice.
 */
function followDice(
  dice: readonly number[],
  seat: Seat,
  endsOnLoneDie: boolean,
): { last: number[]; throws: number } {
  const size = dice.length;
  const piles = dice.map(pileOf).filter((pile) => pile.count > 0);
  const last = dice.map(() => 0);
  let throws = 0;
  let allGone = 0;

  for (let step = 0; step < LAPS * size; step++, seat = leftOf(seat, size)) {
    let emptyHanded = 1;
    let loneDie = 0;
    let nowGone = 1;
    for (const pile of piles) {
      emptyHanded *= power(1 - pile.at[seat], pile.count);
      loneDie += pile.count * pile.at[seat] * pile.othersGone;
      throwDie(pile, seat);
      nowGone *= pile.gone * pile.restGone;
    }
    // Where a lone die ends the game, it is never thrown, and so never shows a 1.
    throws += 1 - emptyHanded - loneDie;
    last[seat] += nowGone - allGone - loneDie / 6;
    allGone = nowGone;
    if (endsOnLoneDie) creditLoneDice(piles, last);
  }
  return { last, throws };
}

function pileOf(count: number, seat: Seat, dice: readonly number[]): Pile {
  const at = new Float64Array(dice.length);
  at[seat] = 1;
  return { count, at, gone: 0, restGone: 0, othersGone: 0 };
}

/** If the die is with `seat`, one face sends it to the centre, one left and one right. */
function throwDie(pile: Pile, seat: Seat): void {
  const { at } = pile;
  const oneFace = at[seat] / 6;
  at[seat] /= 2;
  at[leftOf(seat, at.length)] += oneFace;
  at[rightOf(seat, at.length)] += oneFace;
  pile.gone += oneFace;
  pile.restGone = power(pile.gone, pile.count - 1);
}

/** Adds to `last` the chance that the latest throw left just one die, wherever that now lies. */
function creditLoneDice(piles: readonly Pile[], last: number[]): void {
  for (const pile of piles) {
    let othersGone = pile.restGone;
    for (const other of piles) if (other !== pile) othersGone *= other.gone * other.restGone;
    const justLeft = pile.count * (othersGone - pile.othersGone);
    for (let seat = 0; seat < last.length; seat++) last[seat] += justLeft * pile.at[seat];
    pile.othersGone = othersGone;
  }
}
