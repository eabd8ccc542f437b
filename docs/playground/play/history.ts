// Moves, undo, redo and mends. No throw is thrown away here: what leaves the table waits for Redo.
import { RuleError, type DiceSource, type KitMove } from 'pubdice';
import { kitOf } from '../games.js';
import { computerToPlay, NO_ENTRY, recordOfMatch, replayed } from './match.js';
import type { Action, Entry, Match, Mending } from './match.js';

/** The match after a move, or a thrown `RuleError`. It replaces a waiting move by the same seat. */
export function afterMove(match: Match, move: KitMove, dice: DiceSource): Match {
  const { game } = kitOf(match.state.game);
  const action = game.act(match.state, move, dice);
  const step = game.step(match.state, action);
  if (!step.ok) throw new RuleError(step.refusal);
  return {
    ...match,
    state: step.state,
    steps: [...match.steps, { action, events: step.events }],
    waiting: match.waiting.slice(match.waiting.at(0)?.seat === action.seat ? 1 : 0),
    // Dice that a person has typed are not a computer's to clear.
    entry: { ...NO_ENTRY, faces: computerToPlay(match) ? match.entry.faces : [] },
  };
}

/** Whether there is anything to take back. Undoing only a computer would gain nothing. */
export function canUndo(match: Match): boolean {
  const { entry, steps } = match;
  const begun = entry.faces.length > 0 || isMarked(entry);
  return begun || steps.some(({ action }) => isByPerson(match, action));
}

/** The match without its typed dice, or else its marks, or else the latest move by a person. */
export function afterUndo(match: Match): Match {
  const { entry } = match;
  if (entry.faces.length > 0) return { ...match, entry: { ...entry, faces: [] } };
  if (isMarked(entry)) return { ...match, entry: NO_ENTRY };
  const actions = actionsOf(match);
  const own = actions.findLastIndex((action) => isByPerson(match, action));
  return playedTo(match, [...actions, ...match.waiting], own);
}

/** The match with the next waiting move played, and the computers' replies to it. */
export function afterRedo(match: Match): Match {
  const next = match.waiting.findIndex((action, at) => at > 0 && isByPerson(match, action));
  return afterRedoing(match, next < 0 ? match.waiting.length : next);
}

/** The match with some of the waiting moves played, as far as they fit. */
export function afterRedoing(match: Match, count: number): Match {
  return playedTo(match, [...actionsOf(match), ...match.waiting], match.steps.length + count);
}

/** Whether a move is waiting, and is legal now. */
export function canRedo({ state, waiting }: Match): boolean {
  return waiting.length > 0 && kitOf(state.game).game.step(state, waiting[0]).ok;
}

/** The match with an earlier throw changed. Later moves stay as far as they are still legal. */
export function afterMend(match: Match, { index, faces }: Mending): Match {
  const actions = actionsOf(match);
  const mended = [...actions.with(index, { ...actions[index], faces }), ...match.waiting];
  const after = playedTo(match, mended, actions.length);
  const { entry } = match;
  const sameTurn = after.steps.length === actions.length;
  return { ...after, mending: null, entry: sameTurn ? entry : { ...NO_ENTRY, faces: entry.faces } };
}

/** Plays at most `count` of the actions. The others wait. */
function playedTo(match: Match, actions: readonly Action[], count: number): Match {
  const played = replayed(match, recordOfMatch(match, actions.slice(0, count)));
  return { ...played, waiting: actions.slice(played.steps.length), entry: NO_ENTRY };
}

function actionsOf({ steps }: Match): Action[] {
  return steps.map(({ action }) => action);
}

function isByPerson({ computers }: Match, { seat }: Action): boolean {
  return seat === undefined || !computers[seat];
}

function isMarked({ keep, numbers }: Entry): boolean {
  return keep.includes(true) || numbers.length > 0;
}
