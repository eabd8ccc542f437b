import { refuseValue } from '../core/bad-input.js';
import { isFields, knownOptions, parseChoice, parseFields, parseList } from '../core/checks.js';
import type { Kit } from '../kits/kit.js';
import type { Language, WholeLanguage } from './language.js';
import { en } from './languages/en.js';
import { nb } from './languages/nb.js';
import { joined } from './vocabulary.js';
import { grammarOf, namesOf, type Grammar } from './notation/grammar.js';
import type { Lexicon } from './notation/words.js';

/** More kits or languages than any referee has use for. */
const MAX_ENTRIES = 1000;

/** The kits and languages that a referee knows. Their word lists are gathered on first use. */
export class Shelf {
  readonly kits: readonly Kit[];
  /** English first. */
  readonly languages: readonly WholeLanguage[];
  private readonly grammars = new Map<Kit, Grammar>();
  private readonly names = new Map<Kit, Lexicon<true>>();

  constructor(kits: readonly Kit[], languages: readonly Language[] = []) {
    for (const kit of parseList('kits', kits, 1, MAX_ENTRIES)) {
      if (!isFields(kit) || !isFields(kit.game) || !isFields(kit.notation)) {
        refuseValue('bad-options', 'kits', kit, 'kits, such as horseKit or one from defineKit');
      }
    }
    this.kits = [...kits];
    const twice = kits.find((kit) => this.findKit(kit.game.id) !== kit);
    if (twice) refuseValue('bad-options', 'kits', twice.game.id, 'for games that differ');

    const byTag = new Map([en, nb].map((language) => [language.tag, language]));
    for (const language of parseList('languages', languages, 0, MAX_ENTRIES)) {
      const {
        tag,
        sentences = {},
        vocabulary = {},
      } = knownOptions(parseFields('languages', language), Object.keys(en));
      knownOptions(sentences, Object.keys(en.sentences));
      knownOptions(vocabulary, Object.keys(en.vocabulary));
      if (typeof tag !== 'string') refuseValue('bad-options', 'tag', tag, 'a tag, such as "de"');
    }
    for (const language of languages) {
      byTag.set(language.tag, filledIn(language, byTag.get(language.tag) ?? en));
    }
    this.languages = [...byTag.values()];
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

  /** The kit of the game that goes by a name. */
  kitCalled(name: string): Kit | undefined {
    return this.kits.find((kit) => this.namesOf(kit).get(name));
  }

  grammarOf(kit: Kit): Grammar {
    return remembered(this.grammars, kit, () => grammarOf(kit, this.languages));
  }

  namesOf(kit: Kit): Lexicon<true> {
    return remembered(this.names, kit, () => namesOf(kit, this.languages));
  }
}

function remembered<Value>(cache: Map<Kit, Value>, kit: Kit, make: () => Value): Value {
  const value = cache.get(kit) ?? make();
  cache.set(kit, value);
  return value;
}

function filledIn(language: Language, base: WholeLanguage): WholeLanguage {
  const isNew = base.tag !== language.tag;
  const own = { ...base.sentences, ...language.sentences };
  return {
    tag: language.tag,
    aliases: [...(isNew ? [] : base.aliases), ...(language.aliases ?? [])],
    sentences: {
      ...own,
      badValue: (fault, label) =>
        own.badValue(fault, label) ?? base.sentences.badValue(fault, label),
      badLine: (fault) => own.badLine(fault) ?? base.sentences.badLine(fault),
    },
    vocabulary: isNew
      ? { ...base.vocabulary, ...language.vocabulary }
      : joined(base.vocabulary, language.vocabulary),
    rules: { ...base.rules, ...language.rules },
    games: { ...(isNew ? {} : base.games), ...language.games },
  };
}
