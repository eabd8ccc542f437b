// Runs off the page's thread: odds can take a second, and a solve far longer.
import type { BotLevel, GameState, Hint, Odds } from 'pubdice';
import { kitOf } from '../games.js';

/** What a worker can be asked for, and what it answers. A solve answers many times. */
export interface Answers {
  readonly advice: Hint;
  readonly odds: Odds;
  readonly solve: { readonly done: number; readonly solution?: object };
}

/** A question about a position. */
export interface Query {
  readonly job: keyof Answers;
  readonly state: GameState;
  readonly solution?: object | undefined;
  /** The computer whose move is wanted. Without one, the advice is a hint. */
  readonly level?: BotLevel | false;
}

const answer: (value: Answers[keyof Answers]) => void = (value) => {
  postMessage(value);
};

addEventListener('message', ({ data }: MessageEvent<Query>) => {
  const { job, state, solution, level } = data;
  const { bot, hint, odds, solver } = kitOf(state.game);
  if (job === 'odds') answer(odds(state, solution));
  if (job === 'advice') {
    answer(level ? { move: bot(level)(state), worth: null } : hint(state, solution));
  }
  if (job === 'solve') {
    const onProgress = (done: number): void => {
      answer({ done });
    };
    solver?.solve(state, { onProgress }).then((solved) => {
      answer({ done: 1, solution: solved });
    }, reportError);
  }
});
