import { refuseValue } from '../core/bad-input.js';
import { checkFunction, isFields } from '../core/checks.js';

/** Refuses a `game` that lacks one of the `methods`, such as an id or a state passed by mistake. */
export function checkMembers(game: unknown, methods: readonly string[]): void {
  if (!isFields(game)) refuseValue('bad-options', 'game', game, 'a game object, such as horse');
  for (const method of methods) checkFunction(`game.${method}`, game[method]);
}
