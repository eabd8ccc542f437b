// What the page tells or asks, over and above the view.
import { referee } from 'pubdice';
import { takeUpdate } from './offline/updates.js';
import { app, update, type Notice, type Question } from './store.js';
import type { Text } from './text/en.js';
import { button } from './ui/controls.js';
import { dialog } from './ui/dialog.js';
import { icon } from './ui/dice.js';
import { focusOn, h, type Tag } from './ui/dom.js';

/** A notice, with a button to dismiss it. */
export function noticeView(notice: Notice, t: Text): Tag {
  const { kind, refusal } = notice;
  const wording = { language: t.language, players: app.match?.state.players };
  const dismiss = (): void => {
    update({ notices: app.notices.filter((other) => other !== notice) });
    focusOn('h1');
  };
  return h(
    'div',
    { class: 'notice', 'data-kind': kind },
    h('p', {}, t.notices[kind], refusal ? ` ${referee.explain(refusal, wording)}` : null),
    kind === 'update' && button({}, takeUpdate, t.takeUpdate),
    button({ class: 'key', 'aria-label': t.dismiss }, dismiss, icon('remove')),
  );
}

/** Cancel comes first and so has the focus: the Enter that raised the question must not answer it. */
export function questionView({ text, effect, answers }: Question, t: Text): Tag {
  const cancel = (): void => {
    update({ question: null });
  };
  const buttons = answers.map(({ label, act }, at) => {
    const answer = (): void => {
      cancel();
      act();
    };
    return button(
      { class: at === 0 ? 'button primary' : 'button', 'data-once': true },
      answer,
      label,
    );
  });
  return dialog(
    text,
    cancel,
    effect ? h('p', {}, effect) : null,
    h('div', { class: 'actions' }, button({ 'data-once': true }, cancel, t.cancel), ...buttons),
  );
}
