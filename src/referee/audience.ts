import { MAX_COUNT, parseInteger } from '../core/checks.js';
import { defaultName } from '../core/players.js';
import { printable } from '../core/show.js';
import type { Namer } from '../kits/words.js';
import type { WholeLanguage } from './language.js';
import type { Shelf } from './shelf.js';
import { findLanguage, parseWording, type CheckedWording } from './wording.js';

/** Who the referee is talking to: a caller's wording, with the language that its tag has found. */
export interface Audience extends Omit<CheckedWording, 'language'> {
  readonly language: WholeLanguage;
}

/** Checks a wording. A language that is not on the shelf gets English. */
export function parseAudience({ languages }: Shelf, wording?: unknown): Audience {
  const checked = parseWording(wording);
  return { ...checked, language: findLanguage(languages, checked.language) ?? languages[0] };
}

/** Names a seat as the wording does, or else as the game does, or else by its number in the language. */
export function namerFor({ language, players }: Audience, own: readonly string[] = []): Namer {
  return (seat) => {
    const name = players.at(parseInteger('seat', seat, 0, MAX_COUNT)) ?? own.at(seat);
    return name !== undefined && name !== defaultName(seat)
      ? printable(name)
      : language.sentences.player(seat + 1);
  };
}
