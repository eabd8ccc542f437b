// What pressing a button at the table does.
import { cryptoDice, scriptedDice, type KitMove } from 'pubdice';
import { attempt } from '../attempt.js';
import { app, update, type App, type Question } from '../store.js';
import type { Text } from '../text/en.js';
import { afterMove } from './history.js';
import { hasBegun, storedOf, type Entry, type Match, type StoredMatch } from './match.js';

/** How many games are kept beside the one on the table. */
export const MOST_EARLIER = 10;

/** Shows a match. */
export function show(match: Match, changes: Partial<App> = {}): void {
  update({ match, refused: null, undone: false, ...changes });
}

/** Changes the move that is being put together. */
export function enter(match: Match, changes: Partial<Entry>): void {
  show({ ...match, entry: { ...match.entry, ...changes } });
}

/** Makes a move with some real dice or the page's own, or shows why the library refuses it. */
export function play(match: Match, move: KitMove, faces?: readonly number[]): void {
  // Real throws that wait have happened, whatever is put before them. The page's own have not.
  const from = app.settings.realDice ? match : { ...match, waiting: [] };
  const dice = faces ? scriptedDice(faces) : cryptoDice();
  const { value, refusal } = attempt(() => afterMove(from, move, dice));
  if (refusal) update({ refused: { by: 'move', refusal } });
  else show(value);
}

/** Does something that would drop the typed dice. If there are any, it asks first. */
export function unlessTyped(
  { entry }: Match,
  t: Text,
  act: () => void,
  others: Question['answers'] = [],
): void {
  const answers = [...others, { label: t.ask.dropTyped, act }];
  if (entry.faces.length === 0) act();
  else update({ question: { text: t.ask.typed(entry.faces), answers } });
}

/** Puts another game on the table. The one that was there joins the earlier games. */
export function replaceMatch(
  match: Match,
  earlier: readonly StoredMatch[] = app.earlierGames,
): void {
  const old = app.match;
  const earlierGames =
    old && hasBegun(old) ? [storedOf(old), ...earlier].slice(0, MOST_EARLIER) : earlier;
  const visited = { ...app.visited, page: 'play' };
  show(match, { earlierGames, page: 'play', visited, odds: null });
}
