import { sum } from '../../support/values.js';

/** What holds in every state of Bunco. */
export function invariants({ players, rules, tables, set, round, turn, wins, result }) {
  const [head] = tables;
  const seated = tables.flatMap(({ seats }) => seats).sort((a, b) => a - b);
  const done = tables.filter((table) => table.turn === null && table.reported === null);
  const played = (set - 1) * 6 + round - (result ? 0 : 1);
  const { startingSet = 1, startingRound = 1, startingWins = 0 } = rules;
  const before = (startingSet - 1) * 6 + startingRound - 1;
  const winsBefore = Array.isArray(startingWins)
    ? sum(startingWins)
    : startingWins * players.length;
  return {
    'everyone sits at one table': String(seated) === String([...players.keys()]),
    'a table has four chairs': tables.every(({ seats }) => seats.length === 4),
    'a thrower sits at their table': tables.every(
      (table) => table.turn === null || table.seats.includes(table.turn),
    ),
    'the turn is that of a table': tables.some((table) => table.turn === turn),
    'the head table stops at 21':
      head.reported !== null || (head.turn === null) === Math.max(...head.points) >= 21,
    'no table stops before the bell': head.turn === null || done.length === 0,
    'no table stops level': done.every(({ points }) => points[0] !== points[1]),
    'half the players win each round':
      sum(wins) - winsBefore === ((played - before) * players.length) / 2,
    'the evening ends after its last round': (result !== null) === (played === rules.sets * 6),
    'no ghost wins': !result?.winners.some((seat) => rules.ghosts.includes(seat)),
  };
}
