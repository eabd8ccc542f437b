import { countOf } from '../../core/faces.js';
import { resultOf } from '../../core/game.js';
import type { HorseRuleId } from './rule-id.js';
import { leftOf, seatsFrom, type Seat } from '../../core/seating.js';
import { handOf } from './hands/ranking.js';
import { firstRoundOf, type HorseRules } from './options.js';
import { bestSeats } from './best-seats.js';
import type { Draft } from './draft.js';
import { playsOff, strengthOf } from './ties.js';
import type { HorseEvent, HorseState, PlayedHand } from './types.js';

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

/** Those who hold the strongest of the hands made so far, in order of play. */
export function bestHolders({ hands, rules }: HorseState): Seat[] {
  return bestSeats(hands, (hand) => strengthOfHand(hand, rules));
}

/** The hand to beat: the first of the strongest so far. */
export function bestHand(state: HorseState): PlayedHand | undefined {
  const [holder] = bestHolders(state);
  return state.hands.find(({ seat }) => seat === holder);
}

/** The strength of the best hand made so far, or -1 before the first. */
export function bestStrength({ hands, rules }: HorseState): number {
  return hands.reduce((best, hand) => Math.max(best, strengthOfHand(hand, rules)), -1);
}

function strengthOfHand({ faces, rolls }: PlayedHand, rules: HorseRules): number {
  return strengthOf(handOf(faces, rules).rank, rolls, rules);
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
export function openPhase(draft: Draft, phase: Draft['phase'], contenders: readonly Seat[]): void {
  draft.phase = phase;
  draft.contenders = contenders;
  draft.turn = phase === 'over' ? null : contenders[0];
  draft.rollLimit = draft.rules.maxRolls;
  draft.hands = [];
}

/** Starts the next round. It is led by `first`, or the next on their left who is still in. */
export function startRound(draft: Draft, first: Seat, events?: HorseEvent[]): void {
  openPhase(draft, 'round', stillIn(draft, first));
  const leader = (draft.leader = draft.contenders[0]);
  const isFirst = draft.round === 0;
  const round = (draft.round = isFirst ? firstRoundOf(draft.rules) : draft.round + 1);
  const rule = isFirst ? 'horse.roll-off' : 'horse.next-leader';
  events?.push({ type: 'round-started', rule, round, leader });
}

/** When all have played, the best hand takes a horse, and a tie goes by the table's rule. */
export function endRound(draft: Draft, events?: HorseEvent[]): void {
  const { hands, rules } = draft;
  const best = bestHolders(draft);
  const winner = best.length === 1 || rules.ties === 'earliest' ? best[0] : null;
  const playoff = best.length > 1 && playsOff(rules);
  // Equal hands are told as a tie, also where the rolls that they took then decide.
  const equal =
    rules.ties === 'fewest-rolls'
      ? bestSeats(hands, ({ faces }) => handOf(faces, rules).rank)
      : best;
  const tied = equal.length > 1 ? equal : [];
  draft.lastRound = { hands, playoff: draft.phase === 'playoff', winner, tied };

  if (tied.length > best.length) {
    events?.push({ type: 'tied', rule: 'horse.fewest-rolls', seats: tied, then: 'fewest-rolls' });
  }
  if (best.length > 1) {
    events?.push({
      type: 'tied',
      rule: 'horse.ties',
      seats: best,
      then: playoff ? 'playoff' : rules.ties,
    });
  }
  if (winner !== null) awardHorse(draft, winner, events);

  if (playoff) openPhase(draft, 'playoff', best);
  else if (isDecided(draft)) endGame(draft, events);
  else startRound(draft, leftOf(draft.leader ?? 0, draft.players.length), events);
}

function awardHorse(draft: Draft, seat: Seat, events?: HorseEvent[]): void {
  const { rules } = draft;
  const bySeat = draft.horses.slice();
  const horses = ++bySeat[seat];
  draft.horses = bySeat;
  if (!events) return;

  const hand = handOf(draft.hands[draft.contenders.indexOf(seat)].faces, rules);
  events.push({ type: 'horse-won', rule: 'horse.horse', seat, hand, horses });
  if (rules.playUntil === 'buyer' && horses === rules.horsesToWin) {
    events.push({ type: 'safe', rule: 'horse.buyer', seat });
  }
}

function endGame(draft: Draft, events?: HorseEvent[]): void {
  const { horses, rules } = draft;
  openPhase(draft, 'over', []);
  draft.result = resultOf(horses.length, (seat) => horses[seat] === rules.horsesToWin);
  events?.push({ type: 'game-over', rule: endRuleOf(draft), ...draft.result });
}
