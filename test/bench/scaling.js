import { strictEqual } from 'node:assert';
import { horse, playGame, referee, replay, seededDice } from '../../dist/index.js';
import { processorTime, median, round } from './measure.js';

const ROUNDS = 5;
const GOAL = 12;
const GOAL_AGAINST_REPLAY = 8;
const LENGTHS = [10_000, 100_000];
const NAMES = 'Kari Ola Emma Jack Åse Bjørn Maya Leo Nina Carl'
  .split(' ')
  .flatMap((name) => [name, `${name} Berg`]);

/** The first `length` actions of a game so large that it outlasts them. */
function longRecord(length) {
  const options = { players: NAMES, horsesToWin: 100, playUntil: 'buyer', first: 0 };
  const bot = (state) => horse.legalMoves(state).at(-1);
  const { record } = playGame(horse, options, { dice: seededDice(1), bot, maxActions: length });
  strictEqual(record.actions.length, length);
  return record;
}

/** A line of the strict form as someone might type it in a chat. */
function loosen(line) {
  const [, name, moves] = /^(.+): ((?:keep|stand|\d).*)/.exec(line) ?? [];
  if (!NAMES.includes(name)) return line.replace('Game: ', '');
  const said = moves
    .replace(/^\d/, 'threw $&')
    .replace('keep', 'kept')
    .replace(', roll', ', then got')
    .replaceAll(/(?<=\d) (?=\d)/g, '-');
  return `- ${name} ${said}.`;
}

/** The time that `work` takes, and the memory that its result holds. */
function costOf(work) {
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  const start = processorTime();
  const result = work();
  const time = processorTime() - start;
  globalThis.gc();
  const memory = (process.memoryUsage().heapUsed - before) / 1e6;
  strictEqual(result.refused ?? result.doubt ?? null, null);
  return { time, memory };
}

function growthOf(name, parts, work, inputs) {
  const rounds = Array.from({ length: ROUNDS }, () =>
    inputs.map((input) => costOf(() => work(input))),
  );
  return Object.entries({ time: 'ms', memory: 'MB' }).map(([cost, unit]) => {
    const ratio = median(rounds.map(([short, long]) => long[cost] / short[cost]));
    const [short, long] = [0, 1].map((at) => round(median(rounds.map((costs) => costs[at][cost]))));
    return {
      work: `${name}, 100,000 ${parts} against 10,000`,
      figure: `${round(ratio)}× the ${cost} (${long} ${unit}, ${short} ${unit})`,
      goal: `${GOAL}× the ${cost}${ratio > GOAL ? ': missed' : ''}`,
    };
  });
}

function againstReplay(record) {
  const text = referee.formatNotation(record);
  const ratio = median(
    Array.from(
      { length: ROUNDS },
      () => costOf(() => referee.judge(text)).time / costOf(() => replay(horse, record)).time,
    ),
  );
  return {
    work: `judge, against replay of the same ${record.actions.length.toLocaleString('en')} actions`,
    figure: `${round(ratio)}× the time`,
    goal: `${GOAL_AGAINST_REPLAY}× the time${ratio > GOAL_AGAINST_REPLAY ? ': missed' : ''}`,
  };
}

export function scalingFigures() {
  const records = LENGTHS.map(longRecord);
  const strict = referee.formatNotation(records.at(-1)).split('\n');
  const judged = (name, lines) => {
    const texts = LENGTHS.map((length) => lines.slice(0, length).join('\n'));
    return growthOf(name, 'lines', (text) => referee.judge(text), texts);
  };
  return [
    ...growthOf('replay', 'actions', (record) => replay(horse, record), records),
    ...judged('judge, strict form', strict),
    ...judged('judge, loosely written', strict.map(loosen)),
    ...records.map(againstReplay),
  ];
}
