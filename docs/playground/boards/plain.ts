import { describe } from '../games.js';
import { h, type Child, type Tag } from '../ui/dom.js';
import type { Board, Scene } from './board.js';
import { fact, feltView, pastThrow, tray } from './felt.js';
import { score, scoreList, seatView } from './seat.js';

/** The most tokens that are drawn beside a count. */
const MOST_DRAWN = 12;

/** A board for any game, from nothing but its kit's view and the referee's labels. */
export function plainBoard(scene: Scene, legend: Child = null): Board {
  const { match, choices, t } = scene;
  const labels = describe(match.state.game, t).counts;
  const facts = Object.entries(choices.totals).map(([name, total]) =>
    fact(labels[name], total.toLocaleString(t.language)),
  );
  const choosing = choices.keeping || choices.offers.length > 0;
  const seats = match.state.players.map((_, seat) => {
    const counts = Object.entries(choices.counts).map(([name, bySeat]) => ({
      label: labels[name],
      value: bySeat[seat],
    }));
    const main = counts.shift();
    const others = counts.map(({ label, value }) => `${label}: ${value}`).join(' · ');
    return seatView(scene, seat, [
      main ? score(main.label, main.value, t) : h('span'),
      h('span', { class: 'holding' }, main ? tokens(main.label, main.value) : null, others),
    ]);
  });
  return {
    felt: feltView(facts, choosing ? tray(scene, 0) : pastThrow(scene), legend),
    scores: [scoreList(seats, t)],
  };
}

function tokens(label: string, count: number): Tag {
  const drawn = Array.from({ length: count <= MOST_DRAWN ? count : 0 }, () => h('i'));
  return h('span', { class: 'tokens', 'aria-hidden': true }, label, ...drawn);
}
