import { bunco, type BuncoState, type BuncoTable, type Seat } from 'pubdice';
import { describe, eventsOf } from '../games.js';
import { moverOf } from '../play/match.js';
import { enter } from '../play/moves.js';
import { button } from '../ui/controls.js';
import { die, icon } from '../ui/dice.js';
import { h, type Tag } from '../ui/dom.js';
import type { Board, Scene } from './board.js';
import { fact, feltView, pastThrow } from './felt.js';
import { nameView, score, scoreList, seatView } from './seat.js';

const PRIZES = ['mostWins', 'mostBuncos', 'mostLosses'];

/** The round's target, the bell and the tables, where to sit next, and each player's wins. */
export function buncoBoard(scene: Scene, state: BuncoState): Board {
  const { t } = scene;
  const { set, round, rules, tables, result } = state;
  const rung = !result && tables[0].turn === null;
  const bell = h(
    'span',
    { class: 'bell', 'data-rung': rung },
    icon('bell'),
    rung ? t.bunco.rung : t.bunco.silent,
  );
  const facts = [
    fact(t.bunco.set(set, rules.sets), t.bunco.round(round)),
    fact(
      t.bunco.target,
      h('span', { class: 'dice', role: 'img', 'aria-label': round }, die(round)),
    ),
    fact(t.bunco.bell, bell),
  ];
  const moved = hasJustMoved(scene);
  const room = h(
    'ol',
    { class: 'room' },
    ...tables.map((table, at) => tableView(scene, table, at)),
  );
  return {
    felt: feltView(
      facts,
      pastThrow(scene),
      moved && h('p', { class: 'moving' }, t.bunco.move),
      result ? null : room,
    ),
    scores: [
      scoreList(
        state.players.map((_, seat) => standing(scene, state, seat)),
        t,
      ),
    ],
  };
}

function hasJustMoved({ match }: Scene): boolean {
  return eventsOf(bunco, match.steps.at(-1)?.events).some(({ type }) => type === 'seated');
}

/** Four chairs with partners face to face. Tables play at once, so a tap picks the one to throw. */
function tableView(scene: Scene, { seats, points, turn, extraTurns }: BuncoTable, at: number): Tag {
  const { match, t } = scene;
  const pick = (): void => {
    enter(match, { seat: turn });
  };
  const chairs = seats.map((seat, chair) =>
    h(
      'span',
      { class: 'chair', 'data-team': chair % 2, 'data-throws': seat === turn },
      nameView(scene, seat),
    ),
  );
  const teams = points.map((total, team) => h('b', { 'data-team': team }, String(total)));
  const note = turn === null ? t.bunco.done : extraTurns > 0 ? t.bunco.level : null;
  const title = h('small', {}, t.bunco.table(at), note && ` · ${note}`);
  const props = { class: 'four', 'aria-pressed': turn !== null && turn === moverOf(match) };
  return h(
    'li',
    {},
    button(
      props,
      turn !== null && pick,
      title,
      ...chairs,
      h('span', { class: 'points' }, ...teams),
    ),
  );
}

function standing(
  scene: Scene,
  { game, tables, players, rules, result }: BuncoState,
  seat: Seat,
): Tag {
  const { choices, t } = scene;
  const { counts } = choices;
  const labels = describe(game, t).counts;
  const other = rules.winner === 'wins' ? 'buncos' : 'wins';
  const table = tables.findIndex(({ seats }) => seats.includes(seat));
  const { seats } = tables[table];
  const partner = players[seats[(seats.indexOf(seat) + 2) % seats.length]];
  const notes = [
    `${labels[other]}: ${counts[other][seat]}`,
    ...(rules.ghosts.includes(seat) ? [t.bunco.ghost] : []),
    ...(result
      ? PRIZES.filter((prize) => counts[prize][seat] > 0).map((prize) => labels[prize])
      : [t.bunco.sits(t.bunco.table(table), partner)]),
  ];
  return seatView(scene, seat, [
    score(labels[rules.winner], counts[rules.winner][seat], t),
    h('span', { class: 'holding' }, notes.join(' · ')),
  ]);
}
