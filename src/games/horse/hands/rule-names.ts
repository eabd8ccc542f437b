import { refuseValue } from '../../../core/bad-input.js';
import { isFields, knownOptions, parseFields } from '../../../core/checks.js';
import { HORSE_OPTIONS } from '../options.js';

/** The names in the rules that passed last. A caller mostly hands over the same ones again. */
let passedNames: readonly string[] = [];

/** Every name that the options of Horse can hold. */
export function optionNames(): string[] {
  return ['players', ...Object.keys(HORSE_OPTIONS)];
}

/** Refuses a misspelt rule. Any option of Horse is let through, so that a state's `rules` fit. */
export function checkRuleNames(rules: unknown): void {
  if (!hasPassedNames(rules)) passedNames = parseNames(rules);
}

function hasPassedNames(rules: unknown): boolean {
  if (!isFields(rules)) return false;
  let at = 0;
  for (const name in rules) if (name !== passedNames[at++]) return false;
  return true;
}

function parseNames(rules: unknown): string[] {
  if (parseFields('rules', rules).game !== undefined) {
    refuseValue('bad-options', 'rules', rules, 'the rules of a state, as in state.rules');
  }
  return Object.keys(knownOptions(rules, optionNames()));
}
