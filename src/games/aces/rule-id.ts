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
