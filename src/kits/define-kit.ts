import { refuseValue } from '../core/bad-input.js';
import { checkGame } from '../core/check-game.js';
import { knownOptions, parseChoice } from '../core/checks.js';
import type { GameMove, GameState } from '../core/game.js';
import { refuseGameOver } from '../core/moves.js';
import type { Bounds } from '../core/option-spec.js';
import type { Seat } from '../core/seating.js';
import { checkMembers } from '../records/check-members.js';
import type { Bot } from '../records/play-game.js';
import { checkNames } from './check-names.js';
import { distinctHints } from './advice.js';
import { simulateOdds } from './estimate-odds.js';
import { certainOdds } from './odds.js';
import type { Kit, ResumableKit } from './kit.js';
import type { BotLevel, Hint, KitEvent, Odds, Staying, View } from './parts.js';
import { parseStaying } from './staying.js';

const LEVELS = ['easy', 'normal', 'hard'] as const;

/** About half a second of a simple game between quick bots. */
const SIMULATED_ACTIONS = 400_000;

/**
 * What `defineKit` takes: a game, and as much of a {@link Kit} as it needs.
 *
 * @group Kits
 */
export interface KitDefinition<
  Options,
  State extends GameState,
  Move extends GameMove,
  Action,
  Event extends KitEvent,
  Preset extends string = string,
> extends Partial<
  NoInfer<
    Omit<
      Kit<Options, State, Move, Action, Event>,
      'game' | 'players' | 'presets' | 'view' | 'advice' | 'odds' | 'carryOn'
    >
  >
> {
  /** The rules alone. */
  readonly game: Kit<Options, State, Move, Action, Event>['game'];
  /** How many can play. The default is 2 to 100. */
  readonly players?: Bounds;
  /** Named sets of options. */
  readonly presets?: Readonly<Record<Preset, Partial<NoInfer<Options>>>>;
  /** The bot and the most actions for simulated odds. The defaults are `'normal'` and 400,000. */
  readonly simulation?: { readonly level?: BotLevel; readonly actions?: number };
  /** As much of the view as the game has. */
  view?(this: void, state: NoInfer<State>): Partial<View>;
  /** Legal moves with their worth, best first. Those that it leaves out come last, with none. */
  advice?(
    this: void,
    state: NoInfer<State>,
    solution: object | undefined,
    effort: number,
  ): readonly Hint<NoInfer<Move>>[];
  /** The odds of a game that is not over. The default is `exactOdds`, or else play through the reducer. */
  odds?(this: void, state: NoInfer<State>, solution: object | undefined, effort: number): Odds;
  /** By seat, the exact chance of winning a game that is not over, or `null` to simulate. */
  exactOdds?(this: void, state: NoInfer<State>, solution?: object): readonly number[] | null;
  /** The options with which those `staying` pick up a game that is not over. */
  carryOn?(this: void, state: NoInfer<State>, staying: Staying): NoInfer<Options>;
  /** The fewest who must stay, if `carryOn` fills empty seats. The default is the fewest players. */
  readonly fewestStaying?: number;
}

// prettier-ignore
const MEMBERS = [
  'game', 'players', 'options', 'presets', 'rules', 'events', 'words', 'narrator', 'notation', 'solver', 'view',
  'bot', 'advice', 'hint', 'odds', 'exactOdds', 'simulation', 'carryOn', 'fewestStaying', 'overlooked', 'scoreKeep', 'seatsOf',
];

/**
 * Makes a {@link Kit}, and fills in what a simple game leaves out: `Name: faces` notation, a bot
 * that takes the first legal move, hints from the hard bot, and simulated odds.
 *
 * @throws {@link RuleError} `bad-options`, without a game, for an unknown member or kind, or for a rule, an
 * option, a move, a key or a placeholder that the kit uses but does not declare.
 * @group Kits
 */
export function defineKit<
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
/**
 * Makes a {@link Kit} with no `carryOn`.
 *
 * @group Kits
 */
export function defineKit<
  Options,
  State extends GameState,
  Move extends GameMove,
  Action,
  Event extends KitEvent,
  Preset extends string = never,
>(
  definition: KitDefinition<Options, State, Move, Action, Event, Preset>,
): Kit<Options, State, Move, Action, Event, Preset>;
export function defineKit<
  Options,
  State extends GameState,
  Move extends GameMove,
  Action,
  Event extends KitEvent,
>(
  definition: KitDefinition<Options, State, Move, Action, Event>,
): Kit<Options, State, Move, Action, Event> {
  checkMembers(knownOptions(definition, MEMBERS).game, ['start', 'legalMoves', 'step']);
  const { view, exactOdds, simulation = {}, carryOn, fewestStaying, ...members } = definition;
  const { game, advice, hint, odds } = definition;
  const players = { min: 2, max: 100, step: 1, ...definition.players };
  const botAt = (level: BotLevel): Bot<State, Move> =>
    definition.bot?.(level) ?? ((state) => game.legalMoves(state)[0]);

  function underWay(state: State): State & { readonly turn: Seat } {
    checkGame(game.id, state);
    if (state.turn === null) refuseGameOver();
    return state as State & { readonly turn: Seat };
  }

  const { options = {}, presets = {}, rules = {}, words = {}, narrator = {} } = definition;
  const declared = { ...members, options, presets, rules, words, narrator };
  checkNames(game.id, declared);

  /** A game that does not rank its moves still has a favourite. */
  function favourite(state: State & { readonly turn: Seat }, solution?: object): Hint<Move> {
    if (hint) return hint(state, solution);
    const move = botAt('hard')(state);
    const win = game.legalMoves(state).length === 1 && exactOdds?.(state, solution);
    if (!win) return { move, worth: null };
    return { move, worth: { measure: 'chance', value: win[state.turn] }, odds: { win, margin: 0 } };
  }

  const kit: Kit<Options, State, Move, Action, Event> = {
    ...declared,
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
