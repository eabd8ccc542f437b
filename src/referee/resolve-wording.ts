import { MAX_COUNT, parseInteger } from '../core/checks.js';
import type { Kit } from '../kits/kit.js';
import type { Namer } from '../kits/narrator.js';
import { findTag } from '../words/language.js';
import type { GameGlossary, RefereeWords, Registry } from './registry.js';
import { parseWording, type CheckedWording } from './wording.js';

/** A caller's wording, with the words of the language that it asks for. */
export interface ResolvedWording extends Omit<CheckedWording, 'language'> {
  /** The referee's kits and languages, with the wording's own language if it brought one. */
  readonly registry: Registry;
  readonly words: RefereeWords;
}

/** Checks a wording, and finds its language. */
export function resolveWording(known: Registry, wording?: unknown): ResolvedWording {
  const { language, ...checked } = parseWording(wording);
  const isTag = typeof language === 'string';
  const registry = isTag ? known : known.with(language);
  const tag = isTag ? findTag(registry.languages, language) : language.tag;
  return { ...checked, registry, words: registry.wordsIn(tag) };
}

/** A game's words in the wording's language. */
export function glossaryOf(kit: Kit, { registry, words }: ResolvedWording): GameGlossary {
  return registry.glossary(kit, words);
}

/** Names a seat as the wording does, or else as the game does, or else by its number. */
export function namerFor({ words, players }: ResolvedWording, own: readonly string[] = []): Namer {
  const names = new Map<number, string>();
  return (seat) => {
    const name =
      names.get(seat) ??
      words.player(parseInteger('seat', seat, 0, MAX_COUNT), players.at(seat) ?? own.at(seat));
    names.set(seat, name);
    return name;
  };
}
