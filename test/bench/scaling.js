import { strictEqual } from 'node:assert';
import { formatNotation, horse, judge, playGame, replay, seededDice } from '../../dist/index.js';
import { median, round } from './measure.js';

const ROUNDS = 9;
const GOAL = 12;

/** The first `length` actions of a game so large that it outlasts them. */
function longRecord(length) {
  const options = { players: 20, horsesToWin: 100, playUntil: 'buyer', first: 0 };
  const bot = (state) => horse.legalMoves(state).at(-1);
  const { record } = playGame(horse, options, { dice: seededDice(1), bot, maxActions: length });
  strictEqual(record.actions.length, length);
  return record;
}

/** The time that `work` takes, and the memory that its result holds. */
function costOf(work) {
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  const start = performance.now();
  const result = work();
  const time = performance.now() - start;
  globalThis.gc();
  const memory = (process.memoryUsage().heapUsed - before) / 1e6;
  strictEqual(result.refused, null);
  return { time, memory };
}

function growthOf(name, work, inputs) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    inputs.map((input) => costOf(() => work(input))),
  );
  return Object.entries({ time: 'ms', memory: 'MB' }).map(([cost, unit]) => {
    const ratio = median(rounds.map(([short, long]) => long[cost] / short[cost]));
    const [short, long] = [0, 1].map((at) => round(median(rounds.map((costs) => costs[at][cost]))));
    return {
      work: `${name}, 100,000 actions against 10,000`,
      figure: `${round(ratio)}× the ${cost} (${long} ${unit}, ${short} ${unit})`,
      goal: `${GOAL}× the ${cost}${ratio > GOAL ? ': missed' : ''}`,
    };
  });
}

export function scalingFigures() {
  const records = [10_000, 100_000].map(longRecord);
  return [
    ...growthOf('replay', (record) => replay(horse, record), records),
    ...growthOf(
      'judge',
      judge,
      records.map((record) => formatNotation(record)),
    ),
  ];
}
