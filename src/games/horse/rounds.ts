import { countOf } from '../../core/faces.js';
import { resultOf } from '../../core/game.js';
import type { HorseRuleId } from './rule-id.js';
import { leftOf, seatsFrom, type Seat } from '../../core/seating.js';
import { evaluateHand } from './hands/evaluate.js';
import { firstRoundOf } from './options.js';
import { bestSeats, MAX_ROLLS, type Table } from './table.js';
import type { HorseEvent, HorseState } from './types.js';

/** Those who still lack horses, going left from `first`. */
export function stillIn({ horses, rules }: HorseState, first: Seat): Seat[] {
  return seatsFrom(first, horses.length, (seat) => horses[seat] < rules.horsesToWin);
}

/** Whether enough players have their horses: one of them, or all but the buyer. */
export function isDecided({ horses, rules }: HorseState): boolean {
  return (
    countOf(horses, rules.horsesToWin) >= (rules.playUntil === 'buyer' ? horses.length - 1 : 1)
  );
}

/** Those who hold the best of the hands made so far, in order of play. */
export function bestHolders({ hands, rules }: HorseState): Seat[] {
  return bestSeats(hands, ({ faces }) => evaluateHand(faces, rules).rank);
}

/** The rank of the best hand made so far, or -1 before the first. */
export function bestRank({ hands, rules }: HorseState): number {
  return hands.reduce((best, { faces }) => Math.max(best, evaluateHand(faces, rules).rank), -1);
}

/** Whether a round has begun, and nobody has rolled in it yet. */
export function opensRound({ phase, hands, rollsUsed }: HorseState): boolean {
  return phase === 'round' && hands.length === 0 && rollsUsed === 0;
}

/** The rule by which the game ends. */
export function endRuleOf(state: HorseState): HorseRuleId {
  return state.rules.playUntil === 'buyer' ? 'horse.buyer' : 'horse.win';
}

/** Clears the table for `contenders`, the first of whom is to play. */
export function begin(table: Table, phase: Table['phase'], contenders: readonly Seat[]): void {
  table.phase = phase;
  table.contenders = contenders;
  table.turn = phase === 'over' ? null : contenders[0];
  table.rollLimit = MAX_ROLLS;
  table.hands = [];
}

/** Starts the next round. It is led by `first`, or the next on their left who is still in. */
export function startRound(table: Table, first: Seat, events?: HorseEvent[]): void {
  begin(table, 'round', stillIn(table, first));
  const leader = (table.leader = table.contenders[0]);
  const isFirst = table.round === 0;
  const round = (table.round = isFirst ? firstRoundOf(table.rules) : table.round + 1);
  const rule = isFirst ? 'horse.roll-off' : 'horse.next-leader';
  events?.push({ type: 'round-started', rule, round, leader });
}

/** When all have played, the best hand takes a horse, and a tie goes by the table's rule. */
export function endRound(table: Table, events?: HorseEvent[]): void {
  const { hands, rules } = table;
  const best = bestHolders(table);
  const tie = best.length > 1;
  const winner = !tie || rules.ties === 'earliest' ? best[0] : null;
  table.lastRound = { hands, playoff: table.phase === 'playoff', winner, tied: tie ? best : [] };

  if (tie) events?.push({ type: 'tied', rule: 'horse.ties', seats: best, then: rules.ties });
  if (winner !== null) awardHorse(table, winner, events);

  if (tie && rules.ties === 'playoff') begin(table, 'playoff', best);
  else if (isDecided(table)) endGame(table, events);
  else startRound(table, leftOf(table.leader ?? 0, table.players.length), events);
}

function awardHorse(table: Table, seat: Seat, events?: HorseEvent[]): void {
  const { rules } = table;
  const bySeat = table.horses.slice();
  const horses = ++bySeat[seat];
  table.horses = bySeat;
  if (!events) return;

  const hand = evaluateHand(table.hands[table.contenders.indexOf(seat)].faces, rules);
  events.push({ type: 'horse-won', rule: 'horse.horse', seat, hand, horses });
  if (rules.playUntil === 'buyer' && horses === rules.horsesToWin) {
    events.push({ type: 'safe', rule: 'horse.buyer', seat });
  }
}

function endGame(table: Table, events?: HorseEvent[]): void {
  const { horses, rules } = table;
  begin(table, 'over', []);
  table.result = resultOf(horses.length, (seat) => horses[seat] === rules.horsesToWin);
  events?.push({ type: 'game-over', rule: endRuleOf(table), ...table.result });
}
