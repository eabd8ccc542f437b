// Splits a game's swing into luck and skill, as GNU Backgammon does.
import { knownOptions, parseFields } from '../core/checks.js';
import type { GameMove, GameState } from '../core/game.js';
import type { Seat } from '../core/seating.js';
import { scriptedDice } from '../dice/scripted.js';
import { choiceKey } from '../kits/advice.js';
import type { Kit } from '../kits/kit.js';
import { runInSlices } from '../kits/pace.js';
import type { KitEvent, KitMove, Odds, SolveSettings } from '../kits/parts.js';
import { checkMembers } from '../records/check-members.js';
import { replayWhole } from '../records/replay.js';
import { oddsAfter, type Reviewer } from './odds-after.js';

/** The seconds that all of a review's simulated odds may share. Its advice may take as many. */
const SECONDS = 3;

/**
 * How to follow and stop a review.
 *
 * @group Odds
 */
export interface ReviewSettings extends SolveSettings {
  /** What the kit's `solver` gave, which makes the review exact. */
  readonly solution?: object | undefined;
}

/**
 * One action of a game. Each list has every seat's chance of winning.
 *
 * @group Odds
 */
export interface ReviewStep<Move = KitMove> {
  /** Who moved. */
  readonly seat: Seat;
  /** The chances before the action. */
  readonly before: readonly number[];
  /** The chances once its move is chosen, but its dice are not yet seen. */
  readonly chosen: readonly number[];
  /** The chances after it. */
  readonly after: readonly number[];
  /** The best move that the kit knows. */
  readonly best: Move;
  /** How much of their own chance the mover gave up against that move. */
  readonly lost: number;
}

/**
 * How much of a game was luck, and how much skill. By seat, the two add up to the chance at the end,
 * which is 1 or 0 in a finished game, less the chance at the start.
 *
 * @group Odds
 */
export interface Review<Move = KitMove> {
  /** A step for each action of the record. */
  readonly steps: readonly ReviewStep<Move>[];
  /** By seat, what the dice gave: the sum of `after` less `chosen`. */
  readonly luck: readonly number[];
  /** By seat, what everyone's choices gave: the sum of `chosen` less `before`. */
  readonly skill: readonly number[];
  /** The largest margin of any chance in it. It is 0 if all are exact. */
  readonly margin: number;
}

/**
 * Reviews a game, finished or not. It works in slices, between which the event loop runs. A long
 * game gets coarser odds, so that no usual one takes more than about ten seconds.
 *
 * @throws {@link RuleError} As {@link replay} does, and at the first illegal action. Once aborted, it
 * rejects with the signal's `reason`.
 * @group Odds
 */
export async function review<
  Options,
  State extends GameState,
  Move extends GameMove,
  Action,
  Event extends KitEvent,
>(
  kit: Kit<Options, State, Move, Action, Event>,
  record: unknown,
  settings: ReviewSettings = {},
): Promise<Review<Move>> {
  checkMembers(parseFields('kit', kit).game, ['start', 'step']);
  knownOptions(parseFields('settings', settings), ['onProgress', 'signal', 'solution']);
  const { game } = kit;
  const { opening, steps: played } = replayWhole(game, record);

  const { solution } = settings;
  const reviewer = { kit, solution, effort: Math.min(1, SECONDS / (played.length + 1)) };
  const steps: ReviewStep<Move>[] = [];
  let margin = 0;

  function* work(): Iterable<number> {
    let state = opening;
    let before = kit.odds(state, solution, reviewer.effort);
    for (const { action } of played) {
      const move = game.parseMove(action);
      const next = game.reduce(state, action);
      const after = kit.odds(next, solution, reviewer.effort);
      const { best, chosen, ideal } = weigh(reviewer, state, move, before, after);
      const seat = move.seat ?? state.turn ?? 0;
      const lost = Math.max(0, ideal.win[seat] - chosen.win[seat]);
      steps.push({ seat, before: before.win, chosen: chosen.win, after: after.win, best, lost });
      margin = Math.max(margin, before.margin, chosen.margin, ideal.margin, after.margin);
      [state, before] = [next, after];
      yield steps.length / played.length;
    }
  }

  await runInSlices(work(), settings);
  const swing = (from: 'before' | 'chosen', to: 'chosen' | 'after'): number[] =>
    opening.players.map((_, seat) =>
      steps.reduce((sum, step) => sum + step[to][seat] - step[from][seat], 0),
    );
  return { steps, luck: swing('chosen', 'after'), skill: swing('before', 'chosen'), margin };
}

/** The odds once a move is `chosen`, and the `ideal` ones that the `best` move would have given. */
function weigh<State extends GameState, Move extends GameMove, Action>(
  reviewer: Reviewer<State, Move, Action>,
  state: State,
  move: Move,
  before: Odds,
  after: Odds,
): { best: Move; chosen: Odds; ideal: Odds } {
  const { kit, solution, effort } = reviewer;
  const legal = kit.game.legalMoves(state);
  // A move that is never among the legal ones, such as a turn's total, reports what the dice did.
  const isChoice = legal.length > 1 && legal.some(({ type }) => type === move.type);
  if (!isChoice) return { best: move, chosen: before, ideal: before };

  const view = kit.view(state);
  const advice = kit.advice(state, solution, effort);
  const [best] = advice;
  const key = choiceKey(move, view);
  const throws = kit.game.diceToRoll(state, move) > 0;
  const endOf = (each: Move): string | null =>
    kit.game.diceToRoll(state, each) > 0
      ? null
      : JSON.stringify(kit.game.reduce(state, kit.game.act(state, each, scriptedDice([]))));
  let taken = advice.find((hint) => choiceKey(hint.move, view) === key);
  if (!taken && !throws) {
    // A bank that names no dice is the one that takes the most.
    const end = endOf(move);
    taken = advice.find((hint) => endOf(hint.move) === end);
  }
  // The odds of two hints share their error, which a second simulation would pass off as skill.
  const known = !throws && !taken?.odds?.margin ? after : taken?.odds;
  const chosen = known ?? (taken === best ? before : oddsAfter(reviewer, state, move));
  const ideal = taken === best ? chosen : (best.odds ?? oddsAfter(reviewer, state, best.move));
  return { best: best.move, chosen, ideal };
}
