import { indexOf, opposite, stakesAt, type TwoPlayerGame, type Position } from './two-players.js';
import { Turn } from './turn.js';

/** Two positions are solved once a step moves them less than this. The error is then far smaller. */
const SETTLED = 1e-5;

/** After this many steps, the steps are made shorter. */
const FULL_STEPS = 8;

/**
 * Fills in the `chances` of the player on turn at every position, from the highest scores down. After
 * each pair of scores it yields the share of the work that is done.
 */
export function* sweep(game: TwoPlayerGame, chances: Float64Array): Generator<number, void> {
  const { size, roles, lastTurn } = game;
  const turn = new Turn(game.throws);
  // A turn takes longer to weigh the further it is from the end. This only paces the progress.
  const workAt = (mine: number, theirs: number): number =>
    2 * size - mine - theirs + lastTurn.length / 4;
  const pairs = roles === 1 ? (size * (size + 1)) / 2 : size * size;
  const work = pairs * workAt((size - 1) / 2, (size - 1) / 2);
  let done = 0;
  for (let mine = size - 1; mine >= 0; mine--) {
    // With one role, a position's opposite is in the same table, so half the positions reach them all.
    for (let theirs = size - 1; theirs >= (roles === 1 ? mine : 0); theirs--) {
      settle(game, chances, turn, { role: 0, mine, theirs });
      done += workAt(mine, theirs);
      yield done / work;
    }
  }
}

/**
 * Solves a position and its opposite, which lead to each other by a farkle. While play stays the same,
 * each chance is a straight line in the other, whose slope is the risk of that farkle. So each step
 * goes to where the two lines cross (Newton's method), and from a good guess one step is enough.
 */
function settle(game: TwoPlayerGame, chances: Float64Array, turn: Turn, position: Position): void {
  const other = opposite(game, position);
  const [here, there] = [indexOf(game, position), indexOf(game, other)];
  const chanceAt = (index: number): number => chances[index];
  const weigh = (at: Position): number =>
    turn.weigh(stakesAt(game, at, chanceAt)).worthOfThrow(0, game.throws.allDice);

  chances[here] = guess(game, chances, position);
  chances[there] = guess(game, chances, other);
  for (let round = 1, moved = 1; moved > SETTLED; round++) {
    const myGap = weigh(position) - chances[here];
    const myRisk = turn.risk;
    const theirGap = weigh(other) - chances[there];
    const theirRisk = turn.risk;
    const myStep = (myGap - myRisk * theirGap) / (1 - myRisk * theirRisk);
    const theirStep = theirGap - theirRisk * myStep;
    // Two players who both change their play can make full steps go in a circle. Short ones cannot.
    const share = Math.min(1, FULL_STEPS / round);
    const theirChance = chances[there] + share * theirStep;
    chances[here] += share * myStep;
    chances[there] = theirChance;
    moved = Math.max(Math.abs(myStep), Math.abs(theirStep));
  }
}

/** A first guess at a position's chance, extrapolated from the solved ones just above it. */
function guess(game: TwoPlayerGame, chances: Float64Array, position: Position): number {
  const { size } = game;
  const room = size - 1 - Math.max(position.mine, position.theirs);
  if (room === 0) return 0.5;
  const here = indexOf(game, position);
  const flatAt = (at: number): number =>
    chances[at + 1] + chances[at + size] - chances[at + size + 1];
  const above = here + size + 1;
  const twist = room > 1 ? chances[above] - flatAt(above) : 0;
  return Math.min(1, Math.max(0, flatAt(here) + twist));
}
