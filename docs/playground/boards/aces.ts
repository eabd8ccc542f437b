import { aces, type AcesRuleId, type AcesState, type Seat } from 'pubdice';
import { eventsOf } from '../games.js';
import type { Match } from '../play/match.js';
import type { Text } from '../text/en.js';
import { spoken } from '../ui/controls.js';
import { arrow, die, icon } from '../ui/dice.js';
import { h, type Tag } from '../ui/dom.js';
import type { Board, Scene } from './board.js';
import { seatView } from './seat.js';

type Place = Seat | 'centre';

const FACE_SENT_BY: Partial<Record<AcesRuleId, number>> = {
  'aces.ones': 1,
  'aces.twos': 2,
  'aces.fives': 5,
};

/** Dice at rest have no faces in the state, so they are drawn with those that stay. */
const RESTING = [4, 6, 3];
const MOST_DRAWN = 10;

/** The seats round the felt, with the latest throw and the centre between them. */
export function acesBoard(scene: Scene, state: AcesState): Board {
  const { match, t } = scene;
  const seats = state.dice.map((count, seat) =>
    seatView(scene, seat, [
      pile(match, state, seat),
      h('b', { class: 'count', 'aria-hidden': true }, String(count)),
      spoken(t.play.dice(count)),
    ]),
  );
  const felt = h(
    'div',
    { id: 'aces', class: 'felt', 'data-seats': seats.length },
    h('ol', { class: 'seats' }, ...seats),
    h(
      'div',
      { class: 'middle' },
      lastThrow(match, state, t),
      h(
        'div',
        { class: 'pot' },
        pile(match, state, 'centre'),
        h('span', {}, t.aces.inCentre(state.centre)),
      ),
    ),
  );
  return { felt, scores: [] };
}

/** The latest throw. Each die that was sent away points to where it went. */
function lastThrow(match: Match, { lastThrow: thrown, players }: AcesState, t: Text): Tag {
  const pointer = (to?: Place): Tag | null => {
    if (to === undefined) return null;
    return to === 'centre' ? icon('centre') : arrow(to / players.length);
  };
  const moves = sentAway(match);
  const dice = thrown?.faces.map((face) => {
    const to = moves.find((move) => move.face === face)?.to;
    return h('span', {}, die(face, { 'data-thrown': true }), pointer(to));
  });
  // Before the first throw, three dice show the idea of the game from the nearest seat.
  const legend = [
    h('span', {}, die(2), arrow(1 / 4)),
    h('span', {}, die(1), icon('centre')),
    h('span', {}, die(5), arrow(3 / 4)),
  ];
  const label = thrown ? t.play.lastThrow(players[thrown.seat], thrown.faces) : t.aces.legend;
  return h(
    'div',
    { class: 'throw', role: 'img', 'aria-label': label, 'data-many': dice && dice.length > 6 },
    h('bdi', {}, thrown && t.play.threw(players[thrown.seat])),
    h('span', { class: 'dice' }, ...(dice ?? legend)),
  );
}

/** Where the latest throw sent each face. */
function sentAway({ steps }: Match): { face: number | undefined; to: Place }[] {
  return eventsOf(aces, steps.at(-1)?.events)
    .filter((event) => event.type === 'dice-moved')
    .map(({ rule, to }) => ({ face: FACE_SENT_BY[rule], to }));
}

/** The dice in one place. Those that have just come name the thrown die they were, to fly from. */
function pile(match: Match, state: AcesState, place: Place): Tag {
  const faces = state.lastThrow?.faces ?? [];
  const sent = sentAway(match).find(({ to }) => to === place);
  const arrived = faces.flatMap((face, at) =>
    face === sent?.face ? [die(face, { 'data-from': at })] : [],
  );
  const count = place === 'centre' ? state.centre : state.dice[place];
  const resting = Array.from({ length: count - arrived.length }, (_, at) =>
    die(place === 'centre' ? 1 : RESTING[at % RESTING.length]),
  );
  return h('span', { class: 'dice pile' }, ...[...resting, ...arrived].slice(-MOST_DRAWN));
}
