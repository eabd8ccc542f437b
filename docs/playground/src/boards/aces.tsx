import type { VNode } from 'preact';
import { aces, type AcesRuleId, type AcesState, type Seat } from 'pubdice';
import { eventsOf } from '../kits.js';
import { Arrow, Die, Icon } from '../ui/dice.js';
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

/** Dice at rest have no faces in the state, so they are drawn with those that stay. */
const RESTING = [4, 6, 3];
const MOST_DRAWN = 10;

/** The seats round the felt, with the latest throw and the centre between them. */
export function acesBoard(scene: Scene, state: AcesState): Board {
  const sent = eventsOf(aces, scene.log.at(-1)?.events)
    .filter((event) => event.type === 'dice-moved')
    .map(({ rule, to }) => ({ face: FACE_SENT_BY[rule], to }));
  const felt = (
    <div id="aces" class="felt" data-seats={state.dice.length}>
      <ol class="seats">
        {state.dice.map((count, seat) => (
          <SeatCard scene={scene} seat={seat}>
            <Pile state={state} sent={sent} place={seat} />
            <b class="count" aria-hidden>
              {count}
            </b>
            <span class="spoken">{say('play.dice', { count })}</span>
          </SeatCard>
        ))}
      </ol>
      <div class="middle">
        <LastThrow state={state} sent={sent} />
        <div class="pot">
          <Pile state={state} sent={sent} place="centre" />
          <span>{say('aces.inCentre', { count: state.centre })}</span>
        </div>
      </div>
    </div>
  );
  return { felt };
}

/** The latest throw. Each die that was sent away points to where it went. */
function LastThrow({ state: { lastThrow, players }, sent }: Props): VNode {
  if (!lastThrow) {
    // Three dice show the idea of the game, from the nearest seat.
    return (
      <div class="throw" role="img" aria-label={say('aces.legend')}>
        <span class="dice">
          <span>
            <Die face={2} />
            <Arrow turn={1 / 4} />
          </span>
          <span>
            <Die face={1} />
            <Icon name="centre" />
          </span>
          <span>
            <Die face={5} />
            <Arrow turn={3 / 4} />
          </span>
        </span>
      </div>
    );
  }
  const { seat, faces } = lastThrow;
  const threw = say('play.threw', { name: players[seat] });
  return (
    <div
      class="throw"
      role="img"
      aria-label={`${threw} ${faces.join(' ')}`}
      data-many={faces.length > 6}
    >
      <bdi>{threw}</bdi>
      <span class="dice">
        {faces.map((face) => {
          const to = sent.find((move) => move.face === face)?.to;
          return (
            <span>
              <Die face={face} data-thrown />
              {to === 'centre' && <Icon name="centre" />}
              {typeof to === 'number' && <Arrow turn={to / players.length} />}
            </span>
          );
        })}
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
