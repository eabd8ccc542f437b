import { power } from '../../../core/power.js';
import { leftOf, type Seat } from '../../../core/seating.js';
import { seatsToReply } from '../ending.js';
import { neededToBank } from '../moves.js';
import { STEP, type FarkleRules } from '../options.js';
import { penaltyFor } from '../reducer.js';
import type { FarkleState } from '../types.js';
import { cellOf } from './choice-tree.js';
import { turnsOf } from './draw-turn.js';
import { chanceToPass, lastTurnChancesOf, type LastTurnChances } from './last-turn.js';
import { rankMoves, type Plan, type Ranked } from './rank.js';
import { throwsOf } from './throws.js';
import { NO_BANK, Turn } from './turn.js';

/** About what a turn scores at the common tables. */
const TURN_POINTS = 550;

/** The odds grow e-fold with a lead of `SPREAD` times the square root of the points left to play. */
const SPREAD = 15;

/** How many steps of 50 a turn is followed. */
const AHEAD = 100;

/** A last turn is followed further, to pass the leader, but never past this many. */
const FARTHEST = 600;

/** The points and the dice that a bank leaves for the next player to piggyback on. */
interface Offer {
  readonly points: number;
  readonly dice: number;
}

/** Every legal move, by an estimate of the chance to win at a table of any size. */
export function rankByEstimate(state: FarkleState, seat: Seat): Ranked[] {
  return rankMoves(state, seat, (points) => planByEstimate(state, seat, points));
}

function planByEstimate(state: FarkleState, seat: Seat, base: number): Plan {
  const { scores, rules, finisher } = state;
  const chanceWith = estimator(state, seat);
  const needed = neededToBank(state, seat);
  const diceMatter = rules.piggyback && state.opened[leftOf(seat, scores.length)];
  const bank = (steps: number, dice: number): number => {
    const points = base + steps * STEP;
    if (points < needed) return NO_BANK;
    return chanceWith(scores[seat] + points, diceMatter ? { points, dice } : undefined);
  };
  const behind = finisher === null ? 0 : (Math.max(...scores) - scores[seat] - base) / STEP;
  const top = Math.min(AHEAD + Math.max(0, behind), FARTHEST);
  const farkle = chanceWith(scores[seat] - penaltyFor(state, seat));
  const turn = new Turn(throwsOf(rules)).weigh({ farkle, bank, diceMatter, top, ceiling: 1 });
  return { turn, bank, base };
}

/** Gives a seat's chance to win if its turn ends with some score, and perhaps leaves an offer. */
function estimator(state: FarkleState, seat: Seat): (score: number, offer?: Offer) => number {
  const { scores, rules, finisher } = state;
  const lastTurn = lastTurnChancesOf(rules);
  const lastTurnByDice: LastTurnChances[] = [];
  const lastTurnWith = (dice: number): LastTurnChances =>
    (lastTurnByDice[dice] ??= lastTurnChancesOf(rules, dice));
  const next = leftOf(seat, scores.length);
  const rivals = [...scores.keys()].filter((other) => other !== seat);
  const highest = Math.max(...rivals.map((rival) => scores[rival]));
  const replies = seatsToReply(state, finisher ?? seat, seat);

  function afterLastTurn(score: number, offer?: Offer): number {
    let chance = score > highest ? 1 : 0;
    for (const rival of chance > 0 ? replies : []) {
      const lead = (score - scores[rival]) / STEP;
      const afresh = chanceToPass(lastTurn, lead, neededToBank(state, rival) / STEP);
      const byOffer =
        offer && rival === next
          ? chanceToPass(lastTurnWith(offer.dice), lead - offer.points / STEP, 0)
          : 0;
      chance *= 1 - Math.max(afresh, byOffer);
    }
    return chance;
  }

  // The others throw first, which is worth half a turn; but less if they must allow a reply.
  const tempo = TURN_POINTS * (rules.ending === 'at-once' ? 0.5 : 0.4);
  const overtime = TURN_POINTS * (rules.ending === 'at-once' ? 1 : 4);
  const gainFrom = rules.piggyback ? offerGains(rules) : null;
  function beforeTarget(score: number, offer?: Offer): number {
    const left = 2 * rules.target - score - highest + overtime;
    const scale = SPREAD * Math.sqrt(left);
    const gift = offer && gainFrom ? gainFrom(offer) : 0;
    const oddsOf = (rival: Seat): number =>
      growth((scores[rival] + (rival === next ? gift : 0) + tempo - score) / scale);
    return 1 / rivals.reduce((sum, rival) => sum + oddsOf(rival), 1);
  }

  return (score, offer) =>
    finisher !== null || score >= rules.target
      ? afterLastTurn(score, offer)
      : beforeTarget(score, offer);
}

/** Gives how many more points a turn can expect from an offer than from starting afresh, if any. */
function offerGains(rules: FarkleRules): (offer: Offer) => number {
  const turns = turnsOf(rules, rules.minimum);
  const afresh = turns.worthOfThrow(cellOf(0, rules.dice));
  return ({ points, dice }) =>
    Math.max(0, turns.worthOfThrow(cellOf(points / STEP, dice)) - afresh);
}

/** Close to `Math.exp`, whose last digits differ between engines and could change a bot's move. */
function growth(exponent: number): number {
  const part = exponent / 16;
  return power(part + Math.sqrt(1 + part * part), 16);
}
