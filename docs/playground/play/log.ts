import { referee } from 'pubdice';
import { verbOf, wordingOf } from '../games.js';
import { ruleLink } from '../rules.js';
import { openDispute } from '../settle/changes.js';
import { update } from '../store.js';
import type { Text } from '../text/en.js';
import { button } from '../ui/controls.js';
import { diceRow, icon } from '../ui/dice.js';
import { h, type Tag } from '../ui/dom.js';
import { afterRedoing, canRedo } from './history.js';
import { recordOfMatch, type Match } from './match.js';
import { show, unlessTyped } from './moves.js';

/** The log is cut by this many moves at a time, so that its lines seldom shift under a reader. */
const CHUNK = 100;

/** How many of the waiting moves are listed. */
const MOST_WAITING = 6;

/** The game so far, each line a link to its rule, and the ways to take the game elsewhere. */
export function logView(match: Match, t: Text): Tag {
  const { state, steps } = match;
  const from = Math.max(Math.floor(steps.length / CHUNK) - 1, 0) * CHUNK;
  const moves = steps.slice(from).map((_, at) => moveRow(match, from + at, t));

  const notation = (): string =>
    referee.formatNotation(recordOfMatch(match), { language: t.language });
  const save = (): void => {
    download(`${state.game}.txt`, notation());
  };
  const refer = (): void => {
    openDispute({ kind: 'game', text: notation() });
    location.hash = 'settle/game';
  };
  return h(
    'section',
    { class: 'card log' },
    h('h2', {}, t.log.title),
    h('p', { class: 'aside' }, from > 0 ? t.log.cut : steps.length > 0 ? t.log.help : t.log.empty),
    h('div', { class: 'actions' }, button({}, save, t.log.save), button({}, refer, t.log.refer)),
    h('div', { class: 'scroller' }, h('ol', {}, ...moves)),
  );
}

function moveRow(match: Match, index: number, t: Text): Tag {
  const { state, steps } = match;
  const { action, events } = steps[index];
  const { faces = [], seat = 0 } = action;
  const wording = wordingOf(state, t);
  const lines = events.map((event) => ruleLink(event.rule, referee.explain(event, wording)));
  const mend = (): void => {
    show({ ...match, mending: { index, faces, at: 0 } });
  };
  const label = t.mend.open(state.players[seat], faces);
  return h(
    'li',
    {},
    h('div', {}, ...lines),
    faces.length > 0 && button({ class: 'key', 'aria-label': label }, mend, icon('mend')),
  );
}

/** The moves that are off the table, and whether they can come back. */
export function waitingView(match: Match, t: Text): Tag | null {
  const { state, waiting } = match;
  if (waiting.length === 0) return null;
  const fits = canRedo(match);
  const redoAll = (): void => {
    unlessTyped(match, t, () => {
      show(afterRedoing(match, waiting.length));
    });
  };
  const act = (): void => {
    show({ ...match, waiting: [] });
  };
  const discard = (): void => {
    const answers = [{ label: t.waiting.discard, act }];
    update({ question: { text: t.ask.discard(waiting.length), answers } });
  };
  const rows = waiting.slice(0, MOST_WAITING).map(({ type, seat = 0, faces, numbers = [] }) => {
    const what = faces ? diceRow(faces) : [verbOf(state.game, type, t), ...numbers].join(' ');
    return h('li', {}, h('bdi', {}, state.players[seat]), what);
  });
  return h(
    'section',
    { class: 'card waiting' },
    h('h2', {}, t.waiting.title(waiting.length)),
    !fits && h('p', { class: 'aside' }, t.waiting.misfit),
    h('ol', {}, ...rows),
    h(
      'div',
      { class: 'actions' },
      button({}, fits && redoAll, t.waiting.redoAll),
      button({}, discard, t.waiting.discard),
    ),
  );
}

function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain;charset=utf-8' }));
  link.download = name;
  link.click();
}
