// A game in progress, and who plays it. Nothing here touches the page.
import { aces, horse, recordOf, replay, RuleError } from 'dicecup';
import type { AnyGame, DiceSource, GameRecord, Refusal } from 'dicecup';

/** The state of either game. */
export type State = ReturnType<AnyGame['start']>;

/** A move in either game. */
export type Move = ReturnType<AnyGame['parseMove']>;

/** Something that happened in either game. */
export type GameEvent = Extract<ReturnType<AnyGame['step']>, { ok: true }>['events'][number];

/** The table as it stands, and how it came to be so. */
export interface Match {
  readonly state: State;
  readonly steps: readonly {
    readonly action: ReturnType<AnyGame['act']>;
    readonly events: readonly GameEvent[];
  }[];
  /** For each seat, whether the computer plays it. */
  readonly computers: readonly boolean[];
}

/** Each game, by its id. */
export const GAMES: Readonly<Record<State['game'], AnyGame>> = { aces, horse };

/** Plays a record from anywhere up to its first illegal action, and says why it stopped there. */
export function openMatch(
  record: unknown,
  computers: readonly unknown[],
): { match: Match; refused: Refusal | null } {
  const isAces = record instanceof Object && 'game' in record && record.game === aces.id;
  const { state, steps, refused } = replay(GAMES[isAces ? 'aces' : 'horse'], record);
  return {
    match: { state, steps, computers: state.players.map((_, seat) => computers[seat] === true) },
    refused: refused?.refusal ?? null,
  };
}

/** The game as JSON, for storing and for `formatNotation`. */
export function recordOfMatch({ state, steps }: Match): GameRecord {
  const actions = steps.map(({ action }) => action);
  return recordOf(GAMES[state.game], { players: state.players, ...state.rules }, actions);
}

/** The match after a move, or a thrown `RuleError`. */
export function afterMove(match: Match, move: Move, dice: DiceSource): Match {
  const game = GAMES[match.state.game];
  const action = game.act(match.state, move, dice);
  const step = game.step(match.state, action);
  if (!step.ok) throw new RuleError(step.refusal);
  return { ...match, state: step.state, steps: [...match.steps, { action, events: step.events }] };
}

/** The index of the latest step that a person took, or -1. */
export function lastOwnStep({ steps, computers }: Match): number {
  return steps.findLastIndex(({ action }) => action.seat === undefined || !computers[action.seat]);
}

/** The match before the latest move by a person. Undoing only a computer would gain nothing. */
export function afterUndo(match: Match): Match {
  const steps = match.steps.slice(0, Math.max(lastOwnStep(match), 0));
  return openMatch(recordOfMatch({ ...match, steps }), match.computers).match;
}

/** Whether the game waits for a person. */
export function personToPlay({ state, computers }: Match): boolean {
  return state.turn !== null && !computers[state.turn];
}

/** Whether a person has rolled in Horse, and is to choose what to keep. */
export function personToChoose(match: Match): boolean {
  return personToPlay(match) && match.state.game === 'horse' && match.state.rollsUsed > 0;
}
