// The speed and memory of `everestAdvice`, in the built package. The baseline takes minutes for a new
// sheet. For a quicker look, give the counts of a part-filled one: node test/bench/everest.js 222222111111
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { everest, everestAdvice } from '../../dist/index.js';
import { plainSolver } from './everest-baseline.js';
import { round } from './measure.js';

const THIS_FILE = fileURLToPath(import.meta.url);
const NEW_SHEET = '222222222222';
const GOAL = 25;

const SOLVERS = {
  ours(left) {
    const state = everest.start({ players: 2, startingSheets: [{ left }, { left }] });
    return everestAdvice(state)[0].turns;
  },
  plain: (left) => plainSolver('several')(left),
};

/** Solves a sheet, and tells the processor time and how far the process grew at its largest. */
function measure(solver, sheet) {
  const before = { cpu: process.cpuUsage(), bytes: process.memoryUsage.rss() };
  const turns = SOLVERS[solver]([...sheet].map(Number));
  const { user, system } = process.cpuUsage(before.cpu);
  const megabytes = (process.resourceUsage().maxRSS * 1024 - before.bytes) / 1e6;
  return { turns, seconds: (user + system) / 1e6, megabytes };
}

/** A solve needs empty caches and a cold compiler, and so a process of its own. */
function inFreshProcess(solver, sheet) {
  return JSON.parse(
    execFileSync(process.execPath, [THIS_FILE, sheet, solver], { encoding: 'utf8' }),
  );
}

/** Rows of `{ work, figure, goal }`. */
export function everestFigures(sheet = NEW_SHEET) {
  const ours = inFreshProcess('ours', sheet);
  const plain = inFreshProcess('plain', sheet);
  if (Math.abs(ours.turns - plain.turns) > 1e-9) {
    throw new Error(`The solvers disagree: ${ours.turns} and ${plain.turns} throws.`);
  }
  const ratio = plain.seconds / ours.seconds;
  const name = sheet === NEW_SHEET ? 'a new sheet' : `the sheet ${sheet}`;
  return [
    {
      work: `First \`everestAdvice\` for ${name}, against a recursion with string keys`,
      figure: `${round(ratio)}× as fast (${round(ours.seconds)} s, ${round(plain.seconds)} s)`,
      goal: `${GOAL}× as fast${ratio < GOAL ? ': missed' : ''}`,
    },
    {
      work: 'Growth of the process in that solve, at its peak',
      figure: `${round(ours.megabytes)} MB`,
      goal: `50 MB${ours.megabytes > 50 ? ': missed' : ''}`,
    },
  ];
}

if (process.argv[1] === THIS_FILE) {
  const [sheet, solver] = process.argv.slice(2);
  if (solver) process.stdout.write(JSON.stringify(measure(solver, sheet)));
  else console.table(everestFigures(sheet));
}
