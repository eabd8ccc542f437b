// The speed and memory of the odds, in the built package.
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
import { inFreshProcess, processorTime } from './measure.js';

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

/** For a process of its own. */
export function firstAnswer(options) {
  const state = horse.start(options);
  return millisecondsOf(() => horseOdds(state));
}

/** For a process of its own. */
export function cacheBytes() {
  const before = bytesInUse();
  let most = 0;
  // Every ranking and turn tree is built, and the solutions add up to more than twice the bound.
  for (const hand of HAND_RULES) {
    horseOdds(horse.start({ ...hand, players: 2, lockKept: true }));
    horseOdds(horse.start({ ...hand, players: 8, ties: 'fewest-rolls', maxRolls: 1 }));
    horseOdds(horse.start({ ...hand, players: 8, ties: 'fewest-rolls', maxRolls: 2 }));
    most = Math.max(most, bytesInUse() - before);
  }
  // The largest race, and the turns of a crowd, are kept beside them.
  horseKit.odds(horse.start({ players: 5, horsesToWin: 10 }));
  horseKit.odds(horse.start({ players: 100, ties: 'fewest-rolls' }));
  return Math.max(most, bytesInUse() - before);
}

function acesRow() {
  const state = aces.start({ players: 8 });
  const [time] = bestTimes(200, () => acesOdds(state));
  return { work: '`acesOdds`, 8 players, 40 dice', figure: `${time.toFixed(2)} ms`, goal: '1 ms' };
}

/** The shortest first answer at each table, with the tables taking turns. */
function firstAnswers(...tables) {
  const times = Array.from({ length: 5 }, () =>
    tables.map((options) => inFreshProcess(import.meta.url, 'firstAnswer', options)),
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
  // A game with another end makes it forget the scores that it has solved.
  const other = horse.start({ players: 2, playUntil: 'buyer' });
  const [time] = bestTimes(
    10,
    () => horseGameOdds(state),
    () => horseGameOdds(other),
  );
  return {
    work: `\`horseGameOdds\` once its rounds are solved, ${table}`,
    figure: `${time.toFixed(1)} ms`,
    goal,
  };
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
    figure: `${(inFreshProcess(import.meta.url, 'cacheBytes') / 1e6).toFixed(0)} MB`,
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
