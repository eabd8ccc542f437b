// Weighs what a bundler ships for each import, and fails if one is over its budget.
import { gzipSync } from 'node:zlib';
import { bundle } from './support/bundle.js';
import { Scratch } from './support/scratch.js';

/**
 * Bytes, minified and gzipped, by what is imported. Horse misses its goal of 6,000, as
 * docs/figures.md explains, so its budget only keeps it from growing.
 */
const BUDGETS = {
  '{ evaluateHand }': 1_500,
  '{ aces, seededDice }': 4_000,
  '{ horse, seededDice }': 6_450,
  '*': 30_000,
};

function printRow(names: string, figures: (number | string)[], verdict = '') {
  const cells = figures.map((figure) => figure.toLocaleString('en').padStart(10));
  console.log(`${names.padEnd(22)}${cells.join('')}  ${verdict}`.trimEnd());
}

const scratch = new Scratch();
try {
  const consumer = scratch.install(scratch.pack());
  printRow('import, in bytes', ['minified', 'gzipped', 'budget']);
  for (const [names, budget] of Object.entries(BUDGETS)) {
    const minified = Buffer.from(bundle(consumer, names, { minify: true }).code);
    const size = gzipSync(minified, { level: 9 }).length;
    printRow(
      names,
      [minified.length, size, budget],
      size > budget ? `OVER by ${size - budget}` : 'ok',
    );
    if (size > budget) process.exitCode = 1;
  }
} finally {
  scratch.remove();
}
