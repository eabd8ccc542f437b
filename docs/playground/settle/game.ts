import { judge, type Verdict } from 'dicecup';
import { citation, ruleLink } from '../rules.js';
import { app, update } from '../store.js';
import type { Text } from '../text/en.js';
import { button, field, input } from '../ui/controls.js';
import { h, type Child, type Tag } from '../ui/dom.js';
import { notationQuery } from './dispute.js';
import { shareView } from './share.js';

/** Where the library ends a line. */
const LINE_END = /\r\n|[\n\r\x85\u2028\u2029]/;

/** How much of a long text is listed: the lines before and after the fault, and of each line. */
const LISTED = { before: 300, after: 5, characters: 300 };

function change(notation: string): void {
  update({ notation });
}

/** A box for a jotted game, and the referee's verdict on it, line by line. */
export function gameView(t: Text): Tag {
  const { notation } = app;
  const verdict = notation.trim() === '' ? null : judge(notation, { language: t.language });
  const example = (): void => {
    change(t.settle.example);
  };
  const box = input({ rows: 11, autocapitalize: 'off' }, notation, change, 'textarea');
  const tone = verdict?.refused ? 'bad' : 'good';
  return h(
    'div',
    { id: 'jotted', class: 'columns' },
    h(
      'div',
      { class: 'stack' },
      field(t.settle.paste, box),
      !verdict && button({}, example, t.settle.showExample),
    ),
    h(
      'div',
      { class: 'stack' },
      h(
        'div',
        { class: 'card verdict', role: 'status', 'data-tone': verdict ? tone : undefined },
        ...(verdict ? summary(verdict, t) : [h('p', { class: 'aside' }, t.settle.howToJot)]),
      ),
      verdict && listing(notation, verdict, t),
      verdict && shareView(notationQuery(notation), t),
    ),
  );
}

function summary({ text, notes, refused }: Verdict, t: Text): Child[] {
  const note = refused ? undefined : notes.at(-1);
  return [
    h('p', { class: 'word' }, text),
    note ? h('p', {}, t.settle.note(note.line), note.text) : null,
    citation(refused?.refusal.rule, t),
  ];
}

/** The text with its lines numbered, what each one led to, and the faulty one marked. */
function listing(notation: string, { lines, notes, refused }: Verdict, t: Text): Tag {
  const rows = notation.split(LINE_END);
  const centre = refused?.line ?? notation.trimEnd().split(LINE_END).length;
  const first = Math.max(centre - LISTED.before, 1);
  const told = lines.filter(({ line }) => line >= first);

  const items = rows.slice(first - 1, centre + LISTED.after).flatMap((row, at) => {
    const number = first + at;
    const faulty = number === refused?.line;
    const here = ({ line }: { readonly line: number }): boolean => line === number;
    if (row.trim() === '' && !faulty) return [];
    return h(
      'li',
      { 'data-faulty': faulty },
      h('span', { class: 'number' }, String(number)),
      h(faulty ? 'mark' : 'code', {}, row.slice(0, LISTED.characters)),
      faulty && h('strong', {}, t.settle.fault),
      ...told.filter(here).map(({ rule, text }) => ruleLink(rule, text)),
      ...notes.filter(here).map(({ text }) => h('em', {}, text)),
    );
  });
  const props = {
    class: 'card scroller listing',
    tabindex: 0,
    'data-home': true,
    'aria-label': t.settle.listing,
  };
  return h('section', props, h('ul', {}, ...items));
}
