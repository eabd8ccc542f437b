// Runs off the page's thread: the first answer for a large table of Horse can take a second.
import { acesOdds, horseAdvice, horseBot, horseOdds, type Refusal } from 'dicecup';
import { attempt } from '../attempt.js';
import type { Move, State } from './match.js';

/** What the library makes of a position. */
export interface Analysis {
  /** By seat, the chance of winning Aces, or of this round's horse. */
  readonly chances: readonly number[] | null;
  /** Why there are no exact chances. */
  readonly refusal: Refusal | null;
  /** The best move, for a computer player or a hint, and its chance if that is known. */
  readonly move: Move | null;
  readonly moveChance: number | null;
}

function analyse(state: State): Analysis {
  const over = state.turn === null;
  if (state.game === 'aces') {
    const { value, refusal } = attempt(() => acesOdds(state).win);
    return { chances: value, refusal, move: over ? null : { type: 'roll' }, moveChance: null };
  }
  const { value, refusal } = attempt(() => horseOdds(state).horse);
  if (over) return { chances: value, refusal, move: null, moveChance: null };
  // A table too large for advice still gets the bot's estimate.
  const { move, chance } = refusal
    ? { move: horseBot(state), chance: null }
    : horseAdvice(state)[0];
  return { chances: value, refusal, move, moveChance: chance };
}

addEventListener('message', ({ data }: MessageEvent<State>) => {
  postMessage(analyse(data));
});
