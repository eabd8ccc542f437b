import { buildKit } from '../../kits/build-kit.js';
import type { ResumableKit } from '../../kits/kit.js';
import type { RuleSpec } from '../../kits/parts.js';
import { bunco } from './bunco.js';
import { carryOn } from './carry-on.js';
import { narrator } from './narrator.js';
import { notation } from './notation.js';
import { kitOdds } from './odds/kit-odds.js';
import { BUNCO_OPTIONS, BUNCO_PLAYERS, type BuncoOptions } from './options.js';
import type { BuncoAction, BuncoEvent, BuncoMove, BuncoRuleId, BuncoState } from './types.js';
import { view } from './view.js';
import { WORDS } from './words/index.js';

const RULES: Readonly<Record<BuncoRuleId, RuleSpec>> = {
  'bunco.tables': { basis: 'written' },
  'bunco.seating': { basis: 'ruling' },
  'bunco.rounds': { basis: 'written', options: ['sets'] },
  'bunco.scoring': { basis: 'written', options: ['wipeOut'] },
  'bunco.turn': { basis: 'written', options: ['tripleEndsTurn', 'wipeOut'] },
  'bunco.bell': { basis: 'written' },
  'bunco.finish': { basis: 'ruling' },
  'bunco.ties': { basis: 'ruling' },
  'bunco.pace': { basis: 'ruling' },
  'bunco.move': { basis: 'ruling', options: ['movement'] },
  'bunco.partners': { basis: 'ruling' },
  'bunco.ghosts': { basis: 'ruling', options: ['ghosts'] },
  'bunco.win': { basis: 'ruling', options: ['winner'] },
  'bunco.prizes': { basis: 'ruling', variant: true },
  'bunco.picking-up': {
    basis: 'ruling',
    // prettier-ignore
    options: [
      'startingSet', 'startingRound', 'startingPlaces', 'startingWins',
      'startingBuncos', 'startingTriples', 'startingPoints', 'travellingDie',
    ],
    variant: true,
  },
  'bunco.totals': { basis: 'ruling', options: ['totals'], variant: true },
};

/**
 * Bunco with its words, notation, view and simulated odds. In its `carryOn` every seat stays, and
 * those who leave become ghosts.
 *
 * @group Bunco
 */
export const buncoKit: ResumableKit<
  BuncoOptions,
  BuncoState,
  BuncoMove,
  BuncoAction,
  BuncoEvent,
  never
> = /* @__PURE__ */ buildKit({
  game: bunco,
  players: BUNCO_PLAYERS,
  options: BUNCO_OPTIONS,
  rules: RULES,
  events: {
    rolled: { seat: 'number', faces: 'numbers', thrown: 'numbers' },
    reported: { table: 'number', winners: 'numbers', buncos: 'numbers', points: 'numbers' },
    scored: {
      seat: 'number',
      kind: ['targets', 'triple', 'bunco'],
      points: 'number',
      teamPoints: 'number',
    },
    'wiped-out': { seat: 'number' },
    bell: {},
    'tie-break': { table: 'number', seat: 'number' },
    'table-done': {
      table: 'number',
      winners: 'numbers',
      winnersPoints: 'number',
      losersPoints: 'number',
    },
    seated: { seat: 'number', table: 'number', chair: 'number', partner: 'number' },
    'round-started': { set: 'number', round: 'number' },
    'game-over': { winners: 'numbers', losers: 'numbers' },
  },
  words: WORDS,
  narrator,
  notation,
  view,
  seatsOf: ({ tables }, move) => (move.type === 'result' ? tables[move.table].seats : undefined),
  odds: kitOdds,
  carryOn,
  fewestStaying: 1,
});
