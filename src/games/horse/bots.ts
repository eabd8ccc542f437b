import type { Face } from '../../core/faces.js';
import type { BotLevel, Hint } from '../../kits/parts.js';
import type { Bot } from '../../records/play-game.js';
import { handOf } from './hands/ranking.js';
import { CATEGORIES } from './hands/hand.js';
import { horseBot } from './odds/horse-advice.js';
import { chanceOnTurn } from './odds/horse-odds.js';
import { bestRank } from './rounds.js';
import type { HorseMove, HorseState } from './types.js';

/** The bot of a level. Only the hard one solves anything. */
export function botAt(level: BotLevel): Bot<HorseState, HorseMove> {
  return { easy: easyBot, normal: normalBot, hard: horseBot }[level];
}

/** The hard bot's move, with its chance of this round's horse wherever that is solved. */
export function hint(state: HorseState): Hint<HorseMove> {
  const move = horseBot(state);
  const value = chanceOnTurn(state);
  return { move, worth: value === null ? null : { measure: 'horse', value } };
}

/** Collects 5s and 6s, whether they match or not. */
function easyBot(state: HorseState): HorseMove {
  if (state.rollsUsed === 0) return { type: 'roll' };
  return isContent(state) ? { type: 'stand' } : rollKeeping(state, (face) => face >= 5);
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
  const { faces, rules, hands, contenders } = state;
  const { rank, category } = handOf(faces, rules);
  const isLast = hands.length === contenders.length - 1;
  const strong = CATEGORIES.indexOf(rules.aces === 'wild' ? 'four-of-a-kind' : 'full-house');
  const unbeaten = rules.ties === 'earliest' ? rank > bestRank(state) : rank >= bestRank(state);
  return unbeaten && (isLast || CATEGORIES.indexOf(category) >= strong);
}

/** Keeps the `wanted` dice and any that are locked. If that is all five, it keeps only the locked. */
function rollKeeping(state: HorseState, wanted: (face: Face) => boolean): HorseMove {
  const locked = state.kept.map((kept) => kept && state.rules.lockKept);
  const choice = state.faces.map((face, die) => locked[die] || wanted(face));
  const keep = choice.includes(false) ? choice : locked;
  return keep.includes(true) ? { type: 'roll', keep } : { type: 'roll' };
}
