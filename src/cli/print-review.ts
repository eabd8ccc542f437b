import { replay, review, type GameRecord, type Kit, type Review } from 'pubdice';
import type { Invocation } from './command.js';
import type { Context } from './context.js';
import { withProgress } from './progress.js';
import type { Solve } from './solutions.js';

/** The heights of a chart, from no chance to a certainty. */
const BARS = '▁▂▃▄▅▆▇█';

/** With a name and two figures beside it, the chart fits in 80 columns. */
const CHART_WIDTH = 40;

/** Reviews a legal record, and prints the chances through the game, the luck and the costliest moves. */
export async function printReview(
  kit: Kit,
  record: GameRecord,
  solve: Solve,
  invocation: Invocation,
): Promise<void> {
  const { screen, referee, language } = invocation;
  // Unlike `start`, `replay` passes over what a database has added to the options.
  const { state: opening } = replay(kit.game, { ...record, actions: [] });
  const solution = await solve(opening);
  const found = await withProgress('review.working', invocation, (onProgress) =>
    review(kit, record, { solution, onProgress }),
  );
  const { summary, costliest } = referee.explainReview(record, found, { language });
  if (invocation.json) {
    screen.json({ outcome: 'legal', players: opening.players, ...found, summary, costliest });
    return;
  }
  if (found.steps.length > 0) printChart(opening.players, found, invocation);
  screen.bold(summary);
  for (const { text } of costliest) screen.paragraph(text, '  - ');
}

/** A line of bars for some chances. Of too many it shows an even spread, with the first and the last. */
export function drawChances(chances: readonly number[]): string {
  const length = Math.min(chances.length, CHART_WIDTH);
  return Array.from({ length }, (_, column) => {
    const chance = chances[Math.round((column * (chances.length - 1)) / (length - 1))];
    return BARS[Math.round(chance * (BARS.length - 1))];
  }).join('');
}

function printChart(players: readonly string[], found: Review, { screen, words }: Context): void {
  const { steps, luck, skill } = found;
  const chances = [steps[0].before, ...steps.map(({ after }) => after)];
  const signed = (share: number): string => {
    const points = Math.round(share * 1000) / 10;
    const sign = points > 0 ? '+' : points < 0 ? '-' : '';
    return (sign + words.decimal(Math.abs(points), 1)).padStart(6);
  };
  const names = players.map((name, seat) => words.player(seat, name));
  const width = Math.max(...names.map(({ length }) => length));

  screen.paragraph(words.say('review.chart'));
  names.forEach((name, seat) => {
    const bars = drawChances(chances.map((bySeat) => bySeat[seat]));
    const swing = words.say('review.swing', {
      luck: signed(luck[seat]),
      skill: signed(skill[seat]),
    });
    screen.print(`  ${name.padEnd(width)}  ${bars}  ${swing}`);
  });
  screen.print();
}
