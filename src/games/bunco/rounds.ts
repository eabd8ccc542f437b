import { resultOf, type GameResult } from '../../core/game.js';
import { total, type Seat } from '../../core/seating.js';
import type { BuncoRules } from './options.js';
import { HEAD, neighbourOf, openTable, pairsOf, tableOf, teamOf } from './table.js';
import type { BuncoEvent, BuncoMarks, BuncoState, BuncoTable } from './types.js';

/** The rounds in a set. */
export const ROUNDS = 6;

/** How many rounds every table has finished. */
export function roundsPlayed({
  set,
  round,
  turn,
}: Pick<BuncoState, 'set' | 'round' | 'turn'>): number {
  return (set - 1) * ROUNDS + (turn === null ? round : round - 1);
}

/** How many rounds came before the one with which the evening was begun or picked up. */
export function roundsBefore({ startingSet = 1, startingRound = 1 }: BuncoRules): number {
  return (startingSet - 1) * ROUNDS + startingRound - 1;
}

/** The buncos, the triples and the travelling die as they were when the round began. */
export function marksAtRoundStart(state: BuncoState): BuncoMarks {
  const { roundStart, buncos, triples, travellingDie } = state;
  return roundStart ?? { buncos, triples, travellingDie };
}

/** Once every table is done, counts the wins and points. Then the players move, or the evening ends. */
export function endRound(state: BuncoState, events?: BuncoEvent[]): BuncoState {
  const winners = state.tables.flatMap((table) => pairsOf(table).winners);
  const wins = state.wins.map((count, seat) => (winners.includes(seat) ? count + 1 : count));
  const counted = { ...state, wins, totalPoints: pointsAfterRound(state), roundStart: null };
  const played = roundsPlayed(state);
  if (played === state.rules.sets * ROUNDS) {
    const result = resultOfEvening(counted);
    events?.push({ type: 'game-over', rule: 'bunco.win', ...result });
    return { ...counted, result };
  }

  const tables = moveOn(state.tables, state.rules.movement);
  const set = Math.floor(played / ROUNDS) + 1;
  const round = (played % ROUNDS) + 1;
  events?.push(...seatings(state.tables, tables), {
    type: 'round-started',
    rule: 'bunco.rounds',
    set,
    round,
  });
  return { ...counted, turn: tables[HEAD].turn, set, round, tables };
}

/** Winners always have points, so a table with none has reported without them. */
function pointsAfterRound({ tables, totalPoints }: BuncoState): number[] {
  if (tables.some(({ points }) => total(points) === 0)) return [];
  return totalPoints.map((points, seat) => {
    const table = tables[tableOf(tables, seat)];
    return points + table.points[teamOf(table, seat)];
  });
}

/** The best by the deciding count win, and the other count breaks a tie. */
export function resultOfEvening(state: BuncoState): GameResult {
  const { wins, buncos, rules } = state;
  const counts = rules.winner === 'wins' ? [wins, buncos] : [buncos, wins];
  const winners = counts.reduce(withMost, peopleOf(state));
  return resultOf(wins.length, (seat) => winners.includes(seat));
}

/** The seats that can take a prize: all but the ghosts. */
export function peopleOf({ players, rules }: BuncoState): readonly Seat[] {
  return [...players.keys()].filter((seat) => !rules.ghosts.includes(seat));
}

/** Those of some `seats` that have the highest count. */
export function withMost(seats: readonly Seat[], counts: readonly number[]): readonly Seat[] {
  const most = Math.max(...seats.map((seat) => counts[seat]));
  return seats.filter((seat) => counts[seat] === most);
}

/** The table to which the winners at table `at` go. */
export function winnersTable(at: number): number {
  return Math.max(at - 1, HEAD);
}

/** The table to which its losers go, where the last is `bottom`. */
export function losersTable(at: number, bottom: number, movement: BuncoRules['movement']): number {
  if (movement === 'ladder') return Math.min(at + 1, bottom);
  return at === HEAD ? bottom : at;
}

/** Pairs sit down side by side, which parts them. They do so from the head down, winners first. */
function moveOn(tables: readonly BuncoTable[], movement: BuncoRules['movement']): BuncoTable[] {
  const seats = tables.map((): Seat[] => []);
  tables.forEach((table, at) => {
    const { winners, losers } = pairsOf(table);
    seats[winnersTable(at)].push(...winners);
    seats[losersTable(at, tables.length - 1, movement)].push(...losers);
  });
  return seats.map(openTable);
}

function seatings(before: readonly BuncoTable[], after: readonly BuncoTable[]): BuncoEvent[] {
  return after.flatMap((table, at) =>
    table.seats.map((seat, chair) => ({
      type: 'seated',
      rule: tableOf(before, seat) === at ? 'bunco.partners' : 'bunco.move',
      seat,
      table: at,
      chair,
      partner: neighbourOf(table, seat, 2),
    })),
  );
}
