// The model that a kit's words, and any translation of them, are checked against.
import { isList } from '../core/checks.js';
import { refusalIn } from '../core/rule-error.js';
import { ruleName } from '../core/moves.js';
import type { OptionSpec } from '../core/option-spec.js';
import { choicesOf } from '../core/options.js';
import type { Catalogue, Words } from '../words/language.js';
import { sectionOf } from '../words/texts.js';
import type { Kit } from './kit.js';

/** An option with no more numbers than this can give a rule a text for each. */
const FEW = 10;

/** The keys and placeholders that a kit's words may have: what it declares, and the rest of its English. */
export function modelOf(
  kit: Kit,
  english: Words = { messages: {} },
): { messages: Catalogue; vocabulary: Catalogue } {
  const { messages, vocabulary } = english;
  const rules = Object.keys(kit.rules).map(ruleName);
  const presets = blanks(Object.keys(kit.presets));
  const text = placeholders(Object.keys(kit.options));
  const when = byOption(kit, (spec) => blanks(casesOf(spec), text));
  const choices = (spec: OptionSpec): Catalogue => blanks(choicesOf(spec).map(String));
  // Only a narrator can say a message that the referee does not look for.
  const isNarrated = Object.keys(kit.narrator).length > 0;
  return {
    messages: {
      ...(isNarrated && messages),
      ...blanks(['title', 'summary']),
      rules: blanks(rules, { title: '', text, why: '', when }),
      options: byOption(kit, (spec) => ({ label: '', help: '', choices: choices(spec) })),
      presets,
      counts: sectionOf(messages, 'counts'),
      examples: sectionOf(messages, 'examples'),
      refusals: sectionOf(messages, 'refusals'),
      events: 'event' in kit.narrator ? sectionOf(messages, 'events') : eventsOf(kit),
    },
    vocabulary: {
      ...vocabulary,
      names: '',
      ...verbsOf(kit),
      options: byOption(kit, (spec) => ({
        keys: '',
        also: '',
        choices: choices(spec),
        means: blanks([...choicesOf(spec).map(String), 'n']),
      })),
      presets,
      questions: blanks(rules),
    },
  };
}

/** A game does not declare its types of move, but `parseGameMove` lists them when it refuses one. */
export function moveTypesOf({ game }: Kit): string[] {
  const { details = {} } = refusalIn(() => game.parseMove({ type: '' })) ?? {};
  return 'choices' in details && isList(details.choices) ? details.choices.map(String) : [];
}

function verbsOf(kit: Kit): Catalogue {
  const types = moveTypesOf(kit);
  return types.length > 0 ? { verbs: blanks([...types, 'keep']) } : {};
}

function eventsOf({ events = {} }: Kit): Catalogue {
  return Object.fromEntries(
    Object.entries(events).map(([type, fields]) => [
      type,
      placeholders(Object.keys(fields).map((field) => (field === 'seat' ? 'name' : field))),
    ]),
  );
}

/** The values of an option that a rule may have a text for. */
function casesOf(spec: OptionSpec): string[] {
  if (spec.kind !== 'integer') return choicesOf(spec).map(String);
  const length = spec.max - spec.min + 1;
  return length > FEW ? [] : Array.from({ length }, (_, at) => String(spec.min + at));
}

function byOption({ options }: Kit, keysOf: (spec: OptionSpec) => Catalogue): Catalogue {
  return Object.fromEntries(Object.entries(options).map(([name, spec]) => [name, keysOf(spec)]));
}

function blanks(keys: readonly string[], entry: string | Catalogue = ''): Catalogue {
  return Object.fromEntries(keys.map((key) => [key, entry]));
}

function placeholders(names: readonly string[]): string {
  return names.map((name) => `{{${name}}}`).join('');
}
