// The speed and memory of the odds, in the built package. Run it with `node test/bench/odds.js`.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import {
  aces,
  acesOdds,
  horse,
  horseBot,
  horseGameOdds,
  horseKit,
  horseOdds,
  playGame,
  seededDice,
} from '../../dist/index.js';
import { processorTime } from './measure.js';

const THIS_FILE = fileURLToPath(import.meta.url);

const HAND_RULES = [
  { aces: 'low' },
  { aces: 'high' },
  { aces: 'wild' },
  { aces: 'wild', needsAce: true },
]
  .flatMap((rules) => [rules, { ...rules, straights: true }, { ...rules, largestGroup: true }])
  .flatMap((rules) => [rules, { ...rules, kickers: false }]);

function millisecondsOf(work) {
  const start = processorTime();
  work();
  return processorTime() - start;
}

/** The shortest time of each job, with the jobs taking turns. Noise only ever adds time. */
function bestTimes(runs, ...jobs) {
  const times = Array.from({ length: runs }, () => jobs.map(millisecondsOf));
  return jobs.map((_, job) => Math.min(...times.map((run) => run[job])));
}

function bytesInUse() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Measures that need empty caches and a cold compiler, and so a process of their own. */
const COLD = {
  firstAnswer(options) {
    const state = horse.start(options);
    return millisecondsOf(() => horseOdds(state));
  },
  cacheBytes() {
    const before = bytesInUse();
    let most = 0;
    // Every ranking and turn tree is built, and the solutions add up to about twice the bound.
    for (const hand of HAND_RULES) {
      horseOdds(horse.start({ ...hand, players: 2, lockKept: true }));
      horseOdds(horse.start({ ...hand, players: 8, ties: 'fewest-rolls', maxRolls: 1 }));
      horseOdds(horse.start({ ...hand, players: 8, ties: 'fewest-rolls', maxRolls: 2 }));
      most = Math.max(most, bytesInUse() - before);
    }
    return most;
  },
};

function inFreshProcess(measure, options = {}) {
  const command = ['--expose-gc', THIS_FILE, measure, JSON.stringify(options)];
  return Number(execFileSync(process.execPath, command, { encoding: 'utf8' }));
}

function acesRow() {
  const state = aces.start({ players: 8 });
  const [time] = bestTimes(200, () => acesOdds(state));
  return { work: '`acesOdds`, 8 players, 40 dice', figure: `${time.toFixed(2)} ms`, goal: '1 ms' };
}

/** The shortest first answer at each table, with the tables taking turns. */
function firstAnswers(...tables) {
  const times = Array.from({ length: 5 }, () =>
    tables.map((options) => inFreshProcess('firstAnswer', options)),
  );
  return tables.map((_, table) => Math.min(...times.map((run) => run[table])));
}

function noHorseRow(players) {
  const [voiding, usual] = firstAnswers({ players, ties: 'no-horse' }, { players });
  return {
    work: `First \`horseOdds\` for ${players} with \`'no-horse'\`, against the default's`,
    figure: `${(voiding / usual).toFixed(2)}×`,
    goal: '1.5×',
  };
}

function gameOddsRow(table, options, goal) {
  const state = horse.start(options);
  const [time] = bestTimes(10, () => horseGameOdds(state));
  return { work: `A later \`horseGameOdds\`, ${table}`, figure: `${time.toFixed(1)} ms`, goal };
}

function matchRow(level, against) {
  const games = 10_000;
  const settings = { dice: seededDice('match'), bot: [level, against].map(horseKit.bot) };
  let won = 0;
  for (let game = 0; game < games; game++) {
    const { state } = playGame(horse, { players: 2, first: game % 2 }, settings);
    if (state.result.winners.includes(0)) won++;
  }
  return {
    work: `Games of Horse for two that the ${against} bot wins against the ${level}`,
    figure: `${(100 - (100 * won) / games).toFixed(0)} %`,
    goal: '49 %',
  };
}

function firstAnswerRow(table, options, goal) {
  const [time] = firstAnswers(options);
  const figure = `${(time / 1000).toFixed(2)} s`;
  return { work: `First \`horseOdds\` in a new process, ${table}`, figure, goal };
}

function botRow(players) {
  const games = (bot) => () => {
    const dice = seededDice('odds');
    for (let game = 0; game < 200; game++) playGame(horse, { players }, { dice, bot });
  };
  const [best, plain] = bestTimes(20, games(horseBot), games(undefined));
  return {
    work: `A whole game of ${players} by \`horseBot\`, against one by the default bot`,
    figure: `${(best / plain).toFixed(1)}×`,
    goal: '10×',
  };
}

function memoryRow() {
  return {
    work: 'Caches at their largest, with 8 players under 48 sets of rules',
    figure: `${(inFreshProcess('cacheBytes') / 1e6).toFixed(0)} MB`,
    goal: '50 MB',
  };
}

/** Rows of `{ work, figure, goal }`. Each goal is an upper limit. */
export async function oddsFigures() {
  return [
    acesRow(),
    firstAnswerRow('4 players', { players: 4 }, '0.1 s'),
    noHorseRow(4),
    noHorseRow(8),
    firstAnswerRow('8 players', { players: 8 }, '1 s'),
    firstAnswerRow('8 players with `lockKept`', { players: 8, lockKept: true }, '1 s'),
    firstAnswerRow('8 players of bar dice', { players: 8, ...horseKit.presets.barDice }, '1 s'),
    gameOddsRow('8 players to 2 horses', { players: 8 }, '14 ms'),
    gameOddsRow('8 players to 4 horses', { players: 8, horsesToWin: 4 }, '250 ms'),
    matchRow('hard', 'normal'),
    matchRow('normal', 'easy'),
    botRow(4),
    botRow(8),
    memoryRow(),
  ];
}

if (process.argv[1] === THIS_FILE) {
  const [measure, options] = process.argv.slice(2);
  if (measure) process.stdout.write(String(COLD[measure](JSON.parse(options))));
  else console.table(await oddsFigures());
}
