import type { Phrasebook } from '../words/phrasebook.js';
import { sectionOf } from '../words/texts.js';
import type { Kit } from './kit.js';

/** A value of an option that is written as a word. */
type Choice = string | boolean | null;

/** What one game and its parts are called in one language. Its name in code stands in for a missing word. */
export class Glossary<SharedKey extends string = string> {
  readonly kit: Kit;
  /** The game's own words. */
  readonly words: Phrasebook;
  /** The referee's words, which serve every game. */
  readonly shared: Phrasebook<SharedKey>;

  constructor(kit: Kit, words: Phrasebook, shared: Phrasebook<SharedKey>) {
    this.kit = kit;
    this.words = words;
    this.shared = shared;
  }

  /** One of the game's messages that takes no values, if it has it. */
  label(key: string): string | undefined {
    return this.words.has(key) ? this.words.say(key) : undefined;
  }

  get title(): string {
    return this.label('title') ?? this.kit.game.id;
  }

  /** What notation calls an option, or the game, the players or the preset. Any other field is itself. */
  key(field: string): string {
    if (field === 'game' || field === 'players' || field === 'rules') return this.written(field);
    const key = this.words.phrases(`options.${field}.keys`).at(0);
    return key ?? this.label(`options.${field}.label`) ?? field;
  }

  /** The word for one of an option's choices. */
  choice(option: string, value: Choice): string {
    const word = this.label(`options.${option}.choices.${String(value)}`);
    return (
      word ?? (typeof value === 'boolean' ? this.written(value ? 'yes' : 'no') : String(value))
    );
  }

  preset(name: string): string {
    return this.label(`presets.${name}`) ?? name;
  }

  count(name: string): string {
    return this.label(`counts.${name}`) ?? name;
  }

  /** The word for a type of move, or for `keep`. */
  verb(type: string): string {
    const word = this.words.phrases(`verbs.${type}`).at(0);
    return word ?? (type === 'keep' || type === 'roll' ? this.written(type) : type);
  }

  /** The keys under a section such as `verbs`, in any of the game's languages. */
  keysUnder(part: 'messages' | 'vocabulary', path: string): string[] {
    const sections = Object.values(this.kit.words).map((words) => sectionOf(words[part], path));
    return [...new Set(sections.flatMap(Object.keys))];
  }

  /** The phrase that notation writes, from one of the lists that serve every game. */
  written(list: string): string {
    return this.shared.phrases(list)[0];
  }
}
