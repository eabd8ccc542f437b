import { explain } from 'dicecup';
import { attempt } from '../attempt.js';
import { ruleFields } from '../house-rules.js';
import { app, update } from '../store.js';
import type { Text } from '../text/en.js';
import { field, heading, input, select, toggle } from '../ui/controls.js';
import { die } from '../ui/dice.js';
import { h, type Child, type Tag } from '../ui/dom.js';
import { optionsOf, type Draft } from './draft.js';
import { GAMES } from './match.js';
import { showMatch } from './moves.js';
import { seatList } from './setup-seats.js';

const EMBLEMS = { aces: [2, 1, 5], horse: [6, 6, 6] };

function change(changes: Partial<Draft>): void {
  update({ draft: { ...app.draft, ...changes }, refusal: null });
}

function start(event: Event): void {
  event.preventDefault();
  const { draft } = app;
  const { value: state, refusal } = attempt(() => GAMES[draft.game].start(optionsOf(draft)));
  if (refusal) {
    update({ refusal });
    return;
  }
  const computers = draft.seats.map(({ computer }) => computer);
  showMatch({ state, steps: [], computers }, { page: 'play', analysis: null });
}

/** The form for a new game: which game, who plays, and every house rule. */
export function setupView(t: Text): Tag {
  const { draft, match, refusal } = app;
  const underWay = match !== null && match.state.result === null;
  return h(
    'form',
    { id: 'setup', novalidate: true, onsubmit: start },
    heading(t.newGame),
    h(
      'div',
      { class: 'games', role: 'radiogroup', 'aria-label': t.setup.game },
      gameCard('aces', t),
      gameCard('horse', t),
    ),
    h(
      'div',
      { class: 'columns' },
      h('section', { class: 'card' }, h('h2', {}, t.options.players), ...seatList(change, t)),
      h(
        'section',
        { class: 'card' },
        h('h2', {}, t.houseRules),
        h(
          'div',
          { class: 'fields' },
          ...(draft.game === 'aces' ? acesRules : horseRules)(draft, t),
        ),
      ),
    ),
    h(
      'p',
      { class: 'refusal', role: 'alert' },
      refusal && explain(refusal, { language: t.language }),
    ),
    h(
      'div',
      { class: 'actions' },
      h('button', { class: 'button primary' }, underWay ? t.setup.replace : t.setup.start),
      match && h('a', { class: 'button', href: '#play' }, t.backToGame),
    ),
  );
}

function gameCard(game: Draft['game'], t: Text): Tag {
  const onchange = (): void => {
    change({ game });
  };
  return h(
    'label',
    { class: 'game' },
    h('input', { type: 'radio', name: 'game', checked: app.draft.game === game, onchange }),
    h('span', { class: 'dice' }, ...EMBLEMS[game].map((face) => die(face))),
    h('strong', {}, t.games[game]),
    h('span', {}, t.setup.about[game]),
  );
}

function acesRules(draft: Draft, t: Text): Child[] {
  return [
    ...ruleFields(['ending', 'keepRolling'], draft, change, t),
    firstField(draft, t),
    !draft.dicePerSeat && numberField('startingDice', 10, t),
    toggle(t.setup.dicePerSeat, draft.dicePerSeat, (dicePerSeat) => {
      change({ dicePerSeat });
    }),
  ];
}

function horseRules(draft: Draft, t: Text): Child[] {
  return [
    firstField(draft, t),
    numberField('horsesToWin', 100, t),
    ...ruleFields(['aces', 'kickers', 'lockKept', 'ties', 'playUntil'], draft, change, t),
  ];
}

function firstField({ game, seats, first }: Draft, t: Text): Tag {
  const named = seats.map(({ name }, seat) => [seat, name] as const);
  const list = select<number | null>(
    [[null, t.setup.usualFirst[game]], ...named],
    first,
    (seat) => {
      change({ first: seat });
    },
  );
  return field(t.options.first, list);
}

function numberField(name: 'startingDice' | 'horsesToWin', max: number, t: Text): Tag {
  const box = input({ type: 'number', min: 1, max }, app.draft[name], (typed) => {
    change({ [name]: typed });
  });
  return field(t.options[name], box);
}
