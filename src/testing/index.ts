/**
 * The checks that every game of `pubdice` passes, for a game of your own.
 *
 * @packageDocumentation
 */

export { checkKit } from './check-kit.js';
export type { CheckSettings } from './subject.js';
