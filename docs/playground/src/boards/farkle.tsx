import type { VNode } from 'preact';
import { farkle, type FarkleState } from 'pubdice';
import { typeIn, typing } from '../game/current.js';
import { describe, eventsOf, verbOf } from '../kits.js';
import { keepsTotals, report, turnToDice } from '../play/moves.js';
import { Button, type Press } from '../ui/controls.js';
import { Dice } from '../ui/dice.js';
import { EraseKey } from '../ui/pads.js';
import { explain, say } from '../words/words.js';
import type { Board, Scene } from './board.js';
import { Felt, PastThrow, Tray, type Fact } from './felt.js';

const DIGIT_KEYS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0', '00'];
const MOST_DIGITS = 6;

/** The race, and the turn under way: as dice to set aside from, or as a total to type. */
export function farkleBoard(scene: Scene<FarkleState>): Board {
  const { state, view, buttons, log } = scene;
  const { game, faces, players, scores, farkles, rules } = state;
  const toBeat = view.toBeat && 'score' in view.toBeat && view.toBeat;
  const goal: Fact = toBeat ? [say('farkle.toBeat'), toBeat.score] : goalOf(state);
  const byTotal = keepsTotals(scene) && faces.length === 0;
  const latest = log.at(-1)?.events.at(0);
  const canPiggyback = buttons.some(({ move }) => move.type === 'piggyback');
  return {
    felt: byTotal ? (
      <Felt facts={[goal]}>
        <p class="caption">{latest ? explain(latest, state) : say('farkle.typeTotal')}</p>
      </Felt>
    ) : (
      <Throw scene={scene} goal={goal} />
    ),
    strip: true,
    standingOf: (seat) => ({
      merit: scores[seat],
      holding: [
        <progress value={Math.max(scores[seat], 0) / rules.target} aria-hidden />,
        rules.threeFarkles > 0 &&
          farkles[seat] > 0 &&
          `${describe(game).counts.farkles}: ${farkles[seat]}`,
      ],
    }),
    notice:
      !!toBeat && say('farkle.lastTurns', { name: players[toBeat.seat], score: toBeat.score }),
    totals: byTotal ? { controls: <TotalPad scene={scene} /> } : undefined,
    moves: ['roll', canPiggyback ? 'piggyback' : 'bank'],
    label({ move, events }) {
      const banked = eventsOf(farkle, events).find((event) => event.type === 'banked');
      return banked?.type === 'banked' ? `${verbOf(game, move.type)} ${banked.points}` : undefined;
    },
  };
}

/** What the player on turn is after until the last turns: enough to open, or the target. */
function goalOf({ turn, opened, rules }: FarkleState): Fact {
  const mustOpen = turn !== null && !opened[turn] && rules.opening > 0;
  return mustOpen ? [say('farkle.toOpen'), rules.opening] : [say('farkle.target'), rules.target];
}

function Throw({ scene, goal }: { scene: Scene<FarkleState>; goal: Fact }): VNode {
  const { faces, aside, turnPoints, result, rules, lastFarkle } = scene.state;
  const { points } = scene.draft;
  const marking = scene.dice.some(({ marked }) => marked);
  const facts: Fact[] = [
    [say('farkle.turn'), turnPoints + (points ?? 0)],
    goal,
    [say('farkle.aside'), aside.length > 0 ? <Dice faces={aside} /> : '–'],
  ];
  const advice = say(marking ? 'farkle.idle' : 'farkle.choose');
  return (
    <Felt facts={facts}>
      {!result && <Tray scene={scene} places={rules.dice} />}
      {faces.length > 0 ? (
        <p class="caption">{points ? say('farkle.marked', { points }) : advice}</p>
      ) : (
        <PastThrow scene={scene}>{lastFarkle && `${say('farkle.farkle')}!`}</PastThrow>
      )}
    </Felt>
  );
}

/** The page's own keys for digits, since the phone's would cover the scores. */
function TotalPad({ scene: { table, state } }: { scene: Scene }): VNode {
  const { total } = typing.value;
  const add = (digits: string): Press =>
    (total + digits).length <= MOST_DIGITS &&
    (() => typeIn({ total: String(Number(total + digits)) }));
  const enter = (points: number): void => {
    if (report(table.play({ type: 'total', numbers: [points] }))) typeIn({ total: '' });
  };
  const bank = total !== '' && (() => enter(Number(total)));
  return (
    <>
      <div class="digits" role="group" aria-label={say('farkle.total')}>
        {DIGIT_KEYS.map((digits) => (
          <Button class="key" tabIndex={-1} data-key={digits} press={add(digits)}>
            {digits}
          </Button>
        ))}
        <EraseKey press={total !== '' && (() => typeIn({ total: total.slice(0, -1) }))} />
      </div>
      <div class="actions">
        <Button id="total" primary once data-home data-confirm aria-live="polite" press={bank}>
          {verbOf(state.game, 'bank')} {total}
        </Button>
        <Button once data-key="f" press={() => enter(0)}>
          {say('farkle.farkle')}
        </Button>
        <Button once press={turnToDice}>
          {say('play.typeDice')}
        </Button>
      </div>
    </>
  );
}
