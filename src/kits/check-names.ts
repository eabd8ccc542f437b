// Refuses a kit that misspells one of its own rules, options or keys, which would give empty text.
import { refuseValue } from '../core/bad-input.js';
import { isList, knownOptions, own, parseChoice, parseFields } from '../core/checks.js';
import { checkCatalogue, refuseKey } from '../words/check.js';
import { FALLBACK } from '../words/language.js';
import type { Kit } from './kit.js';
import { modelOf } from './word-model.js';

const OPTION_KINDS = ['choice', 'integer', 'seat', 'seats', 'per-seat', 'sheets'];
const FIELD_KINDS = ['number', 'numbers', 'seat', 'seats', 'list', 'object', 'any'];

/** Checks that every name in a kit's rules, presets and words is one that the kit declares. */
export function checkNames(kit: Kit): void {
  const { id } = kit.game;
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
    const model = modelOf(kit, own(kit.words, FALLBACK) ?? words);
    checkCatalogue(`words.${tag}.messages`, words.messages, model.messages);
    checkCatalogue(`words.${tag}.vocabulary`, words.vocabulary ?? {}, model.vocabulary);
  }
}

function checkKinds({ options, events = {} }: Kit): void {
  for (const [name, spec] of Object.entries(options)) {
    parseChoice(`options.${name}.kind`, parseFields(`options.${name}`, spec).kind, OPTION_KINDS);
  }
  for (const [type, fields] of Object.entries(events)) {
    for (const [field, kind] of Object.entries(parseFields(`events.${type}`, fields))) {
      if (!isList(kind)) parseChoice(`events.${type}.${field}`, kind, FIELD_KINDS);
    }
  }
}
