// Titles and comments that are plainly a setting or a Round line. They count, unless that faults the game.
import { sayings } from './sayings.js';
import { excerpt } from '../../core/show.js';
import { factsIn, type Fact } from './facts.js';
import { commentOn, type Line } from './lines.js';
import { countTitles, MAX_HEADER } from './outline.js';
import type { Reader, Uncertainty } from './reader.js';
import { strictKeyOf } from './keys.js';
import { writeFact } from './write-settings.js';

/** Longer than any comment that is plainly a setting. */
const MAX_COMMENT = 200;

/** A title or comment that counts. */
export interface Counted {
  readonly line: Line;
  /** What is left of its row without it. */
  readonly rest: string;
  readonly facts: readonly Fact[];
  /** For a title, the first line of the header: a setting is in no doubt only below that. */
  readonly header?: Line;
}

/** The lines to read, with each comment that counts as a line of its own; and all that counts so. */
export function withComments(
  written: readonly Line[],
  { grammar }: Reader,
): { lines: Line[]; counted: Counted[] } {
  const plain = written.filter(({ text }) => text);
  const counts = ({ kind }: Fact): boolean =>
    kind === 'setting' || kind === 'preset' || kind === 'round';
  const titles = countTitles(plain, grammar);
  const counted: Counted[] = plain
    .slice(Math.max(0, titles - MAX_HEADER), titles)
    .map((line) => ({
      line,
      rest: '',
      header: plain[titles],
      facts: line.tooLong ? [] : factsIn(line, grammar).filter(counts),
    }))
    .filter(({ facts }) => facts.length > 0);

  const hasGameLine = plain.some((line) => strictKeyOf(line, grammar) === 'game');
  const lines = written.flatMap((line, at) => {
    const own = line.text ? [line] : [];
    // A remark beside a throw is about that throw.
    if (
      !line.comment ||
      line.comment.length > MAX_COMMENT ||
      (line.text && !strictKeyOf(line, grammar))
    )
      return own;
    const comment = commentOn(line);
    const facts = factsIn(comment, grammar);
    if (!hasGameLine && at < MAX_HEADER && facts.some(({ kind }) => kind === 'game'))
      return [...own, comment];
    if (facts.length === 0 || !facts.every(counts)) return own;
    counted.push({ line: comment, rest: line.text, facts });
    return [...own, comment];
  });
  return { lines, counted };
}

/** The doubt that is left when titles and comments are passed over after all. */
export function doubtCounted(
  counted: readonly Counted[],
  faultLine: number,
  { glossary }: Reader,
): Uncertainty {
  const say = sayings(glossary);
  const { line, facts, header } =
    counted.filter((each) => each.line.number <= faultLine).at(-1) ?? counted[0];
  const strictly = (some: readonly Fact[]): string[] =>
    some.map((fact) => writeFact(fact, glossary));
  const removed = new Map(counted.map((each) => [each.line.number, [each.rest]]));
  const spelledOut = new Map(removed);
  for (const each of counted) {
    const { number, text: row } = each.header ?? each.line;
    spelledOut.set(
      number,
      [...(spelledOut.get(number) ?? [row]), ...strictly(each.facts)].filter(Boolean),
    );
  }
  const text = excerpt(line.text);
  const row = strictly(facts).join(', ');
  return {
    line: line.number,
    text: say.titleDoubt(text),
    taken: {
      label: say.changesNothing,
      advice: say.settleBy('remove', text),
      edits: removed,
    },
    others: [
      {
        label: say.means(row),
        advice: say.settleBy(header ? 'header' : 'replace', row),
        edits: spelledOut,
      },
    ],
    isOpenEnded: true,
  };
}
