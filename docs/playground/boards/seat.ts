// What a seat shows in any game.
import type { Seat } from 'pubdice';
import { moverOf } from '../play/match.js';
import { percent } from '../play/odds.js';
import { app } from '../store.js';
import type { Text } from '../text/en.js';
import { spoken } from '../ui/controls.js';
import { icon } from '../ui/dice.js';
import { h, type Child, type Tag } from '../ui/dom.js';
import type { Scene } from './board.js';

/** A seat, with its player's name and chance round what the game puts there. */
export function seatView(
  scene: Scene,
  seat: Seat,
  holdings: readonly Child[],
  endings = scene.t.play.endings,
): Tag {
  const { match, t } = scene;
  const { state } = match;
  const won = state.result?.winners.includes(seat);
  const odds = app.settings.odds && !state.result ? app.odds : null;
  const chance = odds?.win.at(seat);
  return h(
    'li',
    { class: 'seat', 'aria-current': seat === moverOf(match), 'data-won': won },
    nameView(scene, seat),
    ...holdings,
    h(
      'span',
      { class: 'chance', 'aria-busy': odds !== null && odds.state !== state },
      chance !== undefined && spoken(`${t.play.chance}: `),
      chance !== undefined && percent(chance, t, odds?.margin === 0),
      state.result && (won ? endings.won : endings.lost),
    ),
  );
}

/** A player's name, marked if a computer has the seat. */
export function nameView({ match, t }: Scene, seat: Seat): Tag {
  const name = match.state.players[seat];
  const computer = match.computers[seat] !== false;
  return h(
    'span',
    { class: 'name', title: name },
    computer && icon('computer'),
    h('bdi', {}, name),
    computer && spoken(` (${t.computer})`),
  );
}

/** Seats as a scoreboard. */
export function scoreList(seats: readonly Tag[], t: Text): Tag {
  return h('ol', { class: 'scores', 'aria-label': t.players.title }, ...seats);
}

/** The number that matters most to a seat, with its label for a screen reader. */
export function score(label: string, value: number, { language }: Text): Tag {
  return h('b', { class: 'score' }, spoken(`${label}: `), value.toLocaleString(language));
}
