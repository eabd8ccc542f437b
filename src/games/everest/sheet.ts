import { countOf } from '../../core/faces.js';
import { total } from '../../core/seating.js';

/** The highest number on a sheet. */
export const TOP = 12;

/** How often each number stands on a new sheet. */
export const COPIES = 2;

/**
 * One player's sheet in Everest.
 *
 * @group Everest
 */
export interface EverestSheet {
  /** How often each of the numbers 1 to 12 is still open: twelve counts, each 0 to 2. */
  readonly left: readonly number[];
}

/** A sheet with nothing crossed off. */
export function newSheet(): EverestSheet {
  return { left: new Array<number>(TOP).fill(COPIES) };
}

/** How many crosses a sheet still needs. */
export function stillOpen(sheet: EverestSheet): number {
  return total(sheet.left);
}

/** The open numbers, ascending, each as often as it is open. */
export function openNumbers(sheet: EverestSheet): number[] {
  return sheet.left.flatMap((count, at) => new Array<number>(count).fill(at + 1));
}

/** How often a number is still open. One that is not on the sheet never is. */
export function timesOpen(sheet: EverestSheet, number: number): number {
  return number > TOP ? 0 : sheet.left[number - 1];
}

/** The first of `numbers` for which the sheet has no room, if there is one. */
export function firstClosed(sheet: EverestSheet, numbers: readonly number[]): number | undefined {
  return numbers.find((number) => countOf(numbers, number) > timesOpen(sheet, number));
}

/** The sheet after `numbers` are crossed off. */
export function crossOff(sheet: EverestSheet, numbers: readonly number[]): EverestSheet {
  const left = sheet.left.slice();
  for (const number of numbers) left[number - 1]--;
  return { left };
}
