import { aces, horse } from 'dicecup';
import type { Text } from './text/en.js';
import { field, select } from './ui/controls.js';
import type { Tag } from './ui/dom.js';

/** The options that are picked from a list. */
export const CHOICES = {
  ending: ['last-ace-wins', 'last-ace-loses', 'last-die-loses'],
  keepRolling: [false, true],
  aces: ['low', 'high', 'wild'],
  kickers: [true, false],
  lockKept: [false, true],
  ties: ['playoff', 'earliest', 'no-horse'],
  playUntil: ['winner', 'buyer'],
} as const;

type Name = keyof typeof CHOICES;
type Choice = (typeof CHOICES)[Name][number];

/** A value for each of those options. */
export type HouseRules = { readonly [Each in Name]: (typeof CHOICES)[Each][number] };

/** The library's defaults, for both games. */
export const DEFAULT_RULES = {
  ...aces.start({ players: 3 }).rules,
  ...horse.start({ players: 3 }).rules,
};

/** A list to pick from for each named option. */
export function ruleFields<Each extends Name, Rules extends Pick<HouseRules, Each>>(
  names: readonly Each[],
  rules: Rules,
  change: (rules: Rules) => void,
  t: Text,
): Tag[] {
  return names.map((name) => {
    const choices: readonly Choice[] = CHOICES[name];
    const labelled = choices.map((choice) => [choice, t.values[`${choice}`]] as const);
    const list = select<Choice>(labelled, rules[name], (choice) => {
      change({ ...rules, [name]: choice });
    });
    return field(t.options[name], list);
  });
}
