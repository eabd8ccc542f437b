import { sum } from '../../support/values.js';

/** What holds in every state of Bunco. */
export function invariants({ players, rules, tables, set, round, turn, wins, result }) {
  const [head] = tables;
  const seated = tables.flatMap(({ seats }) => seats).sort((a, b) => a - b);
  const done = tables.filter((table) => table.turn === null);
  const played = (set - 1) * 6 + round - (result ? 0 : 1);
  return {
    'everyone sits at one table': String(seated) === String([...players.keys()]),
    'a table has four chairs': tables.every(({ seats }) => seats.length === 4),
    'a thrower sits at their table': tables.every(
      (table) => table.turn === null || table.seats.includes(table.turn),
    ),
    'the turn is that of a table': tables.some((table) => table.turn === turn),
    'the head table stops at 21': (head.turn === null) === Math.max(...head.points) >= 21,
    'no table stops before the bell': head.turn === null || done.length === 0,
    'no table stops level': done.every(({ points }) => points[0] !== points[1]),
    'half the players win each round': sum(wins) === (played * players.length) / 2,
    'the evening ends after its last round': (result !== null) === (played === rules.sets * 6),
    'no ghost wins': !result?.winners.some((seat) => rules.ghosts.includes(seat)),
  };
}
