import type { RuleSpec } from '../../kits/parts.js';

/**
 * The id of a rule of Aces.
 *
 * @group Aces
 */
export type AcesRuleId =
  | 'aces.setup'
  | 'aces.first'
  | 'aces.throw'
  | 'aces.ones'
  | 'aces.twos'
  | 'aces.fives'
  | 'aces.keep'
  | 'aces.direction'
  | 'aces.no-dice'
  | 'aces.skip'
  | 'aces.last-ace'
  | 'aces.reversed'
  | 'aces.last-ace-loses'
  | 'aces.last-die-loses'
  | 'aces.last-together'
  | 'aces.keep-rolling';

/** Every rule of Aces, in the order of the rulebook. */
export const ACES_RULES: Readonly<Record<AcesRuleId, RuleSpec>> = {
  'aces.setup': { basis: 'written', options: ['players', 'startingDice'] },
  'aces.first': { basis: 'ruling', options: ['first'] },
  'aces.throw': { basis: 'written', options: ['keepRolling'] },
  'aces.ones': { basis: 'written' },
  'aces.twos': { basis: 'written' },
  'aces.fives': { basis: 'written' },
  'aces.keep': { basis: 'written' },
  'aces.direction': { basis: 'ruling' },
  'aces.no-dice': { basis: 'written' },
  'aces.skip': { basis: 'ruling' },
  'aces.last-ace': { basis: 'written', options: ['ending'] },
  'aces.reversed': { basis: 'written', variant: true, options: ['ending'] },
  'aces.last-ace-loses': { basis: 'ruling', variant: true, options: ['ending'] },
  'aces.last-die-loses': { basis: 'ruling', variant: true, options: ['ending'] },
  'aces.last-together': { basis: 'ruling' },
  'aces.keep-rolling': { basis: 'ruling', variant: true, options: ['keepRolling'] },
};
