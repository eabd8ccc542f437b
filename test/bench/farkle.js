import { deepStrictEqual } from 'node:assert';
import {
  farkle,
  farkleKit,
  playGame,
  scoreFarkle,
  seededDice,
  solveFarkle,
} from '../../dist/index.js';
import { bareFarkle } from './farkle-bare.js';
import { plainSweep } from './farkle-sweep.js';
import { goalOf, inFreshProcess, race, round, timed } from './measure.js';

const GAMES = 20;

/** `FARKLE_TARGET=3000` gives a quick look. The goals are for the full game. */
const TARGET = Number(process.env.FARKLE_TARGET ?? 10_000);

// Each loop is written out, so that each call site sees one reducer.
const withFarkle = (actions, state) => {
  for (const action of actions) state = farkle.reduce(state, action);
  return state;
};
const withBare = (actions, state) => {
  for (const action of actions) state = bareFarkle(state, action);
  return state;
};

function reducerFigures() {
  const options = { players: 4 };
  const bot = farkleKit.bot('normal');
  const games = Array.from({ length: GAMES }, (_, seed) =>
    playGame(farkle, options, { dice: seededDice(seed), bot }),
  );
  const opening = farkle.start(options);
  const workOf = (play) => {
    const records = games.map(({ record }) => JSON.parse(JSON.stringify(record)));
    const states = records.map(({ actions }) => play(actions, opening));
    states.forEach((state, at) => deepStrictEqual(state, games[at].state));
    const size = records.reduce((sum, { actions }) => sum + actions.length, 0);
    return () => {
      for (let at = 0; at < GAMES; at++) states[at] = play(records[at].actions, opening);
      return size;
    };
  };
  return race('farkle.reduce', workOf(withFarkle), [
    { name: 'a bare reducer', work: workOf(withBare), goal: 2.5 },
  ]);
}

/** For a process of its own, since the most memory that a process has held counts all its work. */
export async function usualSolve() {
  const { seconds } = await timed(() => solveFarkle({ target: TARGET }));
  return { seconds, peak: process.resourceUsage().maxRSS * 1024 };
}

async function solverFigures() {
  const usual = inFreshProcess(import.meta.url, 'usualSolve');
  const { rules } = farkle.start({ players: 2, ...farkleKit.presets.basic, target: TARGET });
  const ours = await timed(() => solveFarkle(rules));
  const pointsOf = (kept) => {
    const { points, keep } = scoreFarkle(kept, rules);
    return keep.includes(false) ? 0 : points;
  };
  const plain = await timed(() => plainSweep(rules, pointsOf, { everyKeep: false }));

  const size = TARGET / 50;
  const gap = ours.value.chances.reduce((most, chance, at) => {
    const expected = plain.value(0, 50 * Math.floor(at / size), 50 * (at % size));
    return Math.max(most, Math.abs(chance / 1e9 - expected));
  }, 0);
  const ratio = plain.seconds / ours.seconds;
  const to = `to ${TARGET.toLocaleString('en')}`;
  return [
    {
      work: `solveFarkle, basic ${to}, against a plain sweep`,
      figure: `${round(ratio)}× as fast (${round(ours.seconds)} s, ${round(plain.seconds)} s)`,
      goal: goalOf('4× as fast', ratio >= 4),
    },
    {
      work: 'The most that the two differ',
      figure: gap.toExponential(1),
      goal: goalOf('1e-6', gap <= 1e-6),
    },
    { work: `solveFarkle, default rules ${to}`, figure: `${round(usual.seconds)} s`, goal: 'none' },
    {
      work: 'Memory of a process that does only that solve',
      figure: `${round(usual.peak / 1e6)} MB`,
      goal: goalOf('200 MB', usual.peak <= 200e6),
    },
  ];
}

export async function farkleFigures() {
  return [...reducerFigures(), ...(await solverFigures())];
}
