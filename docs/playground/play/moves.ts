// What pressing a button at the table does.
import { cryptoDice, type DiceSource } from 'dicecup';
import { attempt } from '../attempt.js';
import { saveMatch } from '../storage.js';
import { atTable, update, type App } from '../store.js';
import { afterMove, afterUndo, type Match, type Move } from './match.js';

/** Stores a position, and shows it. */
export function showMatch(match: Match, changes: Partial<App> = {}): void {
  saveMatch(match);
  update({ ...atTable(match), ...changes });
}

/** Makes a move, or shows why the library refuses it. */
export function play(match: Match, move: Move, dice?: DiceSource): void {
  const { refusal } = attempt(() => {
    showMatch(afterMove(match, move, dice ?? cryptoDice()));
  });
  if (refusal) update({ refusal });
}

/** Takes back the latest move by a person, and what the computers have done since. */
export function undo(match: Match): void {
  showMatch(afterUndo(match), { undone: true });
}
