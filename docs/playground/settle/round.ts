import { horseKit } from 'pubdice';
import { freeName } from '../setup/draft.js';
import { app, update } from '../store.js';
import type { Text } from '../text/en.js';
import { button, input, select } from '../ui/controls.js';
import { die, icon } from '../ui/dice.js';
import { h, type Tag } from '../ui/dom.js';
import { facePad } from '../ui/face-pad.js';
import { editDispute } from './changes.js';
import { DICE, ROLLS, type Holding } from './disputes.js';
import { rulesCard } from './house-rules.js';
import { roundCard } from './round-verdict.js';
import { freshStart, shareView } from './share.js';
import { revealVerdict } from './verdict.js';

function changePlayers(players: readonly Holding[]): void {
  editDispute({ ...app.disputes.round, players });
}

function edit(at: number, changes: Partial<Holding>): void {
  const { players } = app.disputes.round;
  changePlayers(players.with(at, { ...players[at], ...changes }));
}

/** A round of Horse to tap in, in the order of play, and who takes the horse. */
export function roundView(t: Text): Tag {
  const { round } = app.disputes;
  const { players } = round;
  const active = activeOf(players);
  const add = (): void => {
    const name = freeName(players, t.setup.player);
    changePlayers([...players, { name, faces: [], rolls: players.at(0)?.rolls ?? 1 }]);
  };
  return h(
    'div',
    { id: 'round', class: 'columns' },
    h(
      'div',
      { class: 'stack' },
      active >= 0 && padFor(players[active], active, t),
      h(
        'section',
        { class: 'card' },
        h('ol', { class: 'holdings' }, ...players.map((_, at) => holdingRow(at, at === active, t))),
        h('p', { id: 'bounds', class: 'aside' }, t.settle.roundOrder),
        freshStart(
          round,
          t,
          button({ 'data-home': true }, players.length < horseKit.players.max && add, t.setup.add),
        ),
      ),
    ),
    h('div', { class: 'stack' }, roundCard(round, t), rulesCard(round, t), shareView(round, t)),
  );
}

/** The hand that the pad fills: the one that was tapped, or the first that lacks dice, or the last. */
function activeOf(players: readonly Holding[]): number {
  const lacking = players.findIndex(({ faces }) => faces.length < DICE.hand);
  return Math.min(app.tappedHand ?? (lacking < 0 ? Infinity : lacking), players.length - 1);
}

function padFor({ name, faces }: Holding, at: number, t: Text): Tag {
  const label = t.settle.handOf(name);
  const change = (entered: readonly number[]): void => {
    update({ tappedHand: entered.length < DICE.hand ? at : null });
    edit(at, { faces: entered });
    revealVerdict();
  };
  return h(
    'section',
    { class: 'felt hand', 'data-pad': true },
    h('header', {}, h('h2', {}, label)),
    facePad(label, { faces, size: DICE.hand, change }, t),
  );
}

function holdingRow(at: number, active: boolean, t: Text): Tag {
  const { players } = app.disputes.round;
  const { name, faces, rolls } = players[at];
  const who = t.setup.player(at + 1);
  const pick = (): void => {
    update({ tappedHand: at });
  };
  const remove = (): void => {
    changePlayers(players.filter((_, other) => other !== at));
  };
  const dice = Array.from({ length: DICE.hand }, (_, place) => die(faces.at(place) ?? 0));
  const counts = ROLLS.map((count) => [count, t.horse.rolls(count)] as const);
  return h(
    'li',
    {},
    input({ type: 'text', 'aria-label': t.setup.nameOf(who) }, name, (typed) => {
      edit(at, { name: typed });
    }),
    button(
      { class: 'button dice', 'aria-label': t.settle.diceOf(who, faces), 'aria-pressed': active },
      pick,
      ...dice,
    ),
    select(
      counts,
      rolls,
      (count) => {
        edit(at, { rolls: count });
      },
      { 'aria-label': t.settle.rollsOf(who) },
    ),
    button(
      {
        class: 'key',
        'aria-label': t.setup.remove(who),
        'aria-describedby': 'bounds',
        'data-once': true,
      },
      players.length > horseKit.players.min && remove,
      icon('remove'),
    ),
  );
}
