// What the checks are given, and what several of them ask of it.
import type { DiceSource, Face, GameState, Kit, KitMove, Referee, Refusal } from 'pubdice';
import type { Random } from './random.js';
import type { Sample } from './sample.js';
import { throughJson } from './values.js';
import { attempt, verify, verifySame } from './verify.js';

/**
 * How {@link checkKit} checks.
 *
 * @group Your own game
 */
export interface CheckSettings<State = GameState> {
  /** How many games to play. The default is 12. */
  readonly games?: number | undefined;
  /** The seed of the first game. The next has one more, and so on. The default is 0. */
  readonly seed?: number | undefined;
  /** Whether to play at larger tables and further from the defaults, and to hold the odds against play. */
  readonly thorough?: boolean | undefined;
  /** Whether a state may have a list directly in a list, which Firestore refuses. */
  readonly nestedLists?: boolean | undefined;
  /** By name, whether each of the game's own invariants holds in a state. */
  invariants?(this: void, state: State): Readonly<Record<string, boolean>>;
}

/** A kit to check. */
export interface Subject extends Omit<CheckSettings, 'games' | 'seed'> {
  readonly kit: Kit;
  readonly game: Kit['game'];
  /** A referee that has only this kit. */
  readonly referee: Referee;
}

/** A kit to check by one game of it. */
export interface Trial extends Subject, Sample {
  /** It starts afresh from the seed for each check. */
  readonly random: Random;
}

/** Dice that show 1, 2, 3 and so on in every throw. */
export const COUNTING_DICE: DiceSource = {
  roll: (count) => Array.from({ length: count }, (_, die) => ((die % 6) + 1) as Face),
};

/** The state after a move, always with the same dice. */
export function after({ game }: Subject, state: GameState, move: KitMove): GameState {
  return game.reduce(state, game.act(state, move, COUNTING_DICE));
}

/** The names of the invariants that a state breaks: those of any game, and the game's `own`. */
export function brokenInvariants(state: GameState, own?: Subject['invariants']): string[] {
  const { players, turn, result } = state;
  const ascends = (seats: readonly number[]): boolean =>
    seats.every((seat, at) => at === 0 || seats[at - 1] < seat);
  const seats = result && [...result.winners, ...result.losers].sort((a, b) => a - b);
  return Object.entries({
    'a game has either a turn or a result': (turn === null) !== (result === null),
    'the turn is a seat': turn === null || turn in players,
    'a result lists every seat once': !seats || seats.join() === [...players.keys()].join(),
    'a result ascends': !result || (ascends(result.winners) && ascends(result.losers)),
    ...own?.(state),
  }).flatMap(([name, holds]) => (holds ? [] : name));
}

/** Fails if a state breaks an invariant. */
export function verifySound({ invariants }: Subject, state: GameState): void {
  const broken = brokenInvariants(state, invariants);
  verify(broken.length === 0, `It does not hold that ${broken.join(', or that ')}`, state);
}

/** Fails unless a call gives a sound state, or a refusal with one of the `codes`. */
export function verifyStateOr(
  subject: Subject,
  codes: readonly Refusal['code'][],
  call: () => GameState,
): void {
  const { value, refusal } = attempt(call);
  if (!refusal) {
    verifySound(subject, value);
    return;
  }
  verifySame('The refusal', refusal, throughJson(refusal));
  verify(codes.includes(refusal.code), `The refusal is not ${codes.join(' or ')}`, refusal);
  verify(!refusal.message.includes('cannot be read'), 'An error stood in for a check', refusal);
}

/** Moves that are well formed but may be illegal: those of other moments, any `keep`, and none. */
export function strayMoves(trial: Trial): { state: GameState; move: KitMove }[] {
  const { kit, game, moments, random } = trial;
  const borrowed = (): KitMove => random.pick(game.legalMoves(random.pick(moments).state));
  // A table tries each type of move before a die is marked.
  const types = moments.flatMap(({ state }) => game.legalMoves(state).map(({ type }) => type));
  const bare = Array.from(new Set(types), (type) => ({ type }));
  return moments.flatMap(({ state }) => {
    const { faces } = kit.view(state);
    const keeps = [faces.map(() => random.below(2) === 0), faces.map(() => true)];
    const moves = [borrowed(), borrowed(), ...keeps.map((keep) => ({ ...borrowed(), keep }))];
    return [...moves, ...bare].map((move) => ({ state, move }));
  });
}

/** Refusals of every kind that play can meet, each with the state that it was met in. */
export function refusalsIn(trial: Trial): { state: GameState; refusal: Refusal }[] {
  const { game, moments, over } = trial;
  const wrongActions = moments.flatMap(({ state, action }) => [
    { state, action: { ...action, seat: ((action.seat ?? 0) + 1) % state.players.length } },
    { state, action: { ...action, faces: [...(action.faces ?? []), 1] } },
  ]);
  return [
    ...strayMoves(trial).map(({ state, move }) => ({
      state,
      ...attempt(() => after(trial, state, move)),
    })),
    ...[...wrongActions, { state: over, action: moments[0].action }].map(({ state, action }) => ({
      state,
      ...attempt(() => game.reduce(state, action)),
    })),
  ].flatMap(({ state, refusal }) => (refusal ? { state, refusal } : []));
}
