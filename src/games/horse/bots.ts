import type { Face } from '../../core/faces.js';
import type { BotLevel, Hint } from '../../kits/parts.js';
import type { Bot } from '../../records/play-game.js';
import { evaluateHand } from './hands/evaluate.js';
import { CATEGORIES, type Category } from './hands/hand.js';
import { horseBot } from './odds/horse-advice.js';
import { horseOdds, isSolvable } from './odds/horse-odds.js';
import { bestRank } from './rounds.js';
import type { HorseMove, HorseState } from './types.js';

/** The bot of a level. Only the hard one solves anything. */
export function botAt(level: BotLevel): Bot<HorseState, HorseMove> {
  return { easy: easyBot, normal: normalBot, hard: horseBot }[level];
}

/** The hard bot's move, with its chance of this round's horse wherever that is solved. */
export function hint(state: HorseState): Hint<HorseMove> {
  const move = horseBot(state);
  if (state.turn === null || !isSolvable(state)) return { move, worth: null };
  return { move, worth: { measure: 'horse', value: horseOdds(state).horse[state.turn] } };
}

/** Is content with any pair that leads, and otherwise keeps only its highest dice. */
function easyBot(state: HorseState): HorseMove {
  if (state.rollsUsed === 0) return { type: 'roll' };
  if (leadsWith(state, 'one-pair')) return { type: 'stand' };
  const highest = Math.max(...state.faces);
  return rollKeeping(state, (face) => face === highest);
}

/** Builds on its largest group, and stops when it leads with a hand that is likely to last. */
function normalBot(state: HorseState): HorseMove {
  if (state.rollsUsed === 0) return { type: 'roll' };
  if (leadsWith(state, 'full-house')) return { type: 'stand' };
  const [target] = evaluateHand(state.faces, state.rules).faces;
  return rollKeeping(
    state,
    (face) => face === target || (face === 1 && state.rules.aces === 'wild'),
  );
}

/** Whether the dice on the table are of `category` or better, and beat every hand so far. */
function leadsWith(state: HorseState, category: Category): boolean {
  const hand = evaluateHand(state.faces, state.rules);
  return (
    hand.rank > bestRank(state) && CATEGORIES.indexOf(hand.category) >= CATEGORIES.indexOf(category)
  );
}

/** Keeps the `wanted` dice and any that are locked. If that is all five, it keeps only the locked. */
function rollKeeping(state: HorseState, wanted: (face: Face) => boolean): HorseMove {
  const locked = state.kept.map((kept) => kept && state.rules.lockKept);
  const choice = state.faces.map((face, die) => locked[die] || wanted(face));
  const keep = choice.includes(false) ? choice : locked;
  return keep.includes(true) ? { type: 'roll', keep } : { type: 'roll' };
}
