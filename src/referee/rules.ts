import type { AcesRuleId } from '../games/aces/rule-id.js';
import type { HorseRuleId } from '../games/horse/rule-id.js';
import type { OptionName } from './terms.js';

/** The id of any rule. */
export type RuleId = AcesRuleId | HorseRuleId;

/** Every rule in the order of the rulebook: its basis, then the options that change it. */
export const RULES = {
  'aces.setup': ['written', 'players', 'startingDice'],
  'aces.first': ['ruling', 'first'],
  'aces.throw': ['written', 'keepRolling'],
  'aces.ones': ['written'],
  'aces.twos': ['written'],
  'aces.fives': ['written'],
  'aces.keep': ['written'],
  'aces.direction': ['ruling'],
  'aces.no-dice': ['written'],
  'aces.skip': ['ruling'],
  'aces.last-ace': ['written', 'ending'],
  'aces.reversed': ['written', 'ending'],
  'aces.last-ace-loses': ['ruling', 'ending'],
  'aces.last-die-loses': ['ruling', 'ending'],
  'aces.last-together': ['ruling'],
  'aces.keep-rolling': ['ruling', 'keepRolling'],

  'horse.setup': ['written', 'players', 'horsesToWin'],
  'horse.roll-off': ['written', 'first'],
  'horse.roll-off-order': ['ruling', 'first'],
  'horse.ranking': ['written'],
  'horse.no-straights': ['written'],
  'horse.nothing': ['ruling'],
  'horse.higher-faces': ['ruling'],
  'horse.ace-rank': ['ruling', 'aces'],
  'horse.kickers': ['ruling', 'kickers'],
  'horse.wild-aces': ['written', 'aces'],
  'horse.wild-best': ['ruling', 'aces'],
  'horse.rolls': ['written'],
  'horse.pick-up': ['ruling', 'lockKept'],
  'horse.roll-limit': ['written'],
  'horse.stop-early': ['ruling'],
  'horse.direction': ['ruling'],
  'horse.horse': ['written'],
  'horse.ties': ['ruling', 'ties'],
  'horse.next-leader': ['written'],
  'horse.rotation': ['ruling'],
  'horse.win': ['written', 'horsesToWin', 'playUntil'],
  'horse.buyer': ['ruling', 'playUntil'],
} as const satisfies Record<RuleId, readonly ['written' | 'ruling', ...OptionName[]]>;

/** Whether an id is in the rulebook. A game of the user's own cites others. */
export function isRuleId(id: string | null): id is RuleId {
  return id !== null && Object.hasOwn(RULES, id);
}
