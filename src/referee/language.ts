import type { Kit } from '../kits/kit.js';
import type { GameWords, RuleWords } from '../kits/words.js';
import type { Sentences } from './sentences.js';
import type { Vocabulary } from './vocabulary.js';

/**
 * The id of a rule for any table.
 *
 * @group Languages
 */
export type TableRuleId = 'table.cocked' | 'table.wrong-count' | 'table.void' | 'table.leaving';

/** The rules for any table, in the order of the rulebook. */
export const TABLE_RULES: readonly TableRuleId[] = [
  'table.cocked',
  'table.wrong-count',
  'table.void',
  'table.leaving',
];

/**
 * The type of a kit's words in one language, as in `WordsOf<typeof horseKit>`.
 *
 * @group Languages
 */
export type WordsOf<Of extends Kit> = Of['words'][string];

/**
 * A language for a referee, whole or in part. English stands in for what it leaves out. One with the
 * tag of a built-in language changes that language.
 *
 * @group Languages
 */
export interface Language {
  /** Its BCP 47 tag, such as `'de'`. Kits file their words under it. */
  readonly tag: string;
  /** Other tags that find it, as `'no'` finds `'nb'`. */
  readonly aliases?: readonly string[];
  /** What the referee says in any game. */
  readonly sentences?: Partial<Sentences>;
  /** The words that notation is read and written in. */
  readonly vocabulary?: Partial<Vocabulary>;
  /** The rules for any table. */
  readonly rules?: Readonly<Partial<Record<TableRuleId, RuleWords>>>;
  /** By game id, words for a kit that lacks this language. They come before the kit's own. */
  readonly games?: Readonly<Record<string, GameWords>>;
}

/** A language with nothing left out. */
export interface WholeLanguage extends Required<Language> {
  readonly sentences: Sentences;
  readonly vocabulary: Vocabulary;
  readonly rules: Readonly<Record<TableRuleId, RuleWords>>;
}
