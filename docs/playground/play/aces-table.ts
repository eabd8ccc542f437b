import type { AcesState } from 'dicecup';
import type { Text } from '../text/en.js';
import { spoken } from '../ui/controls.js';
import { die, icon } from '../ui/dice.js';
import { h, type Tag } from '../ui/dom.js';
import type { Match } from './match.js';
import { seatView } from './seat.js';

/** The face that each rule sends away, and which way it goes. */
const SENT = [
  { rule: 'aces.ones', face: 1, way: 'centre' },
  { rule: 'aces.twos', face: 2, way: 'left' },
  { rule: 'aces.fives', face: 5, way: 'right' },
] as const;

/** Dice at rest have no faces in the state, so they are drawn with those that stay. */
const RESTING = [4, 6, 3];
const MOST_DRAWN = 10;

/** The seats round the felt, with the latest throw and the centre between them. */
export function acesTable(match: Match, state: AcesState, t: Text): Tag {
  const seats = state.dice.map((count, seat) =>
    seatView(
      match,
      seat,
      t,
      pile(match, state, seat),
      h('b', { class: 'count', 'aria-hidden': true }, String(count)),
      spoken(t.play.dice(count)),
    ),
  );
  return h(
    'div',
    { id: 'aces', class: 'felt', 'data-seats': seats.length },
    h('ol', { class: 'seats' }, ...seats),
    h(
      'div',
      { class: 'middle' },
      lastThrow(state, t),
      h(
        'div',
        { class: 'pot' },
        pile(match, state, 'centre'),
        h('span', {}, t.play.inCentre(state.centre)),
      ),
    ),
  );
}

function lastThrow({ lastThrow: thrown, players }: AcesState, t: Text): Tag {
  const faces = thrown?.faces ?? [];
  const label = thrown ? t.play.lastThrow(players[thrown.seat], faces) : t.play.noThrow;
  const dice = faces.map((face) => {
    const sent = SENT.find((each) => each.face === face);
    return h('span', {}, die(face, { 'data-thrown': true }), sent ? icon(sent.way) : null);
  });
  return h(
    'div',
    { class: 'throw', role: 'img', 'aria-label': label },
    h('bdi', {}, thrown ? players[thrown.seat] : t.games.aces),
    h('span', { class: 'dice' }, ...(thrown ? dice : SENT.map(legend))),
  );
}

function legend({ face, way }: (typeof SENT)[number]): Tag {
  return h('span', {}, die(face), icon(way));
}

/** The dice in one place. Those that have just come name the thrown die they were, to fly from. */
function pile({ steps }: Match, state: AcesState, place: number | 'centre'): Tag {
  const faces = state.lastThrow?.faces ?? [];
  const move = steps.at(-1)?.events.find((each) => each.type === 'dice-moved' && each.to === place);
  const sent = SENT.find(({ rule }) => rule === move?.rule);
  const arrived = faces.flatMap((face, at) =>
    face === sent?.face ? [die(face, { 'data-from': at })] : [],
  );
  const count = place === 'centre' ? state.centre : state.dice[place];
  const resting = Array.from({ length: count - arrived.length }, (_, at) =>
    die(place === 'centre' ? 1 : RESTING[at % RESTING.length]),
  );
  return h('span', { class: 'dice pile' }, ...[...resting, ...arrived].slice(-MOST_DRAWN));
}
