import type { Seat } from '../../../core/seating.js';
import { horse } from '../horse.js';
import { bestHolders, bestRank } from '../rounds.js';
import type { HorseMove, HorseState } from '../types.js';
import { beats, weighRolls } from './best-play.js';
import { crowdStake } from './crowd.js';
import { setOf } from './dice-set.js';
import { MAX_CONTENDERS, type Spot } from './solution.js';
import { solve } from './solve.js';
import { treeFor, type TurnTree } from './turn-tree.js';
import { exactStake, setStakes } from './turn.js';

/** A legal move, its node in the turn's tree, and its player's chance of the horse. */
export interface Option {
  readonly move: HorseMove;
  readonly node: number;
  readonly chance: number;
}

/** The spot at which the turn under way began, and the seats that can still win from it. */
export function spotOf(state: HorseState): { spot: Spot; seats: Seat[] } {
  const holders = bestHolders(state);
  const seats = [...holders, ...state.contenders.slice(state.hands.length)];
  const best = bestRank(state);
  return {
    spot: { size: seats.length, holders: holders.length, limit: state.rollLimit, best },
    seats,
  };
}

/** Weighs the legal moves of a player who has rolled. The tree holds the workings. */
export function weighMoves(state: HorseState, spot: Spot): { tree: TurnTree; options: Option[] } {
  const { faces, rules } = state;
  const left = spot.limit - state.rollsUsed;
  const exact = spot.size <= MAX_CONTENDERS;
  const solution = solve(rules, exact ? spot.size : 2);
  const tree = treeFor(rules.lockKept, left);
  setStakes(tree, solution, spot, exact ? exactStake : crowdStake);
  weighRolls(tree, left);

  const options = horse.legalMoves(state).map((move) => {
    const node =
      move.type === 'stand'
        ? tree.standing(left, setOf(faces))
        : tree.rolling(left, move.keep ? setOf(faces, move.keep) : 0);
    return { move, node, chance: tree.worth[node] };
  });
  return { tree, options };
}

/** The first of the options that none beats. */
export function bestOf(options: readonly Option[]): Option {
  return options.reduce((best, option) => (beats(option.chance, best.chance) ? option : best));
}
