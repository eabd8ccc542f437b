import { refuseValue } from '../core/bad-input.js';
import { checkGame } from '../core/check-game.js';
import { parseChoice } from '../core/checks.js';
import type { GameMove, GameState } from '../core/game.js';
import { refuseGameOver } from '../core/moves.js';
import type { Seat } from '../core/seating.js';
import type { Bot } from '../records/play-game.js';
import { distinctHints } from './advice.js';
import type { AnyDefinition, KitDefinition } from './definition.js';
import { simulateOdds } from './estimate-odds.js';
import type { Kit, ResumableKit } from './kit.js';
import { certainOdds } from './odds.js';
import type { BotLevel, Hint, KitEvent, KitMove, View } from './parts.js';
import { parseStaying } from './staying.js';

const LEVELS = ['easy', 'normal', 'hard'] as const;

/** About half a second of a simple game between quick bots. */
const SIMULATED_ACTIONS = 400_000;

type UnderWay = GameState & { readonly turn: Seat };

/**
 * `defineKit` without its checks. The built-in kits are made at import, where going through their
 * words would slow the start of every program, so a test checks them instead.
 */
export function buildKit<
  Options,
  State extends GameState,
  Move extends GameMove,
  Action,
  Event extends KitEvent,
  Preset extends string = never,
>(
  definition: KitDefinition<Options, State, Move, Action, Event, Preset> & {
    readonly carryOn: object;
  },
): ResumableKit<Options, State, Move, Action, Event, Preset>;
export function buildKit(definition: AnyDefinition): Kit;
export function buildKit(definition: AnyDefinition): Kit {
  const { view, exactOdds, simulation = {}, carryOn, fewestStaying, ...members } = definition;
  const { game, advice, hint, odds } = definition;
  const players = { min: 2, max: 100, step: 1, ...definition.players };
  const botAt = (level: BotLevel): Bot<GameState, KitMove> =>
    definition.bot?.(level) ?? ((state) => game.legalMoves(state)[0]);

  function underWay(state: GameState): UnderWay {
    checkGame(game.id, state);
    if (state.turn === null) refuseGameOver();
    return state as UnderWay;
  }

  /** A game that does not rank its moves still has a favourite. */
  function favourite(state: UnderWay, solution?: object): Hint {
    if (hint) return hint(state, solution);
    const move = botAt('hard')(state);
    const win = game.legalMoves(state).length === 1 && exactOdds?.(state, solution);
    if (!win) return { move, worth: null };
    return { move, worth: { measure: 'chance', value: win[state.turn] }, odds: { win, margin: 0 } };
  }

  const kit: Kit = {
    ...members,
    options: definition.options ?? {},
    presets: definition.presets ?? {},
    rules: definition.rules ?? {},
    words: definition.words ?? {},
    narrator: definition.narrator ?? {},
    notation: definition.notation ?? {},
    players,
    view(state) {
      checkGame(game.id, state);
      const shown: Partial<View> = view?.(state) ?? {};
      const { faces = [], aside = [], lastTurn = null, toBeat = null } = shown;
      const { groups = [], counts = {}, totals = {} } = shown;
      const kept = shown.kept ?? faces.map(() => false);
      return { faces, kept, aside, lastTurn, toBeat, groups, counts, totals };
    },
    bot(level) {
      const play = botAt(parseChoice('level', level, LEVELS));
      return (state) => play(underWay(state));
    },
    advice(state, solution, effort) {
      const open = underWay(state);
      const ranked = advice?.(open, solution, parseEffort(effort)) ?? [favourite(open, solution)];
      return distinctHints(ranked, game.legalMoves(state), kit.view(state));
    },
    hint: (state, solution) => kit.advice(state, solution)[0],
    odds(state, solution, given) {
      checkGame(game.id, state);
      const effort = parseEffort(given);
      if (state.turn === null) return certainOdds(state);
      if (odds) return odds(state, solution, effort);
      const win = exactOdds?.(state, solution);
      const { level = 'normal', actions = SIMULATED_ACTIONS } = simulation;
      return win ? { win, margin: 0 } : simulateOdds(game, state, botAt(level), actions * effort);
    },
    ...(carryOn && {
      carryOn(state, change = { without: [] }) {
        const bounds = { ...players, min: fewestStaying ?? players.min };
        const next = carryOn(state, parseStaying(underWay(state), change, bounds));
        // The game is the judge of whether its options can express the position.
        game.start(next);
        return next;
      },
    }),
  };
  return Object.freeze(kit);
}

/** Checks the share of the usual work that odds may take. */
function parseEffort(effort: unknown = 1): number {
  return typeof effort === 'number' && effort > 0 && effort <= 1
    ? effort
    : refuseValue('bad-options', 'effort', effort, 'a number above 0 and at most 1');
}
