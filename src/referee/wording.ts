import { refuseValue } from '../core/bad-input.js';
import { isFields, knownOptions, parseFields, parseList } from '../core/checks.js';
import { parseLanguage } from '../words/check.js';
import { FALLBACK, type Language } from '../words/language.js';

const FIELDS = ['language', 'players', 'game', 'rules'];

/** As many as can play any game. */
const MAX_PLAYERS = 100;

/**
 * Who the referee is talking to, and at which table. A state fits here.
 *
 * @group Referee
 */
export interface Wording {
  /**
   * A BCP 47 tag in any case, such as `navigator.language`, or a language as JSON. The default, and
   * what an unknown tag gets, is English.
   */
  readonly language?: string | Language | undefined;
  /** The name to use for each seat. */
  readonly players?: readonly string[] | undefined;
  /** The id of the game that is played. */
  readonly game?: string | undefined;
  /** The options in force, for a rule whose text depends on them. */
  readonly rules?: object | undefined;
}

/** A caller's wording, with its fields checked and its defaults filled in. */
export interface CheckedWording {
  readonly language: string | Language;
  /** Empty if none were given. */
  readonly players: readonly string[];
  readonly game: unknown;
  readonly rules: Readonly<Record<string, unknown>> | undefined;
}

/** Checks a wording. */
export function parseWording(wording: unknown = {}): CheckedWording {
  const fields = parseFields('wording', wording);
  // A state has fields of its own besides.
  if (!('actionCount' in fields)) knownOptions(fields, FIELDS);
  const { language = FALLBACK, players = [], game, rules } = fields;
  if (typeof language !== 'string' && !isFields(language))
    refuseValue('bad-options', 'language', language, 'a tag, such as "nb", or a language');
  return {
    language: typeof language === 'string' ? language : parseLanguage(language),
    players: parseList('wording.players', players, 0, MAX_PLAYERS).map((name) =>
      typeof name === 'string'
        ? name
        : refuseValue('bad-options', 'wording.players', name, 'names'),
    ),
    game,
    rules: rules === undefined ? undefined : parseFields('wording.rules', rules),
  };
}
