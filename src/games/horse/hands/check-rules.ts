import { refuseChoice, refuseValue } from '../../../core/bad-input.js';
import { knownOptions, parseFields, type Fields } from '../../../core/checks.js';
import { HORSE_OPTIONS } from '../options.js';
import { ACE_RANKS, KICKERS, type HandRules } from './hand.js';

/** The names in the rules that passed last. A caller mostly hands over the same ones again. */
let passedNames: readonly string[] = [];

/**
 * Refuses a wrong hand rule, and a name that is no option of Horse. The other options are let
 * through unread, so that a state's `rules` fit.
 */
export function checkHandRules(value: unknown): asserts value is HandRules {
  const rules = parseFields('rules', value);
  if (!hasPassedNames(rules)) checkNames(rules);
  // Written out, because this runs for every hand and `parseChoice` is several times slower.
  const { aces = 'low', kickers = true } = rules;
  if (aces !== 'low' && aces !== 'high' && aces !== 'wild') {
    refuseChoice('bad-options', 'aces', aces, ACE_RANKS);
  }
  if (typeof kickers !== 'boolean') refuseChoice('bad-options', 'kickers', kickers, KICKERS);
}

/** Every name that the options of Horse can hold. */
export function optionNames(): string[] {
  return ['players', ...Object.keys(HORSE_OPTIONS)];
}

function hasPassedNames(rules: Fields): boolean {
  let at = 0;
  for (const name in rules) if (name !== passedNames[at++]) return false;
  return true;
}

function checkNames(rules: Fields): void {
  if (rules.game !== undefined) {
    refuseValue('bad-options', 'rules', rules, 'the rules of a state, as in state.rules');
  }
  passedNames = Object.keys(knownOptions(rules, optionNames()));
}
