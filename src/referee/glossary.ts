import type { Kit } from '../kits/kit.js';
import type { GameWords, RuleWords } from '../kits/words.js';
import { TABLE_RULES, type WholeLanguage } from './language.js';
import type { Choice } from './notation/grammar.js';
import type { Sentences } from './sentences.js';
import type { Shelf } from './shelf.js';
import { written } from './vocabulary.js';

/** One game's words in one language, with English and then the names in code for what is missing. */
export class Glossary {
  readonly kit: Kit;
  readonly language: WholeLanguage;
  readonly say: Sentences;
  private readonly sources: readonly GameWords[];

  constructor(shelf: Shelf, kit: Kit, language: WholeLanguage) {
    this.kit = kit;
    this.language = language;
    this.say = language.sentences;
    const byTag: Partial<Kit['words']> = kit.words;
    this.sources = [language, shelf.languages[0]].flatMap(({ tag, games }) =>
      [own(games, kit.game.id), byTag[tag]].filter((words) => words !== undefined),
    );
  }

  /** The first answer that any of the game's words give. */
  find<Value>(look: (words: GameWords) => Value | undefined): Value | undefined {
    for (const words of this.sources) {
      const found = look(words);
      if (found !== undefined) return found;
    }
    return undefined;
  }

  get title(): string {
    return this.find(({ title }) => title) ?? this.kit.game.id;
  }

  /** A rule of the game or of any table, with a text that fits the options in force. */
  rule(id: string, inForce?: object): RuleWords | undefined {
    const forAnyTable = TABLE_RULES.find((each) => each === id);
    if (forAnyTable) return this.language.rules[forAnyTable];
    return this.find(({ rules, ruleText }) => {
      const rule = own(rules, id);
      return rule && { ...rule, text: (inForce && ruleText?.(id, inForce)) ?? rule.text };
    });
  }

  /** What notation calls an option, or the game, the players or the preset. Any other field is itself. */
  key(field: string): string {
    if (field === 'game' || field === 'players' || field === 'rules')
      return written(this.language.vocabulary[field]);
    const words = this.find(({ options }) => own(options, field));
    return words?.keys?.[0] ?? words?.label ?? field;
  }

  /** The word for one of an option's choices. */
  choice(option: string, value: Choice): string {
    const { yes, no } = this.language.vocabulary;
    const word = this.find(({ options }) => own(own(options, option)?.choices, String(value))?.[0]);
    return word ?? (typeof value === 'boolean' ? written(value ? yes : no) : String(value));
  }

  preset(name: string): string {
    return this.find(({ presets }) => own(presets, name)?.[0]) ?? name;
  }

  count(name: string): string {
    return this.find(({ counts }) => own(counts, name)) ?? name;
  }

  /** The word for a type of move, or for `keep`. */
  verb(type: string): string {
    const word = this.find(({ verbs }) => own(verbs, type)?.[0]);
    return (
      word ?? (type === 'keep' || type === 'roll' ? written(this.language.vocabulary[type]) : type)
    );
  }
}

/** An entry of a table, and never what every object inherits. */
export function own<Value>(
  table: Readonly<Partial<Record<string, Value>>> | undefined,
  key: string,
): Value | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}
