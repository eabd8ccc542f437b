import type { Verdict } from 'pubdice';
import { ruleLink } from '../rules.js';
import type { Text } from '../text/en.js';
import { h, type Tag } from '../ui/dom.js';

/** Where the library ends a line. */
const LINE_END = /\r\n|[\n\r\x85\u2028\u2029]/;

/** How much of a long text is listed: the lines before and after the fault, and of each line. */
const LISTED = { before: 300, after: 5, characters: 300 };

/** The text with its lines numbered, what each one led to, and the faulty or doubted one marked. */
export function listing(notation: string, { lines, notes, refused, doubt }: Verdict, t: Text): Tag {
  const rows = notation.split(LINE_END);
  const centre = refused?.line ?? doubt?.line ?? notation.trimEnd().split(LINE_END).length;
  const first = Math.max(centre - LISTED.before, 1);
  const told = lines.filter(({ line }) => line >= first);

  const items = rows.slice(first - 1, centre + LISTED.after).flatMap((row, at) => {
    const number = first + at;
    const faulty = !doubt && number === refused?.line;
    const doubted = number === doubt?.line;
    const here = ({ line }: { readonly line: number }): boolean => line === number;
    if (row.trim() === '' && !faulty) return [];
    return h(
      'li',
      { 'data-faulty': faulty, 'data-doubted': doubted },
      h('span', { class: 'number' }, String(number)),
      h(faulty || doubted ? 'mark' : 'code', {}, row.slice(0, LISTED.characters)),
      faulty && h('strong', {}, t.settle.fault),
      doubted && h('strong', {}, t.settle.doubted),
      ...told.filter(here).map(({ rule, text }) => ruleLink(rule, text)),
      ...notes.filter(here).map(({ text }) => h('em', {}, text)),
    );
  });
  const props = {
    class: 'card scroller listing',
    tabindex: 0,
    'aria-label': t.settle.listing,
  };
  return h('section', props, h('ul', {}, ...items));
}
