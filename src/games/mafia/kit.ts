import { buildKit } from '../../kits/build-kit.js';
import type { ResumableKit } from '../../kits/kit.js';
import type { RuleSpec } from '../../kits/parts.js';
import { mafia } from './mafia.js';
import { narrator } from './narrator.js';
import { notation } from './notation.js';
import { odds } from './odds/kit-odds.js';
import { MAFIA_OPTIONS, MAFIA_PLAYERS, type MafiaOptions } from './options.js';
import type { MafiaAction, MafiaEvent, MafiaMove, MafiaRuleId, MafiaState } from './types.js';
import { WORDS } from './words/index.js';

const RULES: Readonly<Record<MafiaRuleId, RuleSpec>> = {
  'mafia.throw': { basis: 'written', options: ['startingDice', 'first'] },
  'mafia.ones': { basis: 'written' },
  'mafia.sixes': { basis: 'written' },
  'mafia.win': { basis: 'written' },
};

/**
 * Mafia Dice with its words, notation, view and odds.
 *
 * @group Mafia Dice
 */
export const mafiaKit: ResumableKit<
  MafiaOptions,
  MafiaState,
  MafiaMove,
  MafiaAction,
  MafiaEvent,
  never
> = /* @__PURE__ */ buildKit({
  game: mafia,
  players: MAFIA_PLAYERS,
  options: MAFIA_OPTIONS,
  rules: RULES,
  events: {
    rolled: { seat: 'number', faces: 'numbers' },
    'dice-moved': { seat: 'number', to: 'any', count: 'number' },
    'game-over': { winners: 'numbers', losers: 'numbers' },
  },
  words: WORDS,
  narrator,
  notation,
  view: ({ lastThrow, dice, out }) => ({
    faces: lastThrow?.faces ?? [],
    lastTurn: lastThrow,
    counts: { dice },
    totals: { out },
  }),
  odds,
  carryOn: ({ dice, out, turn }, { players, seats, seatFor }) => ({
    players,
    startingDice: seats.map((seat) => dice[seat]),
    startingOut: out,
    first: seatFor(turn ?? 0),
  }),
});
