// Runs off the page's thread: odds can take a second, and a solve or a review far longer.
import { expose } from 'comlink';
import { kits, review, type BotLevel, type GameRecord, type GameState, type Kit } from 'pubdice';

type Progress = (done: number) => void;

function kitFor({ game }: { readonly game: string }): Kit {
  return kits.find((kit) => kit.game.id === game) ?? kits[0];
}

const analyst = {
  odds: (state: GameState, solution?: object) => kitFor(state).odds(state, solution),
  hint: (state: GameState, solution?: object) => kitFor(state).hint(state, solution),
  move: (state: GameState, level: BotLevel) => kitFor(state).bot(level)(state),
  solve: (state: GameState, onProgress: Progress) =>
    kitFor(state).solver?.solve(state, { onProgress }),
  review: (record: GameRecord, solution: object | undefined, onProgress: Progress) =>
    review(kitFor(record), record, { solution, onProgress }),
};

/** What a worker can be asked for. */
export type Analyst = typeof analyst;

expose(analyst);
