import { refuseValue } from '../core/bad-input.js';
import {
  parseChoice,
  parseFields,
  parseInteger,
  knownOptions,
  parseList,
  MAX_COUNT,
} from '../core/checks.js';
import { defaultName } from '../core/players.js';
import { printable } from '../core/show.js';
import { en } from './languages/en.js';
import type { Language, Namer } from './languages/language.js';
import { nb } from './languages/nb.js';

/**
 * Who the referee is talking to.
 *
 * @group Referee
 */
export interface Wording {
  /** English, which is the default, or Norwegian Bokmål. */
  readonly language?: 'en' | 'nb' | undefined;
  /** The name to use for each seat, such as a state's `players`. */
  readonly players?: readonly string[] | undefined;
}

/** A checked `Wording`. */
export interface Voice {
  readonly language: Language;
  /** Empty if none were given. */
  readonly players: readonly string[];
}

/** Every language, by its code. */
export const LANGUAGES = { en, nb };

/** Checks a wording, and fills in its defaults. */
export function parseWording(value: unknown = {}): Voice {
  const { language, players = [] } = knownOptions(parseFields('wording', value), [
    'language',
    'players',
  ]);
  return {
    language: LANGUAGES[parseChoice('language', language ?? 'en', ['en', 'nb'])],
    players: parseList('wording.players', players, 0, 100).map((name) =>
      typeof name === 'string'
        ? printable(name)
        : refuseValue('bad-options', 'wording.players', name, 'names'),
    ),
  };
}

/** Names a seat as the wording does, or else as the game does, or else by its number. */
export function namerOf({ language, players }: Voice, own: readonly string[] = []): Namer {
  return (seat) => {
    const name = own.at(parseInteger('seat', seat, 0, MAX_COUNT));
    return (
      players.at(seat) ?? (name && name !== defaultName(seat) ? name : language.player(seat + 1))
    );
  };
}
