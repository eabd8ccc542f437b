import type { Refusal } from '../../core/refusal.js';
import { buildKit } from '../../kits/build-kit.js';
import type { ResumableKit } from '../../kits/kit.js';
import { botOf } from './bots.js';
import { everest } from './everest.js';
import { narrator } from './narrator.js';
import { notation } from './notation.js';
import { kitAdvice, kitOdds } from './odds/kit-odds.js';
import { EVEREST_OPTIONS, EVEREST_PLAYERS, type EverestOptions } from './options.js';
import { stillOpen } from './sheet.js';
import type { EverestAction, EverestEvent, EverestMove, EverestState } from './types.js';
import { WORDS } from './words/index.js';

/**
 * Everest with its rulebook, words, notation, bots, advice and odds.
 *
 * @group Everest
 */
export const everestKit: ResumableKit<
  EverestOptions,
  EverestState,
  EverestMove,
  EverestAction,
  EverestEvent,
  never
> = /* @__PURE__ */ buildKit({
  game: everest,
  players: EVEREST_PLAYERS,
  options: EVEREST_OPTIONS,
  rules: {
    'everest.sheet': { basis: 'written', options: ['startingSheets'] },
    'everest.throw': { basis: 'written', options: ['first'] },
    'everest.cross': { basis: 'written' },
    'everest.several': { basis: 'ruling', options: ['crossing'] },
    'everest.must': { basis: 'ruling' },
    'everest.win': { basis: 'written' },
  },
  events: {
    rolled: { seat: 'number', faces: 'numbers' },
    crossed: { seat: 'number', numbers: 'numbers', open: 'number' },
    passed: { seat: 'number' },
    'game-over': { winners: 'numbers', losers: 'numbers' },
  },
  words: WORDS,
  narrator,
  notation,
  view: ({ faces, sheets, lastThrow }) => ({
    faces,
    lastTurn:
      lastThrow && faces.length === 0 ? { seat: lastThrow.seat, faces: lastThrow.faces } : null,
    counts: { open: sheets.map(stillOpen) },
  }),
  bot: botOf,
  advice: kitAdvice,
  odds: kitOdds,
  carryOn: ({ turn, rules, sheets }, { players, seats, seatFor }) => ({
    players,
    first: seatFor(turn ?? rules.first),
    crossing: rules.crossing,
    startingSheets: seats.map((seat) => sheets[seat]),
  }),
  overlooked,
});

/** A turn lasts until its throw is crossed off, but passes at once if that can cross nothing. */
function overlooked(
  { faces, lastThrow }: EverestState,
  { code, rule, details }: Refusal,
): 'everest.must' | null {
  const hasPassed =
    code === 'out-of-turn' && lastThrow?.seat === details.seat && lastThrow.crossed.length === 0;
  return hasPassed || (rule === 'everest.throw' && faces.length > 0) ? 'everest.must' : null;
}
