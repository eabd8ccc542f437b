import { atHand } from './at-hand.js';
import { kindOf } from './links/address.js';
import { noticeView, questionView } from './messages.js';
import { mendView } from './play/mend.js';
import { playView } from './play/view.js';
import { gameAt, rulesView } from './rules.js';
import { settleView } from './settle/view.js';
import { setupView } from './setup/view.js';
import { app, update } from './store.js';
import { en, type Text } from './text/en.js';
import { nb } from './text/nb.js';
import { button, tabs } from './ui/controls.js';
import { openDialog } from './ui/dialog.js';
import { die } from './ui/dice.js';
import { focusOn, h, render, type Tag } from './ui/dom.js';

/** The site that the playground is part of. */
const SITE = '../index.html';

/** Draws the whole page. If that removes what had the focus, the view's main control takes it. */
export function drawPage(): void {
  const { settings, question, match, page } = app;
  const t = { en, nb }[settings.language];
  const focused = document.activeElement;
  const notices = app.notices.map((notice) => noticeView(notice, t));
  const mending = page === 'play' && match?.mending ? mendView(match, match.mending, t) : null;
  render(document.querySelector('#app') ?? document.body, [
    header(t),
    h('main', {}, h('div', { class: 'notices', role: 'alert' }, ...notices), view(t)),
    h('footer', {}, h('a', { href: SITE }, t.menu.site)),
    question ? questionView(question, t) : mending,
  ]);
  document.documentElement.lang = t.language;
  document.title = `${document.querySelector('h1')?.textContent ?? ''} · pubdice`;
  if (focused && !focused.isConnected) focusOn('[data-home]');
  openDialog();
}

function view(t: Text): Tag {
  const { page, match } = app;
  const kind = kindOf(page);
  if (kind) return settleView(kind, t);
  if (page.startsWith('rules/')) return rulesView(page.slice('rules/'.length), atHand(t), t);
  return match && page === 'play' ? playView(match, t) : setupView(t);
}

function header(t: Text): Tag {
  const { page, match, visited, settings } = app;
  const other = t === en ? nb : en;
  const translate = (): void => {
    update({ settings: { ...settings, language: other.language } });
  };
  const game = gameAt(page.replace('rules/', ''), atHand(t).game);
  return h(
    'header',
    { class: 'top' },
    h(
      'a',
      { class: 'brand', href: SITE, 'aria-label': 'pubdice' },
      die(5),
      h('span', {}, 'pubdice'),
    ),
    tabs(t.menu.label, [
      [match ? '#play' : '#new', t.menu.play, page === 'play' || page === 'new'],
      [`#settle/${visited.dispute}`, t.menu.settle, page.startsWith('settle')],
      [`#rules/${game}`, t.menu.rules, page.startsWith('rules')],
    ]),
    button({ class: 'plain', lang: other.language }, translate, other.languageName),
  );
}
