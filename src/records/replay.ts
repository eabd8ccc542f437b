import { parseFields, parseChoice, type Fields } from '../core/checks.js';
import type { Game } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import { RuleError } from '../core/rule-error.js';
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
  const { opening, actions } = openRecord(game, record);
  return playActions(game, opening, actions);
}

/** Plays a record that must be legal to its end, and gives the state that it began from too. */
export function replayWhole<Options, State, Action, Event>(
  game: Pick<Game<Options, State, never, Action, Event>, 'id' | 'start' | 'step'>,
  record: unknown,
): Omit<Replay<State, Action, Event>, 'refused'> & { readonly opening: State } {
  const { opening, actions } = openRecord(game, record);
  const { state, steps, refused } = playActions(game, opening, actions);
  if (!refused) return { opening, state, steps };
  const { index, refusal } = refused;
  throw new RuleError({ ...refusal, message: `actions[${index}]: ${refusal.message}` });
}

function openRecord<Options, State>(
  game: Pick<Game<Options, State, never, never, never>, 'id' | 'start'>,
  record: unknown,
): { opening: State; actions: readonly unknown[] } {
  checkMembers(game, ['start', 'step']);
  const { options, actions } = readStored('bad-record', 'record', record, (stored) => {
    parseChoice('game', stored.game, [game.id]);
    return {
      options: withoutStorageKeys(parseFields('options', stored.options)),
      actions: actionsIn(stored),
    };
  });
  checkActions(actions);
  // `start` checks whatever it is given.
  return { opening: game.start(options as Options), actions };
}

function playActions<State, Action, Event>(
  game: Pick<Game<never, State, never, Action, Event>, 'step'>,
  opening: State,
  actions: readonly unknown[],
): Replay<State, Action, Event> {
  let state = opening;
  const steps: { action: Action; events: readonly Event[] }[] = [];
  for (let index = 0; index < actions.length; index++) {
    // `step` checks whatever it is given.
    let action = actions[index] as Action;
    let step = game.step(state, action);
    const cleaned = step.ok ? undefined : withoutStrayLists(action, step.refusal);
    if (cleaned) step = game.step(state, (action = cleaned as Action));
    if (!step.ok) return { state, steps, refused: { index, refusal: step.refusal } };
    state = step.state;
    // `slice` drops the spare room that `push` left in the list: a fifth of a long replay's memory.
    steps.push({ action: copyAction(action), events: step.events.slice() });
  }
  return { state, steps, refused: null };
}

/**
 * An app may store lists of its own with an action. A live move with one is refused, as it may be a
 * slip for `keep`; but a stored action has its faces, whose number shows what was kept.
 */
function withoutStrayLists(action: unknown, { code, details }: Refusal): Fields | undefined {
  if (code !== 'bad-action' || details.reason !== 'stray-list') return undefined;
  const fields = Object.entries(parseFields('action', action));
  return Object.fromEntries(
    fields.filter(([key]) => key === 'faces' || details.known.includes(key)),
  );
}
