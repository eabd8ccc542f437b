import type { Refusal } from '../../core/refusal.js';
import { buildKit } from '../../kits/build-kit.js';
import type { ResumableKit } from '../../kits/kit.js';
import { aces } from './aces.js';
import { carryOn } from './carry-on.js';
import { narrator } from './narrator.js';
import { notation } from './notation.js';
import { odds } from './odds/kit-odds.js';
import { ACES_OPTIONS, ACES_PLAYERS, type AcesOptions } from './options.js';
import { ACES_RULES, type AcesRuleId } from './rule-id.js';
import type { AcesAction, AcesEvent, AcesMove, AcesState } from './types.js';
import { WORDS } from './words/index.js';

/**
 * Aces with its words, notation and odds. The odds are exact, but for under `keepRolling`. The presets
 * are `children` and `reversed`.
 *
 * @group Aces
 */
export const acesKit: ResumableKit<
  AcesOptions,
  AcesState,
  AcesMove,
  AcesAction,
  AcesEvent,
  'children' | 'reversed'
> = /* @__PURE__ */ buildKit({
  game: aces,
  players: ACES_PLAYERS,
  options: ACES_OPTIONS,
  presets: { children: { startingDice: 3 }, reversed: { ending: 'last-ace-loses' } },
  rules: ACES_RULES,
  events: {
    rolled: { seat: 'number', faces: 'numbers' },
    'dice-moved': { seat: 'number', to: 'any', count: 'number' },
    skipped: { seat: 'number' },
    'game-over': { winners: 'numbers', losers: 'numbers' },
  },
  words: WORDS,
  narrator,
  notation,
  view: ({ dice, centre, lastThrow, rules, turn }) => ({
    faces: lastThrow?.faces ?? [],
    lastTurn: rules.keepRolling && lastThrow?.seat === turn ? null : lastThrow,
    counts: { dice },
    totals: { centre },
  }),
  odds,
  carryOn,
  overlooked,
});

/** The rule that explains the turn, where the plain order of play does not. */
function overlooked(
  { dice, rules, lastThrow, turn }: AcesState,
  { code, details }: Refusal,
): AcesRuleId | null {
  if (code !== 'out-of-turn') return null;
  if (dice[details.seat] === 0) return 'aces.skip';
  return rules.keepRolling && lastThrow?.seat === turn ? 'aces.keep-rolling' : null;
}
