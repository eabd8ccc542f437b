import { horse, horseBot, playGame, seededDice, type HorseMove, type HorseState } from 'pubdice';
import { percent, table, type Section } from './format.js';

const GAMES = 2500;

/** Keeps the biggest group, the higher of two, and rolls for as long as it may. */
function plainBot({ faces }: HorseState): HorseMove {
  if (faces.length === 0) return { type: 'roll' };
  const sizeOf = (face: number): number => faces.filter((other) => other === face).length;
  const [best] = faces.toSorted((a, b) => sizeOf(b) - sizeOf(a) || b - a);
  const keep = faces.map((face) => face === best);
  return keep.includes(false) ? { type: 'roll', keep } : { type: 'stand' };
}

/** The share of games that `horseBot` wins. The roll-off makes its seat as good as any other. */
function winRate(players: number): number {
  const dice = seededDice(`strategy ${players}`);
  const bot = Array.from({ length: players }, (_, seat) => (seat === 0 ? horseBot : plainBot));
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    if (playGame(horse, { players }, { dice, bot }).state.result?.winners.includes(0)) wins++;
  }
  return wins / GAMES;
}

export function bots(): Section {
  const rows = [2, 4, 8].map((players) => {
    const rate = winRate(players);
    const margin = 1.96 * Math.sqrt((rate * (1 - rate)) / GAMES);
    return [players, percent(1 / players), `${percent(rate)} ± ${(100 * margin).toFixed(1)}`];
  });

  return {
    text: `## Best play against plain play

A plain player keeps the biggest group, the higher of two, and rolls the rest for as long as the rules
allow. Here one \`horseBot\` meets a table of them, in whole games to two horses. These figures alone
are simulated: ${GAMES.toLocaleString('en')} seeded games for each row, with a 95% confidence interval.

${table(['Players', 'Even share', 'Games won by `horseBot`'], rows)}`,
  };
}
