import type { Note } from '../../kits/narrator.js';
import type { Glossary } from '../../kits/glossary.js';
import type { Registry } from '../registry.js';
import type { Grammar } from './grammar.js';
import type { Edits } from './lines.js';

/** One way to take a line that is in doubt. */
export interface Alternative {
  /** The reading, as a clause. */
  readonly label: string;
  /** What to type to settle on it. */
  readonly advice: string;
  /** The changes after which the text can be read in no other way. */
  readonly edits: Edits;
}

/** Something that the reader skipped or assumed. The judge finds out whether it matters. */
export interface Uncertainty extends Note {
  readonly taken: Alternative;
  readonly others: readonly Alternative[];
  /** Whether it stands in the way of a sure verdict even if none of the `others` changes the verdict. */
  readonly isOpenEnded?: boolean;
}

/** What the parts of the reader share while they read one text. */
export interface Reader {
  readonly registry: Registry;
  readonly grammar: Grammar;
  /** The language of notes, and of lines that the reader suggests. */
  readonly glossary: Glossary;
  readonly notes: Note[];
  readonly doubts: Uncertainty[];
}

/** An alternative that is settled by putting `rows` in place of a line. */
export function rewriting(
  label: string,
  advice: string,
  line: number,
  ...rows: string[]
): Alternative {
  return { label, advice, edits: new Map([[line, rows]]) };
}
