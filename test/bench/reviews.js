// How long the review of a usual game takes, in a new process. `GAMES=farkle,bunco` measures only those.
import { kits, playGame, review, seededDice } from '../../dist/index.js';
import { goalOf, inFreshProcess, round, timed } from './measure.js';

/** A game, its players, and the most seconds. */
const TABLES = [
  ['horse', 4, 1],
  ['horse', 8, 10],
  ['horse', 12, 10],
  ['aces', 8, 10],
  ['mafia', 4, 10],
  ['mafia', 8, 10],
  ['lcr', 4, 10],
  ['lcr', 10, 10],
  ['farkle', 4, 10],
  ['everest', 4, 10],
  ['bunco', 12, 10],
];

/** For a process of its own. */
export async function firstReview(id, players) {
  const kit = kits.find(({ game }) => game.id === id);
  const settings = { dice: seededDice('review'), bot: kit.bot('normal') };
  const { record } = playGame(kit.game, { players }, settings);
  const { value, seconds } = await timed(() => review(kit, record));
  return { actions: value.steps.length, margin: value.margin, seconds };
}

/** Rows of `{ work, figure, goal }`. */
export function reviewFigures() {
  const asked = TABLES.filter(([id]) => process.env.GAMES?.split(',').includes(id) ?? true);
  return asked.map(([id, players, most]) => {
    const { actions, margin, seconds } = inFreshProcess(
      import.meta.url,
      'firstReview',
      id,
      players,
    );
    return {
      work: `Review of ${id} for ${players}, ${actions} actions`,
      figure: `${round(seconds)} s, margin ${round(margin)}`,
      goal: goalOf(`${most} s`, seconds <= most),
    };
  });
}
