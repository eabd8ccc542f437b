// Refuses a kit that misspells one of its own rules, options or keys, which would give empty text.
import { refusalOf, refuseValue } from '../core/bad-input.js';
import { isList, knownOptions, parseChoice, parseFields } from '../core/checks.js';
import { ruleName } from '../core/moves.js';
import type { OptionSpec } from '../core/option-spec.js';
import { choicesOf } from '../core/options.js';
import { sectionOf } from '../words/texts.js';
import { checkCatalogue, refuseKey } from '../words/check.js';
import { FALLBACK, type Catalogue, type Words } from '../words/language.js';
import type { Kit } from './kit.js';

type Declared = Pick<Kit, 'options' | 'rules' | 'events' | 'words'> & {
  readonly game: { parseMove(value: unknown): unknown };
  readonly presets: object;
  readonly narrator: object;
};

const OPTION_KINDS = ['choice', 'integer', 'seat', 'seats', 'per-seat', 'sheets'];
const FIELD_KINDS = ['number', 'numbers', 'seat', 'seats', 'list', 'object', 'any'];

/** An option with no more numbers than this can give a rule a text for each. */
const FEW = 10;

/** Checks that every name in a kit's rules, presets and words is one that the kit declares. */
export function checkNames(id: string, kit: Declared): void {
  checkKinds(kit);
  const options = ['players', ...Object.keys(kit.options)];
  for (const preset of Object.values(kit.presets)) knownOptions(preset, options);
  for (const [rule, spec] of Object.entries(kit.rules)) {
    if (!rule.startsWith(`${id}.`))
      refuseValue('bad-options', 'rules', rule, `ids that begin "${id}."`);
    const unknown = spec.options?.find((name) => !options.includes(name));
    if (unknown) refuseKey(`rules.${rule}.options`, unknown, options);
  }

  for (const [tag, words] of Object.entries(kit.words)) {
    knownOptions(parseFields(`words.${tag}`, words), ['messages', 'vocabulary']);
    parseFields(`words.${tag}.messages`, words.messages);
    const model = modelOf(kit, Object.hasOwn(kit.words, FALLBACK) ? kit.words[FALLBACK] : words);
    checkCatalogue(`words.${tag}.messages`, words.messages, model.messages);
    checkCatalogue(`words.${tag}.vocabulary`, words.vocabulary ?? {}, model.vocabulary);
  }
}

function checkKinds({ options, events = {} }: Declared): void {
  for (const [name, spec] of Object.entries(options)) {
    parseChoice(`options.${name}.kind`, parseFields(`options.${name}`, spec).kind, OPTION_KINDS);
  }
  for (const [type, fields] of Object.entries(events)) {
    for (const [field, kind] of Object.entries(parseFields(`events.${type}`, fields))) {
      if (!isList(kind)) parseChoice(`events.${type}.${field}`, kind, FIELD_KINDS);
    }
  }
}

/** The keys and placeholders that a kit's words may have: what it declares, and the rest of its English. */
export function modelOf(
  kit: Declared,
  english: Words = { messages: {} },
): { messages: Catalogue; vocabulary: Catalogue } {
  const { messages, vocabulary } = english;
  const rules = Object.keys(kit.rules).map(ruleName);
  const presets = blanks(Object.keys(kit.presets));
  const text = placeholders(Object.keys(kit.options));
  const when = byOption(kit, (spec) => blanks(valuesOf(spec), text));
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
function verbsOf({ game }: Declared): Catalogue {
  try {
    game.parseMove({ type: '' });
  } catch (error) {
    const { details } = refusalOf(error, 'action');
    if ('choices' in details) return { verbs: blanks([...details.choices.map(String), 'keep']) };
  }
  return {};
}

function eventsOf({ events = {} }: Declared): Catalogue {
  return Object.fromEntries(
    Object.entries(events).map(([type, fields]) => [
      type,
      placeholders(Object.keys(fields).map((field) => (field === 'seat' ? 'name' : field))),
    ]),
  );
}

function valuesOf(spec: OptionSpec): string[] {
  if (spec.kind !== 'integer') return choicesOf(spec).map(String);
  const length = spec.max - spec.min + 1;
  return length > FEW ? [] : Array.from({ length }, (_, at) => String(spec.min + at));
}

function byOption({ options }: Declared, keysOf: (spec: OptionSpec) => Catalogue): Catalogue {
  return Object.fromEntries(Object.entries(options).map(([name, spec]) => [name, keysOf(spec)]));
}

function blanks(keys: readonly string[], entry: string | Catalogue = ''): Catalogue {
  return Object.fromEntries(keys.map((key) => [key, entry]));
}

function placeholders(names: readonly string[]): string {
  return names.map((name) => `{{${name}}}`).join('');
}
