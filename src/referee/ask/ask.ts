// Finds the rules that answer a question: which game, which language, and then the search.
import { refuseValue } from '../../core/bad-input.js';
import { ruleName } from '../../core/moves.js';
import type { Kit } from '../../kits/kit.js';
import type { Registry } from '../registry.js';
import { glossaryOf, type ResolvedWording } from '../resolve-wording.js';
import { findRule, houseRulesIn, houseRulesOf, rulebook, type HouseRules } from '../rulebook.js';
import type { Rule } from '../types.js';
import { namedGame, type NamedGame } from './named-game.js';
import { rank, type Rules } from './rank.js';
import { Terms, wordsOf } from './terms.js';

/** The most characters in a question. */
export const MAX_QUESTION = 1000;

const MAX_ANSWERS = 3;

/** What a referee searches: its languages, and each game's rules by id. */
interface Index {
  readonly languages: readonly Terms[];
  readonly games: ReadonlyMap<Kit, Rules>;
}

const indexes = new WeakMap<Registry, Index>();

/** The rules that fit a question, best first. */
export function ask(question: unknown, wording: ResolvedWording): Rule[] {
  if (typeof question !== 'string' || question.length > MAX_QUESTION) {
    const expected = `a text of at most ${MAX_QUESTION} characters`;
    refuseValue('bad-options', 'question', question, expected);
  }
  const { registry } = wording;
  const played = wording.game === undefined ? undefined : registry.parseKit(wording.game);
  const inForce = houseRulesByKit(wording, played ? [played] : registry.kits);
  const { languages, games } = indexes.get(registry) ?? indexOf(registry);

  const named = namedGame(question, registry, languages, played);
  const kit = named?.kit ?? played;
  const rules = new Map(
    [...games].flatMap(([each, own]) => (!kit || each === kit ? [...own] : [])),
  );
  return rank(rules, termsOf(question, named, languages, rules))
    .slice(0, MAX_ANSWERS)
    .flatMap((id) => {
      const owner = registry.kitCiting(id) ?? registry.kits[0];
      const houseRules = inForce.get(owner) ?? houseRulesOf(owner);
      return findRule(id, glossaryOf(owner, wording), houseRules) ?? [];
    });
}

/** A question's terms in the language that knows most of it, less the names of game and players. */
function termsOf(
  question: string,
  named: NamedGame | undefined,
  languages: readonly Terms[],
  rules: Rules,
): string[] {
  let words = wordsOf(question);
  const known = (language: Terms): number => words.filter((word) => language.knows(word)).length;
  const language = languages.reduce((best, next) => (known(next) > known(best) ? next : best));

  // "Everest" says no more than which game it is, but "a farkle" has a rule of its own.
  const isInRules = (name: string): boolean =>
    [...rules.values()].flat(2).includes(language.read([name])[0]);
  if (named && (named.isOnlyName || !isInRules(named.name))) {
    words = ` ${words.join(' ')} `.replace(` ${named.name} `, ' ').match(/\S+/g) ?? [];
  }
  const capitalised = question.match(/\p{Lu}\p{Ll}[\p{L}'’]*/gu)?.flatMap(wordsOf) ?? [];
  return language.read(words.filter((word) => language.knows(word) || !capitalised.includes(word)));
}

/** A wording that names no game has its house rules for each game that can be played by them. */
function houseRulesByKit(wording: ResolvedWording, kits: readonly Kit[]): Map<Kit, HouseRules> {
  const inForce = new Map<Kit, HouseRules>();
  const faults = [];
  for (const kit of kits) {
    try {
      inForce.set(kit, houseRulesIn(wording, kit));
    } catch (error) {
      faults.push(error);
    }
  }
  if (inForce.size === 0) throw faults[0];
  return inForce;
}

/** A rule has the terms of all languages, so a way of asking in one helps in the others. */
function indexOf(registry: Registry): Index {
  const languages = registry.tags.map((tag) => new Terms(registry.wordsIn(tag).vocabulary));
  const rulesOf = (kit: Kit): Rules => {
    const rules = new Map<string, Map<string, string[]>>();
    for (const [at, glossary] of registry.glossariesOf(kit).entries()) {
      for (const { id, title, text } of rulebook(glossary, houseRulesOf(kit))) {
        const { phrases } = Object.hasOwn(kit.rules, id) ? glossary.words : glossary.shared;
        const passages = rules.get(id) ?? new Map<string, string[]>();
        for (const each of [title, text, ...phrases(`questions.${ruleName(id)}`)]) {
          // English stands in for what a language lacks, and must not count twice.
          if (!passages.has(each)) passages.set(each, languages[at].learn(each));
        }
        rules.set(id, passages);
      }
    }
    return new Map(Array.from(rules, ([id, passages]) => [id, [...passages.values()]]));
  };
  const index = { languages, games: new Map(registry.kits.map((kit) => [kit, rulesOf(kit)])) };
  indexes.set(registry, index);
  return index;
}
