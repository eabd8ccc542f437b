// The speed of the exact odds of Mafia Dice and LCR, at the largest tables that they cover.
import { lcr, lcrOdds, mafia, mafiaOdds } from '../../dist/index.js';
import { median, round } from './measure.js';

const RUNS = 5;

function cpuSecondsOf(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Nothing is kept between calls, so each run does all the work. */
function row(work, odds, state) {
  const seconds = median(Array.from({ length: RUNS }, () => cpuSecondsOf(() => odds(state))));
  return {
    work,
    figure: `${round(seconds)} s of CPU`,
    goal: `1 s${seconds > 1 ? ': missed' : ''}`,
  };
}

/** Rows of `{ work, figure, goal }`. Each goal is an upper limit. */
export function chipOddsFigures() {
  return [
    row('`mafiaOdds`, 4 players, 20 dice', mafiaOdds, mafia.start({ players: 4 })),
    row('`lcrOdds`, 4 players, 12 chips', lcrOdds, lcr.start({ players: 4 })),
  ];
}
