import type { VNode } from 'preact';
import { aces, type AcesRuleId, type AcesState, type Seat } from 'pubdice';
import { eventsOf } from '../kits.js';
import { Die, Icon } from '../ui/dice.js';
import { say } from '../words/words.js';
import type { Board, Scene } from './board.js';
import { SeatCard } from './seat.js';

type Place = Seat | 'centre';

interface Props {
  state: AcesState;
  /** Where the latest throw sent each face. */
  sent: readonly { readonly face: number | undefined; readonly to: Place }[];
}

const FACE_SENT_BY: Partial<Record<AcesRuleId, number>> = {
  'aces.ones': 1,
  'aces.twos': 2,
  'aces.fives': 5,
};

/** Where each face would go at a table of four. */
const LEGEND: Props['sent'] = [
  { face: 2, to: 1 },
  { face: 1, to: 'centre' },
  { face: 5, to: 3 },
];

/** Dice at rest have no faces in the state, so they are drawn with those that stay. */
const RESTING = [4, 6, 3];
const MOST_DRAWN = 10;

/** The seats round the felt, with the latest throw and the centre between them. */
export function acesBoard(scene: Scene<AcesState>): Board {
  const { state } = scene;
  const sent = eventsOf(aces, scene.log.at(-1)?.events)
    .filter((event) => event.type === 'dice-moved')
    .map(({ rule, to }) => ({ face: FACE_SENT_BY[rule], to }));
  const pile = (place: Place): VNode => <Pile state={state} sent={sent} place={place} />;
  const felt = (
    <div id="aces" class="felt" data-seats={state.dice.length}>
      <ol>
        {state.dice.map((_, seat) => (
          <SeatCard scene={scene} seat={seat} holding={pile(seat)} area={'abcdefgh'[seat]} />
        ))}
      </ol>
      <div class="stack middle">
        <LastThrow state={state} sent={sent} />
        <div class="pot">
          {pile('centre')}
          <span>{say('aces.inCentre', { count: state.centre })}</span>
        </div>
      </div>
    </div>
  );
  return { felt };
}

/** The latest throw. Until there is one, three dice show the idea of the game, from the nearest seat. */
function LastThrow({ state: { lastThrow, players }, sent }: Props): VNode {
  const faces = lastThrow?.faces ?? [2, 1, 5];
  const threw = lastThrow && say('play.threw', { name: players[lastThrow.seat] });
  const label = threw ? `${threw} ${faces.join(' ')}` : say('aces.legend');
  const seats = lastThrow ? players.length : 4;
  // Each die that was sent away points to where it went.
  const pointer = (face: number): VNode | undefined => {
    const to = (lastThrow ? sent : LEGEND).find((move) => move.face === face)?.to;
    if (to === 'centre') return <Icon name="centre" />;
    return to === undefined ? to : <Icon name="down" turn={to / seats} />;
  };
  return (
    <div class="stack throw" role="img" aria-label={label} data-many={faces.length > 6}>
      <bdi>{threw}</bdi>
      <span class="dice">
        {faces.map((face) => (
          <span>
            <Die face={face} data-thrown={!!lastThrow} />
            {pointer(face)}
          </span>
        ))}
      </span>
    </div>
  );
}

/** The dice in one place. Those that have just come name the thrown die they were, to fly from. */
function Pile({ state, sent, place }: Props & { place: Place }): VNode {
  const coming = sent.find(({ to }) => to === place)?.face;
  const arrived = (state.lastThrow?.faces ?? []).flatMap((face, at) =>
    face === coming ? <Die face={face} data-from={at} /> : [],
  );
  const count = place === 'centre' ? state.centre : state.dice[place];
  const resting = Array.from({ length: count - arrived.length }, (_, at) => (
    <Die face={place === 'centre' ? 1 : RESTING[at % RESTING.length]} />
  ));
  return <span class="dice pile">{[...resting, ...arrived].slice(-MOST_DRAWN)}</span>;
}
