import { farkle, previewFarkle, type FarkleState, type KitMove } from 'pubdice';
import { describe, eventsOf, verbOf } from '../games.js';
import type { Text } from '../text/en.js';
import { diceRow } from '../ui/dice.js';
import { h, type Tag } from '../ui/dom.js';
import type { Board, Scene } from './board.js';
import { caption, fact, feltView, latestThrow, pastThrow, tray } from './felt.js';
import { score, scoreList, seatView } from './seat.js';

/** The dice of a full throw. */
const FARKLE_DICE = 6;

/** The throw to set aside from, with the points that the marked dice are worth, and the race. */
export function farkleBoard(scene: Scene, state: FarkleState): Board {
  const { t } = scene;
  const { faces, aside, turnPoints, result } = state;
  const number = (points: number): string => points.toLocaleString(t.language);
  const marked = markedPoints(scene, state);
  const facts = [
    fact(t.farkle.turn, number(turnPoints + (marked ?? 0))),
    fact(...goalOf(state, t)),
    fact(t.farkle.aside, aside.length > 0 ? diceRow(aside) : '–'),
  ];
  const worth =
    marked === null
      ? t.farkle.idle
      : marked === 0
        ? t.farkle.choose
        : t.farkle.marked(number(marked));
  const under = faces.length > 0 ? caption(worth) : pastThrow(scene, lastTurn(scene));
  const seats = state.players.map((_, seat) => seatView(scene, seat, standing(state, seat, t)));
  return {
    felt: feltView(facts, result ? null : tray(scene, FARKLE_DICE), under),
    scores: [scoreList(seats, t)],
    label(move) {
      const points = move.type === 'bank' ? bankedBy(state, move) : undefined;
      return points ? `${verbOf(state.game, move.type, t)} ${number(points)}` : undefined;
    },
  };
}

/** The points of the marked dice, or `null` if one of them does not score. */
function markedPoints({ choices: { marked } }: Scene, state: FarkleState): number | null {
  if (!marked.includes(true)) return 0;
  const { points, idle } = previewFarkle(state, marked);
  return idle.includes(true) ? null : points;
}

function bankedBy(state: FarkleState, { keep }: KitMove): number | undefined {
  const step = farkle.step(state, { type: 'bank', keep });
  const events = step.ok ? step.events : [];
  return events.flatMap((event) => (event.type === 'banked' ? event.points : [])).at(0);
}

/** What the player on turn is after: enough to open, the score to beat, or the target. */
function goalOf(state: FarkleState, t: Text): [label: string, points: string] {
  const { turn, opened, finisher, scores, rules } = state;
  const number = (points: number): string => points.toLocaleString(t.language);
  if (turn !== null && finisher !== null) return [t.farkle.toBeat, number(Math.max(...scores))];
  if (turn !== null && !opened[turn]) return [t.farkle.toOpen, number(rules.opening)];
  return [t.farkle.target, number(rules.target)];
}

function lastTurn(scene: Scene): string | null {
  const farkled = eventsOf(farkle, latestThrow(scene)?.events).some(
    ({ type }) => type === 'farkled',
  );
  return farkled ? scene.t.farkle.farkle : null;
}

function standing({ game, scores, farkles, rules }: FarkleState, seat: number, t: Text): Tag[] {
  const { counts } = describe(game, t);
  const inARow = rules.threeFarkles > 0 && farkles[seat] > 0;
  const bar = h('progress', {
    value: Math.max(scores[seat], 0) / rules.target,
    'aria-hidden': true,
  });
  return [
    score(counts.scores, scores[seat], t),
    h('span', { class: 'holding' }, bar, inARow && `${counts.farkles}: ${farkles[seat]}`),
  ];
}
