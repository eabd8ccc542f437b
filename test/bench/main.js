// Measures the built package beside its peers, and prints a table in Markdown.
// Usage: npm run bench -- [suite]..., by default all of those below.
import { cpus } from 'node:os';

const SUITES = {
  hands: async () => (await import('./hands.js')).handFigures(),
  dice: async () => (await import('./dice.js')).diceFigures(),
  reducers: async () => (await import('./reducers.js')).reducerFigures(),
  scaling: async () => (await import('./scaling.js')).scalingFigures(),
  odds: async () => (await import('./odds.js')).oddsFigures(),
  margins: async () => (await import('./margins.js')).marginFigures(),
  reviews: async () => (await import('./reviews.js')).reviewFigures(),
  farkle: async () => (await import('./farkle.js')).farkleFigures(),
  chips: async () => (await import('./chip-odds.js')).chipOddsFigures(),
  everest: async () => (await import('./everest.js')).everestFigures(),
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
if (!asked.every((name) => Object.hasOwn(SUITES, name))) {
  console.error(`The suites are: ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log('| Work | Measured | Goal |\n| --- | --- | --- |');
for (const name of asked) {
  for (const { work, figure, goal } of await SUITES[name]()) {
    console.log(`| ${work} | ${figure} | ${goal} |`);
  }
}
