// What a seat shows in either game.
import { app } from '../store.js';
import type { Text } from '../text/en.js';
import { spoken } from '../ui/controls.js';
import { icon } from '../ui/dice.js';
import { h, type Child, type Tag } from '../ui/dom.js';
import type { Match } from './match.js';

/** A chance as a percentage, in the reader's language. Rounding never makes it look certain. */
export function percent(chance: number, { language }: Text): string {
  const isCertain = Math.abs(chance - Math.round(chance)) < 1e-12;
  const shown = isCertain ? Math.round(chance) : Math.min(Math.max(chance, 0.001), 0.999);
  const sign = isCertain || shown === chance ? '' : chance < shown ? '<' : '>';
  return sign + shown.toLocaleString(language, { style: 'percent', minimumFractionDigits: 1 });
}

/** A seat, with its player's name and chance round what the game puts there. */
export function seatView(match: Match, seat: number, t: Text, ...holdings: Child[]): Tag {
  const { players, turn, result } = match.state;
  const computer = match.computers[seat];
  const won = result?.winners.includes(seat);
  const chance = app.settings.odds && !result ? app.analysis?.chances?.[seat] : undefined;
  return h(
    'li',
    { class: 'seat', 'aria-current': seat === turn, 'data-won': won },
    h(
      'span',
      { class: 'name', title: players[seat] },
      computer && icon('computer'),
      h('bdi', {}, players[seat]),
      computer && spoken(` (${t.computer})`),
    ),
    ...holdings,
    h(
      'span',
      { class: 'chance', 'aria-busy': app.thinking && !result },
      chance !== undefined && spoken(`${t.play.chance}: `),
      chance !== undefined && percent(chance, t),
      result && (won ? t.play.won : t.play.lost),
    ),
  );
}
