import { refuseValue } from '../core/bad-input.js';
import { isFields, parseChoice, parseList } from '../core/checks.js';
import { Glossary } from '../kits/glossary.js';
import type { Kit } from '../kits/kit.js';
import { Games } from '../notation/name-game.js';
import { languagesOf, type Language } from '../words/language.js';
import { openPhrasebook, type Phrasebook } from '../words/phrasebook.js';
import { parseOwnLanguage } from './languages.js';
import { WORDS, type RefereeKey } from './words/index.js';

/** More kits or languages than any referee has use for. */
const MAX_ENTRIES = 1000;

/** What the referee says and reads in any game, in one language. */
export type RefereeWords = Phrasebook<RefereeKey>;

/** A game's words in one language, beside the referee's. */
export type GameGlossary = Glossary<RefereeKey>;

/** The kits and languages that a referee knows. Their words are gathered on first use. */
export class Registry {
  readonly kits: readonly Kit[];
  /** English first. A tag can come several times, and then the later words go before the earlier. */
  readonly languages: readonly Language[];
  /** The same games, as notation reads them. */
  readonly games: Games;
  private readonly given: readonly Language[];
  private readonly shared = new Map<string, RefereeWords>();
  private readonly glossaries = new Map<string, GameGlossary>();

  constructor(kits: readonly Kit[], languages: readonly unknown[] = []) {
    for (const kit of parseList('kits', kits, 1, MAX_ENTRIES)) {
      if (!isFields(kit) || !isFields(kit.game) || !isFields(kit.narrator)) {
        refuseValue('bad-options', 'kits', kit, 'kits, such as horseKit or one from defineKit');
      }
    }
    this.kits = [...kits];
    const twice = kits.find((kit) => this.findKit(kit.game.id) !== kit);
    if (twice) refuseValue('bad-options', 'kits', twice.game.id, 'for games that differ');

    this.given = parseList('languages', languages, 0, MAX_ENTRIES).map((each) =>
      parseOwnLanguage(each, kits),
    );
    this.languages = [...languagesOf(...kits.map(({ words }) => words)), ...this.given];
    this.games = new Games(this.kits, (kit) => this.glossariesOf(kit));
  }

  /** The same, with one more language. */
  with(language: Language): Registry {
    return new Registry(this.kits, [...this.given, language]);
  }

  /** The tag of each language, once. */
  get tags(): string[] {
    return [...new Set(this.languages.map(({ tag }) => tag))];
  }

  findKit(id: unknown): Kit | undefined {
    return this.kits.find(({ game }) => game.id === id);
  }

  /** The kit of a game, which it refuses if it has none. */
  parseKit(id: unknown): Kit {
    const ids = this.kits.map(({ game }) => game.id);
    return this.kits[ids.indexOf(parseChoice('game', id, ids))];
  }

  /** The kit whose rule it is. A rule's id begins with its game's. */
  kitCiting(rule: unknown): Kit | undefined {
    return this.kits.find(({ game }) => typeof rule === 'string' && rule.startsWith(`${game.id}.`));
  }

  wordsIn(tag: string): RefereeWords {
    return remembered(this.shared, tag, () =>
      openPhrasebook('referee', WORDS, this.languages, tag),
    );
  }

  glossary(kit: Kit, { tag }: Pick<Language, 'tag'>): GameGlossary {
    const path = `games.${kit.game.id}`;
    return remembered(this.glossaries, `${tag} ${path}`, () => {
      const words = openPhrasebook(path, kit.words, this.languages, tag);
      return new Glossary(kit, words, this.wordsIn(tag));
    });
  }

  /** A game's glossary in each language, English first. */
  glossariesOf(kit: Kit): GameGlossary[] {
    return this.tags.map((tag) => this.glossary(kit, { tag }));
  }
}

function remembered<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}
