// Odds with their margins, however they were found.
import type { GameState } from '../core/game.js';
import type { Odds } from './parts.js';

/** The standard deviations on either side that take in 95 % of a normal distribution. */
export const Z = 1.96;

/** The odds of a game that is over. */
export function certainOdds({ players, result }: GameState): Odds {
  return { win: players.map((_, seat) => (result?.winners.includes(seat) ? 1 : 0)), margin: 0 };
}

/** The odds of a game that could not be played to its end. */
export function unknownOdds({ players }: GameState): Odds {
  return { win: players.map(() => 1 / players.length), margin: 1 };
}

/**
 * The odds from each seat's wins in some games. The margin reaches the far end of Wilson's interval,
 * so it holds for a seat that never won too.
 */
export function oddsFrom(wins: readonly number[], games: number): Odds {
  const win = wins.map((count) => count / games);
  const pull = (Z * Z) / games;
  const margins = win.map((share) => {
    const spread = Z * Math.sqrt((share * (1 - share) + pull / 4) / games);
    return (spread + pull * Math.abs(0.5 - share)) / (1 + pull);
  });
  return { win, margin: Math.max(...margins) };
}
