import { checkGame } from '../../core/check-game.js';
import { buildKit } from '../../kits/build-kit.js';
import type { ResumableKit } from '../../kits/kit.js';
import { botMove } from './bots.js';
import { carryOn } from './carry-on.js';
import { farkle } from './farkle.js';
import { narrator } from './narrator.js';
import { notation } from './notation.js';
import { kitAdvice, kitOdds } from './odds/kit-odds.js';
import { checkSolvable, obstacleIn, solutionKey } from './odds/solution.js';
import { solveFarkle } from './odds/solve.js';
import { FARKLE_OPTIONS, FARKLE_PLAYERS, type FarkleOptions } from './options.js';
import { FARKLE_PRESETS } from './presets.js';
import type { FarkleAction, FarkleEvent, FarkleMove, FarkleState } from './types.js';
import { scoreKeep, view } from './view.js';
import { WORDS } from './words/index.js';

/**
 * Farkle with its presets, words, bots and odds. The odds are exact for two players with a
 * solution from the kit's `solver`, and in the final turn of any game. Else they are simulated.
 *
 * @group Farkle
 */
export const farkleKit: ResumableKit<
  FarkleOptions,
  FarkleState,
  FarkleMove,
  FarkleAction,
  FarkleEvent,
  'flat' | 'doubling' | 'adding' | 'basic' | 'zilch' | 'danish' | 'tavern'
> = /* @__PURE__ */ buildKit({
  game: farkle,
  players: FARKLE_PLAYERS,
  options: FARKLE_OPTIONS,
  presets: FARKLE_PRESETS,
  rules: {
    'farkle.throw': { basis: 'written', options: ['first'] },
    'farkle.scoring': { basis: 'written', options: ['threeOnes'] },
    'farkle.table': {
      basis: 'ruling',
      options: ['moreAlike', 'straight', 'threePairs', 'fourAndPair', 'twoTriples', 'nothing'],
    },
    'farkle.keep': { basis: 'written' },
    'farkle.one-throw': { basis: 'written' },
    'farkle.bank': { basis: 'written' },
    'farkle.farkle': { basis: 'written' },
    'farkle.hot-dice': { basis: 'written', options: ['hotDice'] },
    'farkle.minimum': { basis: 'ruling', options: ['opening', 'minimum', 'opened'] },
    'farkle.three-farkles': {
      basis: 'ruling',
      options: ['threeFarkles', 'startingFarkles'],
      variant: true,
    },
    'farkle.end': {
      basis: 'written',
      options: ['target', 'ending', 'startingScores', 'finisher', 'startedBy'],
    },
    'farkle.ties': { basis: 'ruling' },
    'farkle.fixed-scores': {
      basis: 'ruling',
      options: ['fourAlike', 'fiveAlike', 'sixAlike', 'sixOnes'],
      variant: true,
    },
    'farkle.short-straights': {
      basis: 'ruling',
      options: ['lowStraight', 'highStraight'],
      variant: true,
    },
    'farkle.full-house': { basis: 'ruling', options: ['fullHouse'], variant: true },
    'farkle.five-dice': { basis: 'ruling', options: ['dice'], variant: true },
    'farkle.piggyback': { basis: 'ruling', options: ['piggyback'], variant: true },
    'farkle.totals': { basis: 'ruling', options: ['totals'], variant: true },
    'farkle.not-offered': { basis: 'ruling', variant: true },
  },
  events: {
    rolled: { seat: 'number', faces: 'numbers', thrown: 'numbers' },
    piggybacked: { seat: 'number', from: 'number', points: 'number' },
    'set-aside': { seat: 'number', parts: 'list', points: 'number', turnPoints: 'number' },
    'hot-dice': { seat: 'number' },
    farkled: { seat: 'number', points: 'number' },
    penalty: { seat: 'number', points: 'number', score: 'number' },
    banked: { seat: 'number', points: 'number', score: 'number' },
    'last-turns': { seat: 'number', seats: 'numbers' },
    'game-over': { winners: 'numbers', losers: 'numbers' },
  },
  words: WORDS,
  narrator,
  notation,
  view,
  scoreKeep,
  bot: (level) => (state) => botMove(level, state),
  advice: kitAdvice,
  odds: kitOdds,
  solver: {
    keyOf(state) {
      checkGame('farkle', state);
      return obstacleIn(state) ? null : `farkle ${solutionKey(state.rules)}`;
    },
    async solve(state, settings) {
      checkGame('farkle', state);
      checkSolvable(obstacleIn(state));
      return solveFarkle(state.rules, settings);
    },
  },
  carryOn,
});
