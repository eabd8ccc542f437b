import { compareHands, evaluateHand, explain, type HorseState } from 'dicecup';
import { app, update } from '../store.js';
import type { Text } from '../text/en.js';
import { button } from '../ui/controls.js';
import { diceRow, die } from '../ui/dice.js';
import { h, type Tag } from '../ui/dom.js';
import { hintedMove } from './hint.js';
import { personToChoose, type Match } from './match.js';

/** The felt of Horse: the round, the roll limit, the hand to beat and the five dice. */
export function horseTable(match: Match, state: HorseState, t: Text): Tag {
  return h(
    'div',
    { id: 'horse', class: 'felt' },
    h('dl', { class: 'facts' }, ...facts(state, t)),
    ...tray(match, state, t),
  );
}

function facts(state: HorseState, t: Text): Tag[] {
  const { phase, round, rollLimit, rollsUsed, hands, rules } = state;
  const title = t.play.phases[phase](round);
  if (phase === 'roll-off') return [fact(title, t.play.highestLeads)];
  if (phase === 'over') return [fact(title, t.play.rounds(round))];
  const best = hands.toSorted((a, b) => compareHands(b.faces, a.faces, rules)).at(0);
  return [
    fact(title, rollsUsed > 0 ? t.play.roll(rollsUsed, rollLimit) : t.play.newTurn),
    fact(t.play.rollLimit, best ? t.play.rolls(rollLimit) : t.play.upTo(rollLimit)),
    fact(t.play.toBeat, best ? diceRow(evaluateHand(best.faces, rules).faces) : t.play.noneYet),
  ];
}

function fact(label: string, value: Tag | string): Tag {
  return h('div', {}, h('dt', {}, label), h('dd', {}, value));
}

/** A turn can end on its roll, which clears the state's dice. So show the latest thrown instead. */
function tray(match: Match, state: HorseState, t: Text): Tag[] {
  const latest = match.steps.findLast(({ action }) => action.type === 'roll');
  const event = latest?.events[0];
  const roll = event && 'kept' in event ? event : null;
  const faces = roll?.faces ?? (event && 'face' in event ? [event.face] : []);
  const places = state.phase === 'roll-off' || faces.length === 1 ? 1 : state.kept.length;
  const justThrown = latest === match.steps.at(-1);

  const dice = Array.from({ length: places }, (_, at) =>
    dieButton(match, state, at, faces.at(at) ?? 0, justThrown && !roll?.kept[at], t),
  );
  const hand = roll && explain(evaluateHand(roll.faces, state.rules), { language: t.language });
  const caption =
    event && 'seat' in event
      ? [h('bdi', {}, state.players[event.seat]), `: ${hand ?? faces[0]}`]
      : [];
  return [
    h('div', { class: 'tray', role: 'group', 'aria-label': t.play.tray }, ...dice),
    h('p', { class: 'caption' }, ...caption),
  ];
}

function dieButton(
  match: Match,
  state: HorseState,
  at: number,
  face: number,
  thrown: boolean,
  t: Text,
): Tag {
  const { keep } = app;
  const locked = state.rules.lockKept && state.kept[at];
  const free = personToChoose(match) && !locked;
  const flip = (): void => {
    update({ keep: keep.with(at, !keep[at]), refusal: null });
  };
  const hint = hintedMove();
  const props = {
    class: 'grip',
    'aria-label': t.play.die(at + 1, face, locked),
    'aria-pressed': keep[at],
    'data-hinted': hint !== null && 'keep' in hint && hint.keep?.[at],
  };
  const note = keep[at] && (locked ? t.play.locked : t.play.kept);
  return h(
    'div',
    { class: 'keeper' },
    button(props, free && flip, die(face, { 'data-thrown': thrown })),
    h('small', { 'aria-hidden': true }, note),
  );
}
