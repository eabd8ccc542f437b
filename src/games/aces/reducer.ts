import type { CheckedMove } from '../../core/define-game.js';
import { countOf, type Face } from '../../core/faces.js';
import { resultOf, type GameResult } from '../../core/game.js';
import { checkTurn } from '../../core/moves.js';
import type { AcesRuleId } from './rule-id.js';
import { leftOf, rightOf, total, type Seat } from '../../core/seating.js';
import { deal, diceAtEnd, type AcesEnding } from './options.js';
import type { AcesEvent, AcesMove, AcesState } from './types.js';

const ENDING_RULES: Readonly<Record<AcesEnding, AcesRuleId>> = {
  'last-ace-wins': 'aces.last-ace',
  'last-ace-loses': 'aces.last-ace-loses',
  'last-die-loses': 'aces.last-die-loses',
};

/** Checks the options and deals the dice. */
export function start(options: unknown): AcesState {
  const { players, rules, dice } = deal(options);
  return {
    game: 'aces',
    format: 1,
    players,
    rules,
    actionCount: 0,
    turn: firstWithDice(dice, rules.first),
    result: null,
    dice,
    centre: rules.startingCentre ?? 0,
    lastThrow: null,
  };
}

/** On your turn you throw all your dice. */
export function checkMove(state: AcesState, move: AcesMove): CheckedMove {
  const seat = checkTurn(state, move, 'aces.direction', ENDING_RULES[state.rules.ending]);
  return { seat, dice: state.dice[seat], rule: 'aces.throw' };
}

/** Sends 1s to the centre, 2s to the left, 5s to the right. Then the turn passes. */
export function apply(
  state: AcesState,
  seat: Seat,
  _move: AcesMove,
  faces: readonly Face[],
  events?: AcesEvent[],
): AcesState {
  const { players, rules } = state;
  const left = leftOf(seat, players.length);
  const right = rightOf(seat, players.length);
  const ones = countOf(faces, 1);
  const twos = countOf(faces, 2);
  const fives = countOf(faces, 5);

  const dice = state.dice.slice();
  dice[seat] -= ones + twos + fives;
  dice[left] += twos;
  dice[right] += fives;

  if (events) {
    const last = state.lastThrow;
    // With fewer dice than in their own last throw, the player must have sent some away.
    const again = rules.keepRolling && last?.seat === seat && last.faces.length > faces.length;
    events.push({
      type: 'rolled',
      rule: again ? 'aces.keep-rolling' : 'aces.throw',
      seat,
      faces,
      thrown: faces,
    });
    if (ones)
      events.push({ type: 'dice-moved', rule: 'aces.ones', seat, to: 'centre', count: ones });
    if (twos) events.push({ type: 'dice-moved', rule: 'aces.twos', seat, to: left, count: twos });
    if (fives)
      events.push({ type: 'dice-moved', rule: 'aces.fives', seat, to: right, count: fives });
  }

  let turn: Seat | null = null;
  let result: GameResult | null = null;
  if (total(dice) <= diceAtEnd(rules.ending)) {
    result = finalResult(rules.ending, dice, seat, ones, events);
  } else if (rules.keepRolling && dice[seat] > 0 && dice[seat] < faces.length) {
    turn = seat;
  } else {
    turn = firstWithDice(dice, left, events);
  }

  // A literal, because spreading the old state is several times slower.
  return {
    game: 'aces',
    format: 1,
    players,
    rules,
    actionCount: state.actionCount + 1,
    turn,
    result,
    dice,
    centre: state.centre + ones,
    lastThrow: { seat, faces },
  };
}

/** Goes left from `seat`, passing over those with no dice. */
function firstWithDice(dice: readonly number[], seat: Seat, events?: AcesEvent[]): Seat {
  if (dice[seat] !== 0) return seat;
  events?.push({ type: 'skipped', rule: 'aces.skip', seat });
  return firstWithDice(dice, leftOf(seat, dice.length), events);
}

/** The ending singles out one player: whoever holds the only die left, or else threw the last 1. */
function finalResult(
  ending: AcesEnding,
  dice: readonly number[],
  thrower: Seat,
  ones: number,
  events?: AcesEvent[],
): GameResult {
  const holder = dice.indexOf(1);
  const last = holder < 0 ? thrower : holder;
  const result = resultOf(dice.length, (seat) => (seat === last) === (ending === 'last-ace-wins'));
  const rule = holder < 0 && ones > 1 ? 'aces.last-together' : ENDING_RULES[ending];
  events?.push({ type: 'game-over', rule, ...result });
  return result;
}
