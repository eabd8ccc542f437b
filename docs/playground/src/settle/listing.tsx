import type { ComponentChildren, VNode } from 'preact';
import type { Stretch, Verdict } from 'pubdice';
import { say } from '../words/words.js';

/** A line, and its end as the library sees it. */
const LINE = /([^\n\r\x85\u2028\u2029]*)(?:\r\n|[\n\r\x85\u2028\u2029]|$)/g;

/** How much of a long text is listed: the lines before and after the fault, and of each line. */
const LISTED = { before: 300, after: 5, characters: 2000 };

/** A part of a text, which begins at the index `from`, with some stretches of it marked. */
function marked(part: string, from: number, stretches: readonly Stretch[]): ComponentChildren {
  const within = stretches
    .filter(({ start }) => start >= from && start < from + part.length)
    .sort((a, b) => a.start - b.start);
  const edges = [from, ...within.flatMap(({ start, end }) => [start, end]), Infinity];
  return edges.slice(1).map((end, at) => {
    const piece = part.slice(edges[at] - from, end - from);
    return at % 2 === 1 ? <mark>{piece}</mark> : piece;
  });
}

/** The first lines of a text that hold any of some stretches, with those marked. */
export function Excerpt({ text, marks }: { text: string; marks: readonly Stretch[] }): VNode[] {
  const rows = [...text.matchAll(LINE)].filter((_, at) =>
    marks.some(({ line }) => line === at + 1),
  );
  return rows
    .slice(0, LISTED.after)
    .map(({ 1: row, index }) => (
      <blockquote>{marked(row.slice(0, LISTED.characters), index, marks)}</blockquote>
    ));
}

/** The text with its lines numbered, what each one led to, and the faulty or doubted one marked. */
export function Listing({ text, verdict }: { text: string; verdict: Verdict }): VNode {
  const { lines, notes, refused, doubt, passedOver, claims } = verdict;
  const rows = [...text.trimEnd().matchAll(LINE)];
  const centre = refused?.line ?? rows.length;
  const first = Math.max(centre - LISTED.before, 1);
  const told = lines.filter(({ line }) => line >= first);
  const stretches = [...passedOver, ...claims.filter(({ holds }) => !holds)];
  return (
    <section class="card scroller listing" tabIndex={0} aria-label={say('settle.listing')}>
      <ul>
        {rows.slice(first - 1, centre + LISTED.after).map(({ 1: row, index }, at) => {
          const here = ({ line }: { readonly line: number }): boolean => line === first + at;
          const doubted = !!doubt && here(doubt);
          const faulty = !doubt && !!refused && here(refused);
          return (
            row.trim() && (
              <li data-faulty={faulty} data-doubted={doubted}>
                <span class="number">{first + at}</span>
                <code>{marked(row.slice(0, LISTED.characters), index, stretches)}</code>
                {(faulty || doubted) && (
                  <strong>{say(faulty ? 'settle.fault' : 'settle.doubted')}</strong>
                )}
                {told.filter(here).map((line) => (
                  <a href={`#rules/${line.rule}`}>{line.text}</a>
                ))}
                {notes.filter(here).map((note) => (
                  <em>{note.text}</em>
                ))}
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}
