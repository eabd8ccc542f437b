import { explain } from 'dicecup';
import { setupView } from './play/setup.js';
import { playView } from './play/view.js';
import { rulesView } from './rules.js';
import { gameView } from './settle/game.js';
import { handsView } from './settle/hands.js';
import { changeSettings } from './storage.js';
import { app, update, type Notice } from './store.js';
import { en, type Text } from './text/en.js';
import { nb } from './text/nb.js';
import { button, heading, tabs } from './ui/controls.js';
import { die, icon } from './ui/dice.js';
import { h, render, type Tag } from './ui/dom.js';

/** Draws the whole page. If that removes what had the focus, the view's main control takes it. */
export function drawPage(): void {
  const t = { en, nb }[app.settings.language];
  const focused = document.activeElement;
  const notices = app.notices.map((notice) => noticeView(notice, t));
  render(document.querySelector('#app') ?? document.body, [
    header(t),
    h('main', {}, h('div', { class: 'notices', role: 'alert' }, ...notices), view(t)),
  ]);
  document.documentElement.lang = t.language;
  document.title = `${document.querySelector('h1')?.textContent ?? ''} · dicecup`;
  if (focused && !focused.isConnected) focusOn('[data-home]');
}

/** Moves the focus to the first match for `selector`, or else to the view's heading. */
export function focusOn(selector: string): void {
  const target = document.querySelector(selector) ?? document.querySelector('h1');
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

function view(t: Text): Tag {
  const { page, match } = app;
  const [section, place] = page.split('/');
  if (section === 'rules') return rulesView(place, t);
  if (section !== 'settle') return match && page === 'play' ? playView(match, t) : setupView(t);
  return h(
    'div',
    { id: 'settle' },
    heading(t.settle.title),
    tabs(t.settle.title, [
      ['#settle/hands', t.settle.hands, place === 'hands'],
      ['#settle/game', t.settle.game, place === 'game'],
    ]),
    place === 'hands' ? handsView(t) : gameView(t),
  );
}

function header(t: Text): Tag {
  const { page, match, draft } = app;
  const other = t === en ? nb : en;
  const translate = (): void => {
    changeSettings({ language: other.language });
  };
  const game = page === 'play' && match ? match.state.game : draft.game;
  return h(
    'header',
    { class: 'top' },
    h('span', { class: 'brand' }, die(5), h('span', {}, 'dicecup')),
    tabs(t.menu.label, [
      [match ? '#play' : '#new', t.menu.play, page === 'play' || page === 'new'],
      ['#settle/hands', t.menu.settle, page.startsWith('settle')],
      [`#rules/${game}`, t.menu.rules, page.startsWith('rules')],
    ]),
    button({ class: 'plain', lang: other.language }, translate, other.languageName),
  );
}

function noticeView(notice: Notice, t: Text): Tag {
  const { kind, refusal } = notice;
  const wording = { language: t.language, players: app.match?.state.players };
  const dismiss = (): void => {
    update({ notices: app.notices.filter((other) => other !== notice) });
    focusOn('h1');
  };
  return h(
    'div',
    { class: 'notice' },
    h('p', {}, t.notices[kind], refusal ? ` ${explain(refusal, wording)}` : null),
    button({ class: 'key', 'aria-label': t.dismiss }, dismiss, icon('remove')),
  );
}
