import type { GameState } from 'pubdice';
import { kitOf } from '../games.js';
import { app } from '../store.js';
import type { Text } from '../text/en.js';
import { button } from '../ui/controls.js';
import { h, type Tag } from '../ui/dom.js';
import { solveOf, startSolve, stopSolve } from './analyst.js';
import type { Match } from './match.js';

/** A chance as a percentage, in the reader's language. Rounding never makes it look certain. */
export function percent(chance: number, { language }: Text, exact = true): string {
  const digits = exact ? 1 : 0;
  const least = exact ? 0.001 : 0.01;
  const isCertain = exact && Math.abs(chance - Math.round(chance)) < 1e-12;
  const shown = isCertain ? Math.round(chance) : Math.min(Math.max(chance, least), 1 - least);
  const bound = isCertain || shown === chance ? '' : chance < shown ? '<' : '>';
  const figure = shown.toLocaleString(language, {
    style: 'percent',
    minimumFractionDigits: digits,
  });
  return (bound || (exact ? '' : '≈')) + figure;
}

/** What the odds mean, and for a game that has one, the way to a slow solve. */
export function oddsView({ state }: Match, t: Text): Tag | null {
  const { odds, settings } = app;
  if (!settings.odds || state.result) return null;
  const about = odds?.margin ? t.odds.simulated(Math.ceil(odds.margin * 100)) : t.odds.exact;
  return h(
    'div',
    { class: 'odds' },
    h('p', { class: 'aside' }, odds ? about : t.play.thinking),
    solving(state, t),
  );
}

function solving(state: GameState, t: Text): Tag | null {
  const key = kitOf(state.game).solver?.keyOf(state);
  const solve = solveOf(state);
  if (!key || solve?.solution) return null;
  const start = (): void => {
    startSolve(state, key);
  };
  return h(
    'div',
    { class: 'solving' },
    solve && h('progress', { value: solve.done, 'aria-label': t.odds.solving }),
    button({ 'data-once': true }, solve ? stopSolve : start, solve ? t.odds.stop : t.odds.solve),
  );
}
