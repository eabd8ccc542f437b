import { MAX_ROLLS, type HorseRules } from './options.js';

type TieRules = Pick<HorseRules, 'ties'>;

/**
 * What a finished hand is worth against the others: the higher takes the horse, and equals are left
 * to the rule for ties. It is the hand's rank, with a finer step for the rolls where those count.
 */
export function strengthOf(rank: number, rolls: number, { ties }: TieRules): number {
  return ties === 'fewest-rolls' ? rank * MAX_ROLLS + MAX_ROLLS - rolls : rank;
}

/** Whether the hands of equal strength play off. */
export function playsOff({ ties }: TieRules): boolean {
  return ties === 'playoff' || ties === 'fewest-rolls';
}
