import { power } from '../../../core/power.js';
import type { Seat } from '../../../core/seating.js';
import { seatsToReply } from '../ending.js';
import { neededToBank } from '../moves.js';
import { STEP } from '../options.js';
import { penaltyFor } from '../reducer.js';
import type { FarkleState } from '../types.js';
import { chanceToPass, lastTurnChancesOf } from './last-turn.js';
import { rankMoves, type Ranked } from './rank.js';
import { throwsOf } from './throws.js';
import { NO_BANK, Turn } from './turn.js';

/** About what a turn scores at the common tables. */
const TURN_POINTS = 550;

/** A lead of this many times the root of the points left to play multiplies the odds by e. */
const SPREAD = 15;

/** How many steps of 50 are looked ahead: as a rule, and at most to catch a leader in a last turn. */
const AHEAD = 100;
const FARTHEST = 600;

/** Every legal move, by an estimate of the chance to win at a table of any size. */
export function rankByEstimate(state: FarkleState, seat: Seat): Ranked[] {
  const { scores, rules, finisher, turnPoints: base } = state;
  const chanceWith = estimator(state, seat);
  const needed = neededToBank(state, seat);
  const bank = (steps: number): number => {
    const points = base + steps * STEP;
    return points < needed ? NO_BANK : chanceWith(scores[seat] + points);
  };
  const behind = finisher === null ? 0 : (Math.max(...scores) - scores[seat] - base) / STEP;
  const top = Math.min(AHEAD + Math.max(0, behind), FARTHEST);
  const farkle = chanceWith(scores[seat] - penaltyFor(state, seat));
  const turn = new Turn(throwsOf(rules)).weigh({ farkle, bank, top, ceiling: 1 });
  return rankMoves(state, seat, { turn, bank, base });
}

/** Gives a seat's chance to win if its turn ends with some score. */
function estimator(state: FarkleState, seat: Seat): (score: number) => number {
  const { scores, rules, finisher } = state;
  const lastTurn = lastTurnChancesOf(rules);
  const rivals = scores.filter((_, other) => other !== seat);
  const highest = Math.max(...rivals);
  const replies = seatsToReply(state, finisher ?? seat, seat);

  function afterLastTurn(score: number): number {
    let chance = score > highest ? 1 : 0;
    for (const rival of chance > 0 ? replies : []) {
      const needed = neededToBank(state, rival) / STEP;
      chance *= 1 - chanceToPass(lastTurn, (score - scores[rival]) / STEP, needed);
    }
    return chance;
  }

  // The others throw first, which is worth half a turn; but less if they must allow a reply.
  const tempo = TURN_POINTS * (rules.ending === 'at-once' ? 0.5 : 0.4);
  const overtime = TURN_POINTS * (rules.ending === 'at-once' ? 1 : 4);
  function inRace(score: number): number {
    const left = 2 * rules.target - score - highest + overtime;
    const scale = SPREAD * Math.sqrt(left);
    return 1 / rivals.reduce((sum, rival) => sum + growth((rival + tempo - score) / scale), 1);
  }

  return (score) =>
    finisher !== null || score >= rules.target ? afterLastTurn(score) : inRace(score);
}

/** Close to `Math.exp`, whose last digits differ between engines and could change a bot's move. */
function growth(exponent: number): number {
  const part = exponent / 16;
  return power(part + Math.sqrt(1 + part * part), 16);
}
