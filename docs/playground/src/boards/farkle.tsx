import type { ComponentChildren, VNode } from 'preact';
import { farkle, type FarkleState } from 'pubdice';
import { typeIn, typing } from '../game/current.js';
import { describe, eventsOf, verbOf } from '../kits.js';
import { keepsTotals, report } from '../play/moves.js';
import { Button } from '../ui/controls.js';
import { Dice } from '../ui/dice.js';
import { EraseKey } from '../ui/pads.js';
import { explain, say } from '../words/words.js';
import type { Board, Scene } from './board.js';
import { Felt, PastThrow, Tray, type Fact } from './felt.js';
import { Score, Scores, SeatCard } from './seat.js';

const DIGIT_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0', '00'];
const MOST_DIGITS = 6;

/** The race, and the turn under way: as dice to set aside from, or as a total to type. */
export function farkleBoard(scene: Scene, state: FarkleState): Board {
  const { view, buttons } = scene;
  const { game, faces, players } = state;
  const { toBeat } = view;
  const byTotal = keepsTotals(scene) && faces.length === 0;
  const canPiggyback = buttons.some(({ move }) => move.type === 'piggyback');
  return {
    felt: byTotal ? (
      <LastTotal scene={scene} state={state} />
    ) : (
      <Throw scene={scene} state={state} />
    ),
    scores: <Race scene={scene} state={state} />,
    notice:
      !!toBeat &&
      'score' in toBeat &&
      say('farkle.lastTurns', { name: players[toBeat.seat], score: toBeat.score }),
    ...(byTotal && { totals: { controls: <TotalPad />, buttons: totalButtons(scene) } }),
    moves: ['roll', canPiggyback ? 'piggyback' : 'bank'],
    label({ move, events }) {
      const banked = eventsOf(farkle, events).flatMap((event) =>
        event.type === 'banked' ? `${verbOf(game, move.type)} ${event.points}` : [],
      );
      return banked.at(0);
    },
  };
}

interface Props {
  scene: Scene;
  state: FarkleState;
}

function Throw({ scene, state }: Props): VNode {
  const { faces, aside, turnPoints, result, rules, lastFarkle } = state;
  const { points } = scene.draft;
  const marking = scene.dice.some(({ marked }) => marked);
  const facts: Fact[] = [
    [say('farkle.turn'), turnPoints + (points ?? 0)],
    goalOf(scene, state),
    [say('farkle.aside'), aside.length > 0 ? <Dice faces={aside} /> : '–'],
  ];
  const worth = points
    ? say('farkle.marked', { points })
    : say(marking ? 'farkle.idle' : 'farkle.choose');
  return (
    <Felt facts={facts}>
      {!result && <Tray scene={scene} places={rules.dice} />}
      {faces.length > 0 ? (
        <p class="caption">{worth}</p>
      ) : (
        <PastThrow scene={scene}>{lastFarkle && say('farkle.farkled')}</PastThrow>
      )}
    </Felt>
  );
}

function LastTotal({ scene, state }: Props): VNode {
  const latest = scene.log.at(-1)?.events.at(0);
  return (
    <Felt facts={[goalOf(scene, state)]}>
      <p class="caption">{latest ? explain(latest, state) : say('farkle.typeTotal')}</p>
    </Felt>
  );
}

/** What the player on turn is after: enough to open, the score to beat, or the target. */
function goalOf({ view: { toBeat } }: Scene, { turn, opened, rules }: FarkleState): Fact {
  if (toBeat && 'score' in toBeat) return [say('farkle.toBeat'), toBeat.score];
  if (turn !== null && !opened[turn] && rules.opening > 0)
    return [say('farkle.toOpen'), rules.opening];
  return [say('farkle.target'), rules.target];
}

function Race({ scene, state: { game, scores, farkles, rules } }: Props): VNode {
  const labels = describe(game).counts;
  return (
    <Scores strip>
      {scores.map((score, seat) => (
        <SeatCard scene={scene} seat={seat}>
          <Score label={labels.scores} value={score} />
          <span class="holding">
            <progress value={Math.max(score, 0) / rules.target} aria-hidden />
            {rules.threeFarkles > 0 && farkles[seat] > 0 && `${labels.farkles}: ${farkles[seat]}`}
          </span>
        </SeatCard>
      ))}
    </Scores>
  );
}

/** The page's own keys for digits, since the phone's would cover the scores. */
function TotalPad(): VNode {
  const { total } = typing.value;
  return (
    <div class="digits" role="group" aria-label={say('farkle.total')}>
      {DIGIT_KEYS.map((digits) => (
        <Button
          class="key"
          tabIndex={-1}
          data-key={digits}
          press={
            (total + digits).length <= MOST_DIGITS &&
            (() => typeIn({ total: String(Number(total + digits)) }))
          }
        >
          {digits}
        </Button>
      ))}
      <EraseKey press={total !== '' && (() => typeIn({ total: total.slice(0, -1) }))} />
    </div>
  );
}

function totalButtons({ table, state }: Scene): ComponentChildren {
  const { total } = typing.value;
  const enter = (points: number): void => {
    if (report(table.play({ type: 'total', numbers: [points] }))) typeIn({ total: '' });
  };
  return (
    <>
      <Button
        id="total"
        primary
        once
        data-home
        data-confirm
        aria-live="polite"
        press={total !== '' && (() => enter(Number(total)))}
      >
        {verbOf(state.game, 'bank')} {total}
      </Button>
      <Button once data-key="f" press={() => enter(0)}>
        {say('farkle.farkle')}
      </Button>
    </>
  );
}
