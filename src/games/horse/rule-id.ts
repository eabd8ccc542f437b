import type { RuleSpec } from '../../kits/parts.js';

/**
 * The id of a rule of Horse.
 *
 * @group Horse
 */
export type HorseRuleId =
  | 'horse.setup'
  | 'horse.roll-off'
  | 'horse.roll-off-order'
  | 'horse.ranking'
  | 'horse.no-straights'
  | 'horse.nothing'
  | 'horse.higher-faces'
  | 'horse.ace-rank'
  | 'horse.kickers'
  | 'horse.wild-aces'
  | 'horse.wild-best'
  | 'horse.rolls'
  | 'horse.pick-up'
  | 'horse.roll-limit'
  | 'horse.stop-early'
  | 'horse.direction'
  | 'horse.horse'
  | 'horse.ties'
  | 'horse.next-leader'
  | 'horse.rotation'
  | 'horse.win'
  | 'horse.buyer'
  | 'horse.straights'
  | 'horse.largest-group'
  | 'horse.needs-ace'
  | 'horse.fewest-rolls'
  | 'horse.max-rolls'
  | 'horse.free-rolls'
  | 'horse.bar-dice'
  | 'horse.poker-dice';

/** Every rule of Horse, in the order of the rulebook. */
export const HORSE_RULES: Readonly<Record<HorseRuleId, RuleSpec>> = {
  'horse.setup': { basis: 'written', options: ['players', 'horsesToWin'] },
  'horse.roll-off': { basis: 'written', options: ['first'] },
  'horse.roll-off-order': { basis: 'ruling', options: ['first'] },
  'horse.ranking': { basis: 'written' },
  'horse.no-straights': { basis: 'written' },
  'horse.nothing': { basis: 'ruling' },
  'horse.higher-faces': { basis: 'ruling' },
  'horse.ace-rank': { basis: 'ruling', options: ['aces'] },
  'horse.kickers': { basis: 'ruling', options: ['kickers'] },
  'horse.wild-aces': { basis: 'written', variant: true, options: ['aces'] },
  'horse.wild-best': { basis: 'ruling', variant: true, options: ['aces'] },
  'horse.rolls': { basis: 'written' },
  'horse.pick-up': { basis: 'ruling', options: ['lockKept'] },
  'horse.roll-limit': { basis: 'written' },
  'horse.stop-early': { basis: 'ruling' },
  'horse.direction': { basis: 'ruling' },
  'horse.horse': { basis: 'written' },
  'horse.ties': { basis: 'ruling', options: ['ties'] },
  'horse.next-leader': { basis: 'written' },
  'horse.rotation': { basis: 'ruling' },
  'horse.win': { basis: 'written', options: ['horsesToWin', 'playUntil'] },
  'horse.buyer': { basis: 'ruling', variant: true, options: ['playUntil'] },
  'horse.straights': { basis: 'ruling', variant: true, options: ['straights'] },
  'horse.largest-group': { basis: 'ruling', variant: true, options: ['largestGroup'] },
  'horse.needs-ace': { basis: 'ruling', variant: true, options: ['needsAce'] },
  'horse.fewest-rolls': { basis: 'ruling', variant: true, options: ['ties'] },
  'horse.max-rolls': { basis: 'ruling', variant: true, options: ['maxRolls'] },
  'horse.free-rolls': { basis: 'ruling', variant: true, options: ['leaderSetsLimit'] },
  'horse.bar-dice': { basis: 'ruling', variant: true },
  'horse.poker-dice': { basis: 'ruling', variant: true },
};
