// The game on the table, and those that it has taken the place of.
import { batch, signal } from '@preact/signals';
import type { Table } from 'pubdice';
import * as v from 'valibot';
import { kitOf } from '../kits.js';
import { question } from '../messages.js';
import { follow, store, storedSignal } from '../storage/local.js';
import { openGame, SavedGame, saveGame, Typing, type Match } from './saved.js';

/** How many games are kept beside the one on the table. */
export const MOST_EARLIER = 10;

/** The game on the table. */
export const current = signal<Match | null>(null);

/** What is typed into it. */
export const typing = signal(v.parse(Typing, {}));

/** The games that others have taken the place of, latest first. */
export const earlierGames = storedSignal('earlierGames', v.array(SavedGame), []);

let unsubscribe: (() => void) | undefined;

follow('game', SavedGame, 'gameLost', (saved) => {
  const table = openGame(saved);
  if (table) show(table, saved);
});

function show(table: Table, typed: object): void {
  const kit = kitOf(table.get().state.game);
  unsubscribe?.();
  batch(() => {
    // A question was about the game that is being replaced.
    question.value = null;
    typing.value = v.parse(Typing, typed);
    unsubscribe = table.subscribe((snapshot) => {
      const changed = current.peek()?.table === table;
      current.value = { ...snapshot, kit, table };
      if (changed) save();
    });
  });
}

function save(): void {
  const match = current.peek();
  if (match) store('game', saveGame(match, typing.peek()));
}

/** Changes what is typed into the game. */
export function typeIn(changes: Partial<Typing>): void {
  typing.value = { ...typing.value, ...changes };
  save();
}

/** Puts another game on the table. The one that was there joins the earlier games. */
export function replaceGame(table: Table, saved?: SavedGame): void {
  const old = current.value;
  const others = earlierGames.value.filter((other) => other !== saved);
  // A file may have brought more than the usual number. They too go only one by one.
  const most = Math.max(MOST_EARLIER, earlierGames.value.length);
  const kept = old && hasBegun(old) ? [saveGame(old, typing.value), ...others] : others;
  earlierGames.value = kept.slice(0, most);
  show(table, saved ?? {});
  save();
  // Or a browser may clear the storage after a week. There is no such call without HTTPS.
  if ('storage' in navigator) void navigator.storage.persist();
}

/** Whether a game holds anything that could be missed: a throw, or a score that it picked up. */
export function hasBegun({ kit, state, log, waiting, draft }: Match): boolean {
  const resumed = Object.entries(state.rules).some(
    ([name, value]) =>
      kit.options[name].resumes ?? (kit.options[name].kind === 'per-seat' && Array.isArray(value)),
  );
  return resumed || log.length + waiting.length + draft.faces.length > 0;
}
