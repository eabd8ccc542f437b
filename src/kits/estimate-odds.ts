import { knownOptions, parseFields, parseInteger } from '../core/checks.js';
import { checkSource, type DiceSource } from '../core/faces.js';
import type { Game, GameState } from '../core/game.js';
import { refuseTooLarge } from '../core/rule-error.js';
import { seededDice } from '../dice/seeded.js';
import { checkMembers } from '../records/check-members.js';
import { botsFor, type Bot } from '../records/play-game.js';
import { MAX_ACTIONS } from '../records/record.js';
import { certainOdds, oddsFrom, unknownOdds } from './odds.js';
import type { Odds } from './parts.js';

const MAX_GAMES = 10_000_000;

/** More games than this would sharpen a kit's odds by less than anyone cares to wait for. */
const ENOUGH_GAMES = 10_000;

type Playable<State, Move, Action> = Pick<
  Game<never, State, Move, Action, never>,
  'legalMoves' | 'act' | 'reduce'
>;

/**
 * How {@link estimateOdds} plays.
 *
 * @group Odds
 */
export interface EstimateSettings<State, Move> {
  /** How many games to play: 1 to 10,000,000. Four times as many halve the margin. */
  readonly games: number;
  /** Where the faces come from. */
  readonly dice: DiceSource;
  /** One bot for all, or one for each seat. The default takes the first legal move. */
  readonly bot?: Bot<State, Move> | readonly Bot<State, Move>[] | undefined;
}

/**
 * The odds of any game, found by playing on from a state many times.
 *
 * @throws {@link RuleError} For wrong settings or an illegal move by a bot, and `too-large` if a
 * game does not end in 100,000 actions.
 * @group Odds
 */
export function estimateOdds<State extends GameState, Move, Action>(
  game: Pick<Game<never, State, Move, Action, never>, 'legalMoves' | 'act' | 'reduce'>,
  state: NoInfer<State>,
  settings: NoInfer<EstimateSettings<State, Move>>,
): Odds {
  checkMembers(game, ['legalMoves', 'act', 'reduce']);
  knownOptions(parseFields('settings', settings), ['games', 'dice', 'bot']);
  const games = parseInteger('games', settings.games, 1, MAX_GAMES);
  checkSource(settings.dice);
  if (game.legalMoves(state).length === 0) return certainOdds(state);

  const bots = botsFor(game, settings.bot, state.players);
  const wins = state.players.map(() => 0);
  for (let played = 0; played < games; played++) {
    const { winners } = playOn(game, state, bots, settings.dice, MAX_ACTIONS);
    for (const seat of winners ?? refuseTooLarge('actions', MAX_ACTIONS)) wins[seat]++;
  }
  return oddsFrom(wins, games);
}

/** Plays as many games as fit in a number of `actions`, with dice seeded by the state. */
export function simulateOdds<State extends GameState, Move, Action>(
  game: Playable<State, Move, Action>,
  state: State,
  bot: Bot<State, Move>,
  actions: number,
): Odds {
  const dice = seededDice(JSON.stringify(state));
  const bots = botsFor(game, bot, state.players);
  const wins = state.players.map(() => 0);
  let games = 0;
  for (let left = actions; games < ENOUGH_GAMES; games++) {
    const { winners, played } = playOn(game, state, bots, dice, left);
    if (!winners) break;
    for (const seat of winners) wins[seat]++;
    left -= played;
  }
  return games > 0 ? oddsFrom(wins, games) : unknownOdds(state);
}

/** Plays to the end. There are no `winners` if that takes more than `most` actions. */
function playOn<State extends GameState, Move, Action>(
  game: Playable<State, Move, Action>,
  from: State,
  bots: readonly Bot<State, Move>[],
  dice: DiceSource,
  most: number,
): { winners: readonly number[] | undefined; played: number } {
  let state = from;
  let played = 0;
  for (; state.turn !== null && played < most; played++) {
    state = game.reduce(state, game.act(state, bots[state.turn](state), dice));
  }
  return { winners: state.result?.winners, played };
}
