// Weighs what a bundler ships for each import, and fails if one is over its budget.
import { gzipSync } from 'node:zlib';
import { kits } from '../../src/index.js';
import { bundle } from './support/bundle.js';
import { Scratch } from './support/scratch.js';

/** The most that the rules of a game may weigh, with seeded dice. */
const MOST_FOR_A_GAME = 10_000;

/** Bytes, minified and gzipped, by what is imported. Each is an alarm, up to a third above the size. */
const BUDGETS = {
  '{ evaluateHand }': 3_600,
  ...Object.fromEntries(kits.map(({ game }) => [`{ ${game.id}, seededDice }`, MOST_FOR_A_GAME])),
  '{ aces, seededDice }': 6_600,
  '{ mafia, seededDice }': 6_200,
  '{ lcr, seededDice }': 6_500,
  '{ everest, seededDice }': 7_550,
  '{ referee }': 200_000,
  '*': 225_000,
};

/** The alarm for what the table adds to any one kit. */
const MOST_FOR_THE_TABLE = 6_400;

function printRow(names: string, figures: (number | string)[], verdict = '') {
  const cells = figures.map((figure) => figure.toLocaleString('en').padStart(10));
  console.log(`${names.padEnd(28)}${cells.join('')}  ${verdict}`.trimEnd());
}

const scratch = new Scratch();
try {
  const consumer = scratch.install(scratch.pack());
  const weigh = (names: string) => {
    const minified = Buffer.from(bundle(consumer, names, { minify: true }).code);
    return [minified.length, gzipSync(minified, { level: 9 }).length];
  };
  const withTable = kits.map(({ game: { id } }): [string, number] => [
    `{ ${id}Kit, createTable }`,
    weigh(`{ ${id}Kit }`)[1] + MOST_FOR_THE_TABLE,
  ]);

  printRow('import, in bytes', ['minified', 'gzipped', 'budget']);
  for (const [names, budget] of [...Object.entries(BUDGETS), ...withTable]) {
    const [minified, size] = weigh(names);
    printRow(names, [minified, size, budget], size > budget ? `OVER by ${size - budget}` : 'ok');
    if (size > budget) process.exitCode = 1;
  }
} finally {
  scratch.remove();
}
