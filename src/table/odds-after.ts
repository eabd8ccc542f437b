import { FACES, type Face } from '../core/faces.js';
import type { Game, GameMove, GameState } from '../core/game.js';
import { scriptedDice } from '../dice/scripted.js';
import { seededDice } from '../dice/seeded.js';
import type { Kit } from '../kits/kit.js';
import { Z } from '../kits/odds.js';
import type { Odds } from '../kits/parts.js';

/** With no more dice than this, every throw is tried. */
const FEW_DICE = 2;

/** With more, this many are drawn. */
const SAMPLE = 36;

/** What a review weighs moves with. */
export interface Reviewer<State extends GameState, Move extends GameMove, Action> {
  readonly kit: Pick<Kit<never, State, Move>, 'view' | 'advice' | 'odds'> & {
    readonly game: Pick<
      Game<never, State, Move, Action, never>,
      'legalMoves' | 'diceToRoll' | 'act' | 'reduce'
    >;
  };
  readonly solution: object | undefined;
  readonly effort: number;
}

/** The odds once a move is chosen, for a kit whose advice does not give them: the mean over its throws. */
export function oddsAfter<State extends GameState, Move extends GameMove, Action>(
  { kit, solution, effort }: Reviewer<State, Move, Action>,
  state: State,
  move: Move,
): Odds {
  const { game } = kit;
  const count = game.diceToRoll(state, move);
  const isEvery = count <= FEW_DICE;
  const dice = seededDice(JSON.stringify(state));
  const throws = isEvery
    ? everyThrow(count)
    : Array.from({ length: SAMPLE }, () => dice.roll(count));
  const results = throws.map((faces) => {
    const next = game.reduce(state, game.act(state, move, scriptedDice(faces)));
    // Two moves share the effort: the one that was chosen, and the best.
    return kit.odds(next, solution, effort / 2 / throws.length);
  });

  const mean = (of: (odds: Odds) => number): number =>
    results.reduce((sum, odds) => sum + of(odds), 0) / results.length;
  const win = state.players.map((_, seat) => mean((odds) => odds.win[seat]));
  // A sample's spread takes in the error of each of its odds.
  const variances = isEvery
    ? [mean(({ margin }) => (margin / Z) ** 2)]
    : win.map((chance, seat) => mean((odds) => (odds.win[seat] - chance) ** 2));
  return { win, margin: Z * Math.sqrt(Math.max(...variances) / results.length) };
}

function everyThrow(count: number): (readonly Face[])[] {
  return count === 0
    ? [[]]
    : everyThrow(count - 1).flatMap((rest) => FACES.map((face) => [...rest, face]));
}
