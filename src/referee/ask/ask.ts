// Finds the rules that answer a question: which game, which language, and then the search.
import { refuseValue } from '../../core/bad-input.js';
import { ruleName } from '../../core/moves.js';
import type { Kit } from '../../kits/kit.js';
import type { Registry } from '../registry.js';
import type { ResolvedWording } from '../resolve-wording.js';
import { findRule, houseRulesIn, houseRulesOf, rulebook } from '../rulebook.js';
import type { Rule } from '../types.js';
import { rank } from './rank.js';
import { Terms, wordsOf } from './terms.js';

const MAX_LENGTH = 1000;

const MAX_ANSWERS = 3;

/** Marks a question as being about something else, such as chess or the price of dice. */
const OFF_TOPIC = 'asking.synonyms.offTopic';

/** What a referee searches: its languages, and the terms of each game's rules by id. */
interface Index {
  readonly languages: readonly Terms[];
  readonly games: ReadonlyMap<Kit, ReadonlyMap<string, readonly string[]>>;
}

const indexes = new WeakMap<Registry, Index>();

/** The rules that fit a question, best first. */
export function ask(question: unknown, wording: ResolvedWording): Rule[] {
  if (typeof question !== 'string' || question.length > MAX_LENGTH) {
    refuseValue('bad-options', 'question', question, `a text of at most ${MAX_LENGTH} characters`);
  }
  const { registry } = wording;
  const played = wording.game === undefined ? undefined : registry.parseKit(wording.game);
  const index = indexes.get(registry) ?? indexOf(registry);
  indexes.set(registry, index);

  const { kit = played, words } = findGame(question, registry, index);
  const known = (language: Terms): number => words.filter((word) => language.knows(word)).length;
  const terms = index.languages.reduce((a, b) => (known(b) > known(a) ? b : a)).read(words);
  if (terms.includes(OFF_TOPIC)) return [];

  const games = [...index.games].filter(([each]) => each === (kit ?? each));
  const ids = rank(new Map(games.flatMap(([, rules]) => [...rules])), terms);
  return ids.slice(0, MAX_ANSWERS).flatMap((id) => {
    const owner = registry.kitCiting(id) ?? games[0][0];
    return (
      findRule(id, registry.glossary(owner, wording.words), houseRulesIn(wording, owner)) ?? []
    );
  });
}

/** A rule has the terms of all languages, so a way of asking in one helps in the others. */
function indexOf(registry: Registry): Index {
  const languages = registry.tags.map((tag) => new Terms(registry.wordsIn(tag)));
  const rulesOf = (kit: Kit): Map<string, string[]> => {
    const rules = new Map<string, string[]>();
    // English stands in for what a language lacks, and must not count twice.
    const seen = new Set<string>();
    for (const [at, glossary] of registry.glossariesOf(kit).entries()) {
      for (const { id, title, text } of rulebook(glossary, houseRulesOf(kit))) {
        const { phrases } = Object.hasOwn(kit.rules, id) ? glossary.words : glossary.shared;
        const texts = [title, text, ...phrases(`questions.${ruleName(id)}`)];
        const fresh = texts.filter((each) => !seen.has(id + each));
        for (const each of fresh) seen.add(id + each);
        rules.set(id, [...(rules.get(id) ?? []), ...fresh.flatMap((t) => languages[at].learn(t))]);
      }
    }
    return rules;
  };
  return { languages, games: new Map(registry.kits.map((kit) => [kit, rulesOf(kit)])) };
}

/** The game that a question names, and the words that are left to search for. */
function findGame(
  question: string,
  registry: Registry,
  { languages }: Index,
): { kit?: Kit; words: string[] } {
  const words = wordsOf(question);
  const text = ` ${words.join(' ')} `;
  const heading = wordsOf(question.split(/[:,]/)[0]).join(' ');
  const cues = registry.tags.flatMap((tag) => registry.wordsIn(tag).phrases('asking.beforeGame'));
  const names = registry.kits
    .flatMap((kit) =>
      registry
        .glossariesOf(kit)
        .flatMap(({ title, words }) => [title, ...words.phrases('names')])
        .map((name) => ({ kit, name: wordsOf(name).join(' ') })),
    )
    .filter(({ name }) => text.includes(` ${name} `))
    .sort((a, b) => b.name.length - a.name.length);

  // "in Aces" and "Aces: …" can only be the game.
  for (const { kit, name } of names) {
    const isHeading = name === heading && text !== ` ${name} `;
    const phrase = isHeading
      ? name
      : cues.map((cue) => `${cue} ${name}`).find((each) => text.includes(` ${each} `));
    if (phrase) return { kit, words: wordsOf(text.replace(` ${phrase} `, ' ')) };
  }
  // Elsewhere "aces" is a word like any other, and "a farkle" is both a word and a name.
  const named = names.find(({ name }) => !languages.some((language) => language.lists(name)));
  return { ...(named && { kit: named.kit }), words };
}
