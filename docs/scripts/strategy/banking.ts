import { farkle, farkleAdvice, farkleKit, type Face, type FarkleState } from 'pubdice';
import { table, type Section } from './format.js';

/** Past this, the page says that a player never banks. */
const MOST = 50_000;

/** A throw in which only the first die scores, so that it leaves some dice to throw, or hot dice. */
function throwLeaving(dice: number): Face[] {
  const faces: Face[] = [5, 2, 2, 3, 6, 6];
  return faces.slice(0, (dice % 6) + 1);
}

/** The fewest points from which banking is better than throwing some dice. */
function threshold(opening: FarkleState, dice: number): string {
  const faces = throwLeaving(dice);
  const banks = (points: number): boolean =>
    farkleAdvice({ ...opening, faces, turnPoints: points - 50 })[0].move.type === 'bank';
  if (!banks(MOST)) return 'never';
  let points = 50;
  while (!banks(points)) points += 50;
  return points.toLocaleString('en');
}

export function banking(): Section {
  const dice = [1, 2, 3, 4, 5, 6];
  const rows = Object.entries(farkleKit.presets).map(([name, preset]) => {
    const opening = farkle.start({ ...preset, players: 2, opening: 0 });
    const [{ points }] = farkleAdvice(opening);
    return [`\`${name}\``, ...dice.map((count) => threshold(opening, count)), Math.round(points)];
  });

  return {
    text: `## When to bank in Farkle

Find the number of dice that you would throw next, and bank if the turn's points are at least those
shown. That gets the most points from a turn, once you have opened; the last column is what such a
turn banks on average. It ignores the scores and the penalty for three farkles, so throw on for
longer when you are far behind, and bank sooner when far ahead. Under \`zilch\`, a bank needs 300,
and six dice always score.

${table(['Scoring table', '1 die', ...dice.slice(1).map((count) => `${count} dice`), 'Average turn'], rows)}`,
  };
}
