import type { Seat } from '../../../core/seating.js';
import type { Odds } from '../../../kits/parts.js';
import { sampleOdds, type RandomBits } from '../../../kits/sample-odds.js';
import { stillIn } from '../rounds.js';
import type { HorseState } from '../types.js';
import { CrowdTurns, turnUnderWay } from './crowd-turns.js';
import { drawPlace, NOBODY, roundDrawer } from './draw-round.js';
import { quickRound } from './game-odds.js';
import { leadChances } from './roll-off.js';
import { solve } from './solve.js';
import { spotOf } from './weigh-moves.js';

/** The turns that are drawn in about a second. */
const TURNS = 52_000_000;

/** Besides its turns, a round takes about as long as this many. */
const TURNS_FOR_ROUND = 8;

/** A game is given up after this many turns. In a crowd, nearly every round can be void. */
const MAX_TURNS = 5_000_000;

/** In a crowd, only this many contenders play exactly. Solving for more would take most of the time. */
const SOLVED_IN_CROWD = 2;

/** One game is asked about again and again, so its turns are kept until other rules are used. */
let kept: CrowdTurns | undefined;

/** Draws games from a state to their end. In the roll-off, a `leader` may be given in place of its winner. */
export function playOut(state: HorseState, effort: number, leader = state.leader): Odds {
  const { rules, horses } = state;
  const opening = stillIn(state, leader ?? 0);
  const solved = opening.length <= quickRound(rules) ? opening.length : SOLVED_IN_CROWD;
  const solution = solve(rules, solved);
  const crowd = kept?.solution === solution ? kept : new CrowdTurns(solution);
  const drawRound = roundDrawer(crowd, solved);
  const newRounds = Array.from({ length: opening.length + 1 }, (_, size) => ({
    size,
    holders: 0,
    limit: rules.maxRolls,
    best: -1,
  }));
  const leads = leader === null ? leadChances(state) : null;
  const underWay = state.leader === null ? null : spotOf(state);
  const turn =
    underWay && state.rollsUsed > 0
      ? turnUnderWay(state, solution, underWay.spot, solved)
      : undefined;

  function playGame(random: RandomBits, wins: number[]): number {
    const won = horses.slice();
    const seats = opening.slice();
    const stayingIn = rules.playUntil === 'buyer' ? 1 : seats.length - 1;
    let lead = leads ? seats.indexOf(drawPlace(random, leads, 0, leads.length)) : 0;
    let turns = 0;
    for (let round = underWay; seats.length > stayingIn; round = null) {
      const size = seats.length;
      if ((turns += size + TURNS_FOR_ROUND) > MAX_TURNS) return Infinity;
      const place = round
        ? drawRound(random, round.spot, turn)
        : drawRound(random, newRounds[size]);
      if (place !== NOBODY) {
        const winner: Seat = round ? round.seats[place] : seats[(lead + place) % size];
        if (++won[winner] === rules.horsesToWin) {
          const at = seats.indexOf(winner);
          seats.splice(at, 1);
          if (at <= lead) lead--;
        }
      }
      lead = (lead + 1) % seats.length;
    }
    for (let seat = 0; seat < won.length; seat++) if (won[seat] === rules.horsesToWin) wins[seat]++;
    return turns;
  }

  const odds = sampleOdds(state, effort, TURNS, playGame);
  kept = crowd.isFull ? undefined : crowd;
  return odds;
}
