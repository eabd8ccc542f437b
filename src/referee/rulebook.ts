// The rules of a game in words, as they are under the options in force.
import { knownOptions } from '../core/checks.js';
import { ruleName } from '../core/moves.js';
import { parseOptions } from '../core/options.js';
import type { Kit } from '../kits/kit.js';
import type { GameGlossary } from './registry.js';
import type { ResolvedWording } from './resolve-wording.js';
import type { Rule } from './types.js';

/** The names of the rules for mishaps at any table. Their ids begin with `table.`. */
const TABLE_RULES = ['cocked', 'wrong-count', 'void', 'leaving'] as const;

/** The value of each option that is a choice or a number. */
export type HouseRules = Readonly<Record<string, string | number | boolean>>;

/** The game's rules, and then those of any table. */
export function rulebook(glossary: GameGlossary, inForce: HouseRules): Rule[] {
  const ids = [...Object.keys(glossary.kit.rules), ...TABLE_RULES.map((name) => `table.${name}`)];
  return ids.flatMap((id) => findRule(id, glossary, inForce) ?? []);
}

/** One rule of the game or of any table. */
export function findRule(
  id: string,
  glossary: GameGlossary,
  inForce: HouseRules,
): Rule | undefined {
  const title = titleOf(id, glossary);
  if (title === undefined) return undefined;
  const name = tableRule(id);
  if (name) {
    const { say } = glossary.shared;
    const [text, why] = [say(`rules.${name}.text`), say(`rules.${name}.why`)];
    return { id, title, text, basis: 'ruling', why, options: [] };
  }
  const { basis, options = [] } = glossary.kit.rules[id];
  const why = glossary.label(`rules.${ruleName(id)}.why`) ?? null;
  return { id, title, text: textOf(id, glossary, inForce), basis, why, options: [...options] };
}

/** The title of such a rule, which is the same under any options. */
export function titleOf(id: string, glossary: GameGlossary): string | undefined {
  const name = tableRule(id);
  if (name) return glossary.shared.say(`rules.${name}.title`);
  if (!Object.hasOwn(glossary.kit.rules, id)) return undefined;
  return glossary.label(`rules.${ruleName(id)}.title`) ?? id;
}

function tableRule(id: string): (typeof TABLE_RULES)[number] | undefined {
  return TABLE_RULES.find((name) => id === `table.${name}`);
}

/** The house rules that a wording gives for a kit. Those of another game do not count. */
export function houseRulesIn({ game, rules }: ResolvedWording, kit: Kit): HouseRules {
  if (rules === undefined || (game !== undefined && game !== kit.game.id)) return houseRulesOf(kit);
  // A state may hold rules that its kit does not declare.
  const undeclared = Object.keys(kit.game.start({ players: kit.players.min }).rules);
  knownOptions(rules, [...new Set(['players', ...Object.keys(kit.options), ...undeclared])]);
  return houseRulesOf(kit, rules);
}

/** Checks the house rules among some options, and fills in their defaults. */
export function houseRulesOf(kit: Kit, given: object = {}): HouseRules {
  const specs = Object.entries(kit.options).filter(
    ([, { kind, resumes }]) => (kind === 'choice' || kind === 'integer') && !resumes,
  );
  const options = Object.fromEntries(specs);
  const chosen = Object.entries(given).filter(([name]) => Object.hasOwn(options, name));
  const { rules } = parseOptions(
    { ...Object.fromEntries(chosen), players: 1 },
    { players: { min: 1, max: 1 }, options },
  );
  // Only choices and numbers were parsed.
  return rules as HouseRules;
}

/** A text under an option has a key of its own, so a translation that lacks it cannot state another rule. */
function textOf(id: string, { kit, words }: GameGlossary, inForce: HouseRules): string {
  const narrated = kit.narrator.rule?.(id, inForce, words);
  if (narrated !== undefined) return narrated;
  const path = `rules.${ruleName(id)}`;
  const values = Object.entries(inForce).map(([name, value]) => [name, String(value)] as const);
  const keys = [...values.map(([name, value]) => `${path}.when.${name}.${value}`), `${path}.text`];
  const key = keys.find(words.has);
  return key === undefined ? '' : words.say(key, Object.fromEntries(values));
}
