import { isFields, isList, type Fields } from '../core/checks.js';
import type { Game, GameState } from '../core/game.js';
import { refuse, refuseTooLarge } from '../core/rule-error.js';
import { show } from '../core/show.js';
import { checkMembers } from './check-members.js';

/** The most actions in a record. */
export const MAX_ACTIONS = 100_000;

/**
 * A whole game as JSON: its options, and every action with its faces.
 *
 * @group Records
 */
export interface GameRecord<Options = unknown, Action = unknown> {
  /** The game's `id`. */
  readonly game: string;
  /** The version of the stored format. */
  readonly format: 1;
  /** What the game was started with. */
  readonly options: Options;
  /** What was played, in order. */
  readonly actions: readonly Action[];
}

/**
 * Makes a record. Defaults are filled in, so that it means the same in every release. The actions
 * are copied and not judged, so a disputed game can be recorded too.
 *
 * @throws {@link RuleError} `bad-options`, `bad-record` unless `actions` is a list, or `too-large`.
 * @group Records
 */
export function recordOf<Options, Action>(
  game: Pick<Game<Options, GameState, never, never, never>, 'id' | 'start'>,
  options: NoInfer<Options>,
  actions: readonly Action[],
): GameRecord<Options, Action> {
  checkMembers(game, ['start']);
  const { players, rules } = game.start(options);
  checkActions(actions);
  return {
    game: game.id,
    format: 1,
    // `start` has accepted the options, and its state holds them all as `players` and `rules`.
    options: { players, ...rules } as Options,
    actions: Array.from(actions, copyAction),
  };
}

/** Checks that a record's actions are a list, and not too long a one. */
export function checkActions(actions: unknown): asserts actions is readonly unknown[] {
  if (!isList(actions)) {
    refuse(
      'bad-record',
      { field: 'actions' },
      `Bad record: actions must be a list, not ${show(actions)}.`,
    );
  }
  checkActionCount(actions.length);
}

/** Refuses more actions than a record may hold. */
export function checkActionCount(count: number): void {
  if (count > MAX_ACTIONS) refuseTooLarge('actions', MAX_ACTIONS, 'actions in a record');
}

/** Copies an action and the lists in it, so that later changes to it do not reach the record. */
export function copyAction<Action>(action: Action): Action {
  if (!isFields(action)) return action;
  const copy: Record<string, unknown> = { ...action };
  for (const field in copy) {
    const value = copy[field];
    if (isList(value)) copy[field] = value.slice();
  }
  return copy as Action;
}

/**
 * The actions of a stored record. Firebase drops an empty list, so a missing one counts as empty,
 * unless the record has a list under another name: that is probably its actions, misnamed.
 */
export function actionsIn(stored: Fields): unknown {
  const isDropped = stored.actions === undefined && !Object.values(stored).some(isList);
  return isDropped ? [] : stored.actions;
}
