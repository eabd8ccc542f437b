import { botAt } from '../../../src/games/horse/bots.js';
import { horse, playGame, seededDice } from '../../../src/index.js';

/** The share of seeded games that one bot of a level wins, against a table of another level. */
export function shareWon(level, against, options, games: number) {
  const dice = seededDice(`${level} against ${against}`);
  const bot = [level, ...Array(options.players - 1).fill(against)].map(botAt);
  let won = 0;
  for (let game = 0; game < games; game++) {
    const first = game % options.players;
    const { state } = playGame(horse, { ...options, first }, { dice, bot });
    if (state.result.winners.includes(0)) won++;
  }
  return won / games;
}

/** The share that a player who is no better than the rest passes once in 700 matches. */
export function luckyShare(players: number, games: number) {
  const even = 1 / players;
  return even + 3 * Math.sqrt((even * (1 - even)) / games);
}
