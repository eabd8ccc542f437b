import type { Refusal } from '../../core/refusal.js';
import { buildKit } from '../../kits/build-kit.js';
import type { ResumableKit } from '../../kits/kit.js';
import { botAt } from './bots.js';
import { carryOn } from './carry-on.js';
import { horse } from './horse.js';
import { narrator } from './narrator.js';
import { notation } from './notation.js';
import { advice } from './odds/hints.js';
import { odds } from './odds/kit-odds.js';
import {
  firstRoundOf,
  HORSE_OPTIONS,
  HORSE_PLAYERS,
  HORSE_PRESETS,
  type HorseOptions,
} from './options.js';
import { opensRound } from './rounds.js';
import { HORSE_RULES, type HorseRuleId } from './rule-id.js';
import type { HorseAction, HorseEvent, HorseMove, HorseState } from './types.js';
import { view } from './view.js';
import { WORDS } from './words/index.js';

/**
 * Horse with its words, notation, bots and odds. The preset `buyer` plays for who buys, and
 * `barDice` and `pokerDice` are those games.
 *
 * @group Horse
 */
export const horseKit: ResumableKit<
  HorseOptions,
  HorseState,
  HorseMove,
  HorseAction,
  HorseEvent,
  'buyer' | 'barDice' | 'pokerDice'
> = /* @__PURE__ */ buildKit({
  game: horse,
  players: HORSE_PLAYERS,
  options: HORSE_OPTIONS,
  presets: HORSE_PRESETS,
  rules: HORSE_RULES,
  events: {
    'rolled-off': { seat: 'number', face: 'number' },
    'round-started': { round: 'number', leader: 'number' },
    rolled: { seat: 'number', faces: 'numbers', kept: 'list' },
    'hand-made': { seat: 'number', hand: 'object', rolls: 'number' },
    'limit-set': { seat: 'number', rolls: 'number' },
    tied: {
      seats: 'numbers',
      then: ['roll-off', 'playoff', 'earliest', 'no-horse', 'fewest-rolls'],
    },
    'horse-won': { seat: 'number', hand: 'object', horses: 'number' },
    safe: { seat: 'number' },
    'game-over': { winners: 'numbers', losers: 'numbers' },
  },
  words: WORDS,
  narrator,
  notation,
  view,
  bot: botAt,
  advice,
  odds,
  carryOn,
  overlooked,
});

/** The rule that explains the turn, where the plain order of play does not. */
function overlooked(state: HorseState, { code, details }: Refusal): HorseRuleId | null {
  if (code !== 'out-of-turn') return null;
  if (state.horses[details.seat] === state.rules.horsesToWin) return 'horse.buyer';
  if (state.phase === 'playoff') return 'horse.ties';
  if (state.phase === 'roll-off')
    return state.contenders.includes(details.seat) ? null : 'horse.roll-off';
  return opensRound(state) && state.round > firstRoundOf(state.rules) ? 'horse.rotation' : null;
}
