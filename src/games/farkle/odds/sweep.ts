import { ALL_DICE } from '../options.js';
import { indexOf, opposite, stakesAt, type Duel, type Spot } from './duel.js';
import { Turn } from './turn.js';

/** A pair is settled once a step moves it less than this. What is then left is far smaller. */
const SETTLED = 1e-5;

/** A pair that is not settled after this many steps goes on in shorter ones. */
const FULL_STEPS = 8;

/**
 * Fills in the `chances` of the player on turn at every spot, from the highest scores down. After
 * each pair of scores it yields the share of the work that is done.
 */
export function* sweep(duel: Duel, chances: Float64Array): Generator<number, void> {
  const { size, roles, chase } = duel;
  const turn = new Turn(duel.throws);
  const workAt = (mine: number, theirs: number): number =>
    2 * size - mine - theirs + chase.length / 4;
  const pairs = roles === 1 ? (size * (size + 1)) / 2 : size * size;
  const work = pairs * workAt((size - 1) / 2, (size - 1) / 2);
  let done = 0;
  for (let mine = size - 1; mine >= 0; mine--) {
    // With one role, a spot's opposite is in the same table, so half the spots reach them all.
    for (let theirs = size - 1; theirs >= (roles === 1 ? mine : 0); theirs--) {
      settle(duel, chances, turn, { role: 0, mine, theirs });
      done += workAt(mine, theirs);
      yield done / work;
    }
  }
}

/**
 * Solves a spot and its opposite, which lead to each other by a farkle. While play stays the same,
 * each chance is a straight line in the other, whose slope is the risk of that farkle. So each step
 * goes to where the two lines cross (Newton's method), and from a good guess one step is enough.
 */
function settle(duel: Duel, chances: Float64Array, turn: Turn, spot: Spot): void {
  const other = opposite(duel, spot);
  const [here, there] = [indexOf(duel, spot), indexOf(duel, other)];
  const chanceAt = (index: number): number => chances[index];
  const weigh = (at: Spot): number =>
    turn.weigh(stakesAt(duel, at, chanceAt)).worthOfThrow(0, ALL_DICE);

  chances[here] = guess(duel, chances, spot);
  chances[there] = guess(duel, chances, other);
  for (let round = 1, moved = 1; moved > SETTLED; round++) {
    const myGap = weigh(spot) - chances[here];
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

/** Takes 50 points more for each player to matter as they do at the next spots up. */
function guess(duel: Duel, chances: Float64Array, spot: Spot): number {
  const { size } = duel;
  const room = size - 1 - Math.max(spot.mine, spot.theirs);
  if (room === 0) return 0.5;
  const here = indexOf(duel, spot);
  const flatAt = (at: number): number =>
    chances[at + 1] + chances[at + size] - chances[at + size + 1];
  const above = here + size + 1;
  const twist = room > 1 ? chances[above] - flatAt(above) : 0;
  return Math.min(1, Math.max(0, flatAt(here) + twist));
}
