import {
  checkFunction,
  parseFields,
  parseInteger,
  isList,
  knownOptions,
  parseList,
} from '../core/checks.js';
import type { DiceSource } from '../core/faces.js';
import type { Game, GameState } from '../core/game.js';
import { checkMembers } from './check-members.js';
import { checkActionCount, MAX_ACTIONS, recordOf, type GameRecord } from './record.js';

/**
 * A player: given a state in which it is on turn, it chooses a move.
 *
 * @group Records
 */
export type Bot<State, Move> = (state: State) => Move;

/**
 * How {@link playGame} plays.
 *
 * @group Records
 */
export interface PlaySettings<State, Move> {
  /** Where the faces come from. */
  readonly dice: DiceSource;
  /** One bot for all, or one for each seat. The default takes the first legal move. */
  readonly bot?: Bot<State, Move> | readonly Bot<State, Move>[] | undefined;
  /** When to give up and return the game unfinished: at most 100,000, which is the default. */
  readonly maxActions?: number | undefined;
}

/**
 * Plays a whole game, and gives its last state and its record.
 *
 * @throws {@link RuleError} For wrong options or settings, or if a bot chooses an illegal move.
 * @group Records
 */
export function playGame<Options, State extends GameState, Move, Action>(
  game: Pick<
    Game<Options, State, Move, Action, never>,
    'id' | 'start' | 'legalMoves' | 'act' | 'reduce'
  >,
  options: NoInfer<Options>,
  settings: NoInfer<PlaySettings<State, Move>>,
): { readonly state: State; readonly record: GameRecord<Options, Action> } {
  checkMembers(game, ['start', 'act', 'reduce']);
  let state = game.start(options);
  knownOptions(parseFields('settings', settings), ['dice', 'bot', 'maxActions']);
  const { dice, bot, maxActions = MAX_ACTIONS } = settings;
  const bots = botsFor(game, bot, state.players);
  if (typeof maxActions === 'number') checkActionCount(maxActions);
  parseInteger('maxActions', maxActions, 0, MAX_ACTIONS);

  const actions: Action[] = [];
  while (state.turn !== null && actions.length < maxActions) {
    const action = game.act(state, bots[state.turn](state), dice);
    state = game.reduce(state, action);
    actions.push(action);
  }
  return { state, record: { ...recordOf(game, options, []), actions } };
}

/** Checks a `bot` setting, and gives a bot for each seat. The default takes the first legal move. */
export function botsFor<State, Move>(
  game: { legalMoves(state: State): readonly Move[] },
  setting: PlaySettings<State, Move>['bot'],
  players: readonly string[],
): readonly Bot<State, Move>[] {
  const bot = setting === undefined ? (state: State) => game.legalMoves(state)[0] : setting;
  const bots = isList(bot) ? bot : players.map(() => bot);
  for (const each of parseList('bot', bots, players.length, players.length)) {
    checkFunction('bot', each);
  }
  return bots;
}
