import type { Face } from '../../core/faces.js';
import type { BotLevel } from '../../kits/parts.js';
import type { Bot } from '../../records/play-game.js';
import { handOf } from './hands/ranking.js';
import { CATEGORIES } from './hands/hand.js';
import { horseBot } from './odds/horse-advice.js';
import { bestStrength } from './rounds.js';
import { strengthOf } from './ties.js';
import type { HorseMove, HorseState } from './types.js';

/** The bot of a level. Only the hard one solves anything. */
export function botAt(level: BotLevel): Bot<HorseState, HorseMove> {
  return { easy: easyBot, normal: normalBot, hard: horseBot }[level];
}

/** Collects 5s and 6s, whether they match or not, and aces where a hand needs one. */
function easyBot(state: HorseState): HorseMove {
  if (state.rollsUsed === 0) return { type: 'roll' };
  if (isContent(state)) return { type: 'stand' };
  return rollKeeping(state, (face) => face >= 5 || (state.rules.needsAce && face === 1));
}

/** Builds on its largest group, and keeps wild aces. */
function normalBot(state: HorseState): HorseMove {
  if (state.rollsUsed === 0) return { type: 'roll' };
  if (isContent(state)) return { type: 'stand' };
  const [target] = handOf(state.faces, state.rules).faces;
  const wild = state.rules.aces === 'wild';
  return rollKeeping(state, (face) => face === target || (wild && face === 1));
}

/** Whether the dice are not beaten, and either nobody follows or they are likely to last. */
function isContent(state: HorseState): boolean {
  const { faces, rollsUsed, rules, hands, contenders } = state;
  const { rank, category } = handOf(faces, rules);
  const lead = strengthOf(rank, rollsUsed, rules) - bestStrength(state);
  if (rules.ties === 'earliest' ? lead <= 0 : lead < 0) return false;
  const isLast = hands.length === contenders.length - 1;
  const strong = CATEGORIES.indexOf(rules.aces === 'wild' ? 'four-of-a-kind' : 'straight');
  return isLast || CATEGORIES.indexOf(category) >= strong;
}

/** Keeps the `wanted` dice and any that are locked. If the rules forbid that, it keeps only the locked. */
function rollKeeping(state: HorseState, wanted: (face: Face) => boolean): HorseMove {
  const { faces, rules } = state;
  const locked = state.kept.map((kept) => kept && rules.lockKept);
  const choice = faces.map((face, die) => locked[die] || wanted(face));
  const isAllowed = choice.includes(false) && (!rules.needsAce || faces.includes(1));
  const keep = isAllowed ? choice : locked;
  return keep.includes(true) ? { type: 'roll', keep } : { type: 'roll' };
}
