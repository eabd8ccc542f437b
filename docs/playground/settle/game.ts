import { referee, type Doubt, type Verdict } from 'pubdice';
import { wordingOf } from '../games.js';
import { citation } from '../rules.js';
import { app } from '../store.js';
import type { Text } from '../text/en.js';
import { button, field, input } from '../ui/controls.js';
import { h, type Tag } from '../ui/dom.js';
import { editDispute, openDispute } from './changes.js';
import { isBlank } from './disputes.js';
import { listing } from './listing.js';
import { CUT_MARK, isPartial } from './partial.js';
import { freshStart, shareView } from './share.js';
import { promptCard, verdictCard } from './verdict.js';

/** How many notes the card holds. The listing has the others, each at its line. */
const MOST_NOTES = 30;

/** The latest verdict. A long game takes too long to judge at every redraw. */
let judged: { text: string; language: string; verdict: Verdict | null } | undefined;

/** The verdict on the jotted game, or `null` if there is no text. */
export function jottedVerdict({ language }: Text): Verdict | null {
  const { game } = app.disputes;
  if (judged?.text !== game.text || judged.language !== language) {
    const verdict = isBlank(game) ? null : referee.judge(game.text, { language });
    judged = { text: game.text, language, verdict };
  }
  return judged.verdict;
}

/** A box for a jotted game, and the referee's verdict on it, line by line. */
export function gameView(t: Text): Tag {
  const { game } = app.disputes;
  const verdict = app.cutLink ? null : jottedVerdict(t);
  const type = (text: string): void => {
    editDispute({ kind: 'game', text });
  };
  const tryExample = (): void => {
    openDispute({ kind: 'game', text: t.settle.example });
  };
  const props = { rows: 9, autocapitalize: 'off', 'aria-describedby': 'how' };
  return h(
    'div',
    { id: 'jotted' },
    h(
      'div',
      { class: 'stack writing' },
      field(t.settle.paste, input(props, game.text, type, 'textarea')),
      h('p', { id: 'how', class: 'aside' }, t.settle.howToJot),
    ),
    verdict ? summary(verdict, t) : app.cutLink ? null : promptCard(t.settle.typeGame),
    h(
      'div',
      { class: 'stack helps' },
      freshStart(game, t, button({}, tryExample, t.settle.tryExample)),
      h(
        'details',
        { class: 'card' },
        h('summary', {}, t.settle.showExample),
        h('pre', {}, t.settle.example),
      ),
    ),
    h(
      'div',
      { class: 'stack lines' },
      verdict && listing(game.text, verdict, t),
      shareView(game, t),
    ),
  );
}

function summary({ outcome, text, notes, refused, doubt, state }: Verdict, t: Text): Tag | null {
  const wording = state ? wordingOf(state, t) : { language: t.language };
  const listed = notes
    .slice(0, MOST_NOTES)
    .filter((note) => note.text !== doubt?.text)
    .map((note) => h('li', {}, t.settle.note(note.line), note.text));
  const torn = doubt !== null && doubt.readings.length > 1;
  const partial = isPartial(app.disputes.game.text);
  return verdictCard(
    partial ? 'unsure' : outcome,
    partial ? t.settle.cut.partial : t.settle.outcomes[outcome],
    partial && h('p', {}, t.settle.cut.fillIn(CUT_MARK)),
    h('p', { class: torn || partial ? undefined : 'word' }, torn ? doubt.text : text),
    doubt && h('div', { class: 'actions' }, ...doubt.readings.map(readingButton)),
    ...(torn ? doubt.readings.map(answerOf) : []),
    listed.length > 0 && h('ul', { class: 'notes' }, ...listed),
    notes.length > MOST_NOTES &&
      h('p', { class: 'aside' }, t.settle.moreNotes(notes.length - MOST_NOTES)),
    citation(refused?.refusal.rule, wording),
  );
}

function readingButton({ label, notation }: Doubt['readings'][number]): Tag {
  const settle = (): void => {
    openDispute({ kind: 'game', text: notation });
  };
  // Taking the focus from the box would move the card from under the finger.
  const onmousedown = (event: Event): void => {
    event.preventDefault();
  };
  return button({ class: 'button reading', 'data-once': true, onmousedown }, settle, label);
}

function answerOf({ label, answer }: Doubt['readings'][number]): Tag {
  return h('p', { class: 'aside' }, h('b', {}, `${label}: `), answer);
}
