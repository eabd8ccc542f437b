import type { Face } from '../../core/faces.js';
import type { InputFault } from '../../core/refusal.js';
import type { AcesRuleId } from '../../games/aces/rule-id.js';
import { CHOICES, isKey, type Choice } from '../terms.js';
import type { NotationWords } from './language.js';

/** Joins items as "a, b and c", with the given last word. */
export function listed(items: readonly string[], word: string): string {
  const last = items.length - 1;
  return last > 0 ? `${items.slice(0, last).join(', ')} ${word} ${items[last]}` : items.join();
}

/** A count with its noun, in the singular or the plural. */
export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** Faces as people write them. */
export function spaced(faces: readonly number[]): string {
  return faces.join(' ');
}

/** The dice of a roll that were set aside, or those that were not. */
export function diceOf(
  { faces, kept }: { readonly faces: readonly number[]; readonly kept?: readonly boolean[] },
  setAside: boolean,
): string {
  return spaced(faces.filter((_, die) => (kept?.[die] ?? false) === setAside));
}

/** The length of the list that a refusal found, if it found one. */
export function lengthFound({ found }: InputFault): string | undefined {
  return /^Array\((\d+)\)$/.exec(found)?.[1];
}

/** The face that a rule of Aces sends away. */
export function faceMovedBy(rule: AcesRuleId): Face {
  return rule === 'aces.ones' ? 1 : rule === 'aces.twos' ? 2 : 5;
}

/** A field by the name that players know it by, if it has one. */
export function labelOf({ keys }: NotationWords, field: string): string {
  return isKey(field) ? keys[field] : field;
}

/** The words that a field takes. There are none if it takes names or numbers. */
export function choicesOf({ values }: NotationWords, field: string): string[] {
  const choices: readonly Choice[] = isKey(field) ? CHOICES[field] : [];
  return choices.map((choice) => values[`${choice}`]);
}
