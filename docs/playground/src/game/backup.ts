// All games in one file, to move them to another device or keep them from a browser's clean-up.
import * as v from 'valibot';
import { dismiss, notify } from '../messages.js';
import { download } from '../storage/download.js';
import { current, earlierGames, typing } from './current.js';
import { SavedGame, saveGame } from './saved.js';

/** No browser would store more. */
const MOST_BYTES = 10_000_000;

const Backup = v.pipe(v.string(), v.parseJson(), v.object({ games: v.array(SavedGame) }));

function allGames(): SavedGame[] {
  const match = current.value;
  return [...(match ? [saveGame(match, typing.value)] : []), ...earlierGames.value];
}

/** Saves the game on the table, and every earlier one. */
export function saveBackup(): void {
  download('pubdice-games.json', JSON.stringify({ games: allGames() }));
}

/** Adds a file's games to the earlier ones, but for those that are here. Nothing is replaced. */
export async function openBackup(file: File): Promise<void> {
  const backup = v.safeParse(Backup, file.size <= MOST_BYTES && (await file.text()));
  if (!backup.success) {
    notify('badFile');
    return;
  }
  dismiss('badFile');
  const textOf = (game: SavedGame): string => JSON.stringify(v.parse(SavedGame, game));
  const here = new Set(allGames().map(textOf));
  const added = backup.output.games.filter((game) => !here.has(textOf(game)));
  earlierGames.value = [...added, ...earlierGames.value];
}
