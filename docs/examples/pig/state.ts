import { parseCounts, parseInteger, parseOptions, parseStoredState } from 'pubdice';
import type { GameResult, GameState, RulesOf, Seat } from 'pubdice';

const MAX = Number.MAX_SAFE_INTEGER;

/** Who can play, and the one option. `start`, notation and forms all go by this. */
export const SETUP = {
  players: { min: 2, max: 10 },
  options: { target: { kind: 'integer', default: 100, min: 10, max: 1000 } },
} as const;

export interface PigOptions {
  readonly players: number | readonly string[];
  readonly target?: number;
}

export interface PigState extends GameState {
  readonly game: 'pig';
  readonly rules: RulesOf<typeof SETUP.options>;
  readonly scores: readonly number[];
  /** What the player on turn has thrown so far, and stands to lose. */
  readonly turnPoints: number;
}

export function start(options: unknown): PigState {
  const { players, rules } = parseOptions(options, SETUP);
  const table = { turn: 0, result: null, scores: players.map(() => 0), turnPoints: 0 };
  return { game: 'pig', format: 1, players, rules, actionCount: 0, ...table };
}

/** The end of a game. */
export function wonBy(state: PigState, winner: Seat): PigState & { readonly result: GameResult } {
  const losers = [...state.players.keys()].filter((seat) => seat !== winner);
  return { ...state, turn: null, turnPoints: 0, result: { winners: [winner], losers } };
}

/** Builds the state that the stored one claims to be. `parseStoredState` sees that they agree. */
export function parseState(value: unknown): PigState {
  return parseStoredState('pig', value, start, (opening, stored) => {
    const size = opening.players.length;
    const scores = parseCounts('scores', stored.scores, size, 0, MAX);
    const actionCount = parseInteger('actionCount', stored.actionCount, 0, MAX);
    const winner = scores.findIndex((score) => score >= opening.rules.target);
    if (winner >= 0) return wonBy({ ...opening, scores, actionCount }, winner);
    const turn = parseInteger('turn', stored.turn, 0, size - 1);
    const turnPoints = parseInteger('turnPoints', stored.turnPoints, 0, MAX);
    return { ...opening, scores, actionCount, turn, turnPoints };
  });
}
