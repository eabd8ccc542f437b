import { knownOptions } from '../core/checks.js';
import type { GameMove, GameState } from '../core/game.js';
import { checkMembers } from '../records/check-members.js';
import { buildKit } from './build-kit.js';
import { checkNames } from './check-names.js';
import type { AnyDefinition, KitDefinition } from './definition.js';
import type { Kit, ResumableKit } from './kit.js';
import type { KitEvent } from './parts.js';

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
export function defineKit(definition: AnyDefinition): Kit {
  checkMembers(knownOptions(definition, MEMBERS).game, ['start', 'legalMoves', 'step']);
  const kit = buildKit(definition);
  checkNames(kit);
  return kit;
}
