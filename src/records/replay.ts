import { parseFields, parseChoice } from '../core/checks.js';
import type { Game } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import { readStored, withoutStorageKeys } from '../core/stored.js';
import { checkMembers } from './check-members.js';
import { actionsIn, checkActions, copyAction } from './record.js';

/**
 * A record, played as far as it is legal.
 *
 * @group Records
 */
export interface Replay<State, Action, Event> {
  /** The state after the last legal action. */
  readonly state: State;
  /** Each legal action, with what it led to. */
  readonly steps: readonly { readonly action: Action; readonly events: readonly Event[] }[];
  /** The first illegal action, by its index in the record, or `null` if there is none. */
  readonly refused: { readonly index: number; readonly refusal: Refusal } | null;
}

/**
 * Plays a record up to its first illegal action. The record may come from anywhere.
 *
 * @throws {@link RuleError} Only for a record that cannot be started: `bad-record`, `bad-options`
 * or `too-large`.
 * @group Records
 */
export function replay<Options, State, Action, Event>(
  game: Pick<Game<Options, State, never, Action, Event>, 'id' | 'start' | 'step'>,
  record: unknown,
): Replay<State, Action, Event> {
  checkMembers(game, ['start', 'step']);
  const { options, actions } = readStored('bad-record', 'record', record, (stored) => {
    parseChoice('game', stored.game, [game.id]);
    return {
      options: withoutStorageKeys(parseFields('options', stored.options)),
      actions: actionsIn(stored),
    };
  });
  checkActions(actions);

  // The two casts only hand values to `start` and `step`, which check whatever they are given.
  let state = game.start(options as Options);
  const steps: { action: Action; events: readonly Event[] }[] = [];
  for (let index = 0; index < actions.length; index++) {
    const action = actions[index] as Action;
    const step = game.step(state, action);
    if (!step.ok) return { state, steps, refused: { index, refusal: step.refusal } };
    state = step.state;
    // A list that grew by `push` has spare room, which would be a fifth of a long replay's memory.
    steps.push({ action: copyAction(action), events: step.events.slice() });
  }
  return { state, steps, refused: null };
}
