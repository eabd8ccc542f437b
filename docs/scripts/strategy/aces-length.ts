import { aces, acesOdds, type AcesOptions } from 'pubdice';
import { percent, table, type Section } from './format.js';

export function acesLength(): Section {
  const throwsIn = (options: AcesOptions): string =>
    acesOdds(aces.start(options)).expectedThrows.toFixed(1);
  const tables = [3, 4, 5, 6, 7, 8].map((players) => {
    const { win } = acesOdds(aces.start({ players }));
    return { players, worst: Math.min(...win), best: Math.max(...win) };
  });
  const widest = Math.max(...tables.map(({ worst, best }) => best - worst));
  const rows = tables.map(({ players, worst, best }) => [
    players,
    throwsIn({ players }),
    throwsIn({ players, startingDice: 3 }),
    throwsIn({ players, ending: 'last-die-loses' }),
    percent(worst, 2),
    percent(best, 2),
  ]);
  const head = [
    'Players',
    'Throws',
    'with 3 dice each',
    "with `'last-die-loses'`",
    'Worst seat',
    'Best seat',
  ];

  return {
    text: `## Aces: how long it lasts, and where to sit

Aces has no choices, and the seat hardly matters: at any table, the best and the worst are at most
${(100 * widest).toFixed(2)} percentage points apart. The table gives the average number of throws in a game, and
then the chance of winning with five dice each.

${table(head, rows)}`,
  };
}
