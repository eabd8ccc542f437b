import type { Seat } from '../../../core/seating.js';
import { horse } from '../horse.js';
import { bestHolders, bestStrength } from '../rounds.js';
import type { HorseMove, HorseRoll, HorseState } from '../types.js';
import { beats, prefers, weighRolls } from './best-play.js';
import { CROWD_STAKES } from './crowd.js';
import { diceSetOf, type DiceSet } from './dice-set.js';
import { MAX_CONTENDERS, type Spot } from './solution.js';
import { solve } from './solve.js';
import { treeFor, type TurnTree } from './turn-tree.js';
import { EXACT_STAKES, setStakes } from './stakes.js';

/** A legal move, and its node in the turn's tree. */
export interface Candidate {
  readonly move: HorseMove;
  readonly node: number;
}

/** The moves of a turn under way. It holds until the tree is next used. */
export interface Weighing {
  readonly tree: TurnTree;
  /** Every legal move. Of those that are equally good, the earlier is played. */
  readonly options: readonly Candidate[];
  /** Whether the player would rather make one move than the other. */
  readonly isBetter: (option: Candidate, other: Candidate) => boolean;
}

/** The spot at which the turn under way began, and the seats that can still win from it. */
export function spotOf(state: HorseState): { spot: Spot; seats: Seat[] } {
  const holders = bestHolders(state);
  const seats = [...holders, ...state.contenders.slice(state.hands.length)];
  const best = bestStrength(state);
  return {
    spot: { size: seats.length, holders: holders.length, limit: state.rollLimit, best },
    seats,
  };
}

/** Weighs the legal moves of a player who has rolled: exactly, if the spot is no larger than `solved`. */
export function weighMoves(state: HorseState, spot: Spot, solved = MAX_CONTENDERS): Weighing {
  const { faces, rules } = state;
  const left = spot.limit - state.rollsUsed;
  const exact = spot.size <= solved;
  const solution = solve(rules, exact ? spot.size : 2);
  const { voiding } = solution;
  const tree = treeFor(rules, left);
  setStakes(tree, solution, spot, exact ? EXACT_STAKES : CROWD_STAKES);
  weighRolls(tree, left, voiding);

  const voids = voiding ? tree.voids : null;
  const moves = horse.legalMoves(state);
  const options = (voiding ? bySortedDice(faces, moves) : moves).map((move) => ({
    move,
    node:
      move.type === 'stand'
        ? tree.standing(left, diceSetOf(faces))
        : tree.rolling(left, keptBy(faces, move)),
  }));
  return {
    tree,
    options,
    isBetter: (option, other) => prefers(tree.worth, voids, option.node, other.node),
  };
}

/** The first of the options that none is better than. */
export function bestOf({ options, isBetter }: Weighing): Candidate {
  return options.reduce((best, option) => (isBetter(option, best) ? option : best));
}

/** The options, best first. Each has its player's chance of the horse, or in a crowd an estimate. */
export function ranked({ tree, options, isBetter }: Weighing): (Candidate & { chance: number })[] {
  const chances = options.map(({ node }) => tree.worth[node]);
  return [...options]
    .sort((a, b) => Number(isBetter(b, a)) - Number(isBetter(a, b)))
    .map((option) => ({ ...option, chance: levelled(tree.worth[option.node], chances) }));
}

/** Chances that differ only by rounding are given as equal, and none as a hair past 1. */
export function levelled(own: number, chances: readonly number[]): number {
  return Math.min(chances.find((chance) => !beats(chance, own) && !beats(own, chance)) ?? own, 1);
}

/**
 * The moves in the order that they would have if the dice lay in ascending order, as the tree has
 * them. Where a tie voids the round, moves that are equal for the player can differ for others, and
 * the odds must not depend on where the dice fell.
 */
function bySortedDice(faces: readonly number[], moves: readonly HorseMove[]): HorseMove[] {
  const placeOf = (move: HorseMove): number => (move.type === 'stand' ? -1 : keptBy(faces, move));
  return [...moves].sort((a, b) => placeOf(a) - placeOf(b));
}

function keptBy(faces: readonly number[], { keep }: HorseRoll): DiceSet {
  return keep ? diceSetOf(faces, keep) : 0;
}
