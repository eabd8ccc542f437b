import { buildKit } from '../../kits/build-kit.js';
import type { ResumableKit } from '../../kits/kit.js';
import type { RuleSpec } from '../../kits/parts.js';
import { lcr } from './lcr.js';
import { narrator } from './narrator.js';
import { notation } from './notation.js';
import { odds } from './odds/kit-odds.js';
import { LCR_OPTIONS, LCR_PLAYERS, type LcrOptions } from './options.js';
import type { LcrAction, LcrEvent, LcrMove, LcrRuleId, LcrState } from './types.js';
import { WORDS } from './words/index.js';

const RULES: Readonly<Record<LcrRuleId, RuleSpec>> = {
  'lcr.throw': { basis: 'written', options: ['startingChips', 'first'] },
  'lcr.faces': { basis: 'ruling' },
  'lcr.no-chips': { basis: 'written' },
  'lcr.win': { basis: 'written' },
  'lcr.not-offered': { basis: 'ruling', variant: true },
};

/**
 * LCR with its words, notation, view and odds.
 *
 * @group LCR
 */
export const lcrKit: ResumableKit<LcrOptions, LcrState, LcrMove, LcrAction, LcrEvent, never> =
  /* @__PURE__ */ buildKit({
    game: lcr,
    players: LCR_PLAYERS,
    options: LCR_OPTIONS,
    rules: RULES,
    events: {
      rolled: { seat: 'number', faces: 'numbers' },
      'chips-moved': { seat: 'number', to: 'any', count: 'number' },
      skipped: { seat: 'number' },
      'game-over': { winners: 'numbers', losers: 'numbers' },
    },
    words: WORDS,
    narrator,
    notation,
    view: ({ lastThrow, chips, centre }) => ({
      faces: lastThrow?.faces ?? [],
      lastTurn: lastThrow,
      counts: { chips },
      totals: { centre },
    }),
    odds,
    carryOn: ({ chips, centre, turn }, { players, seats, seatFor }) => ({
      players,
      startingChips: seats.map((seat) => chips[seat]),
      startingCentre: centre,
      first: seatFor(turn ?? 0),
    }),
  });
