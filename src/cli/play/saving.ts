// Games in files: saved to go on with, or written out in notation.
import { existsSync, renameSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { openTable, type Kit, type Table } from 'pubdice';
import type { Invocation } from '../command.js';
import type { Context } from '../context.js';
import { misuse } from '../exit.js';
import { findKit } from '../find-kit.js';
import { describeFileError, readText } from '../read-file.js';
import { excerpt } from '../text.js';

/** Room for a game with as many actions as a record can hold. */
const MAX_MEGABYTES = 50;

/** The flags that a later command needs again, to know the game and to speak the same language. */
const LASTING_FLAGS = ['kit', 'words', 'language'];

/**
 * Saves a game that is under way, and says how to go on. It is synchronous, so that it can be the
 * last thing that the process does.
 *
 * @param earlier - The file that the game came from, which is brought up to date.
 */
export function saveGame(table: Table, invocation: Invocation, earlier?: string): void {
  const { screen, words } = invocation;
  const { state, log, waiting } = table.get();
  const isUnderWay = state.turn !== null && log.length + waiting.length > 0;
  if (!isUnderWay && earlier === undefined) return;

  // With the record outermost, `judge` and `odds` can read the file too.
  const text = `${JSON.stringify({ ...table.record(), table: table.save() })}\n`;
  const unused = (folder: string): string => unusedName(folder, `${state.game}.json`, invocation);
  // Nobody is left to ask for another place, so a folder that is always there is the last resort.
  const file = [earlier ?? unused(''), unused(tmpdir())].find((each) =>
    write(each, text, each === earlier, invocation),
  );
  if (file !== undefined && state.turn !== null) {
    screen.print(words.say('play.saved', { command: commandFor('resume', file, invocation) }));
  }
}

/** Opens what {@link saveGame} wrote. */
export async function openSavedGame(
  file: string,
  context: Context,
): Promise<{ kit: Kit; table: Table }> {
  const { say } = context.words;
  const values = { file: excerpt(file) };
  const saved =
    parseSaved(await readText(file, context, MAX_MEGABYTES)) ??
    misuse(say('files.notSavedGame', values));
  const game = String(saved.game);
  const kit =
    findKit(game, context) ?? misuse(say('files.needsKit', { ...values, game: excerpt(game) }));
  return { kit, table: openTable(kit, saved.table) };
}

function parseSaved(text: string): { game: unknown; table: unknown } | null {
  try {
    const saved: unknown = JSON.parse(text);
    return saved instanceof Object && 'game' in saved && 'table' in saved ? saved : null;
  } catch {
    return null;
  }
}

/** Writes the game so far in notation, to a new file. With no name `given`, it picks one. */
export function writeNotation(table: Table, invocation: Invocation, given: string): void {
  const { screen, words, referee, language } = invocation;
  const record = table.record();
  const file = given || unusedName('', `${record.game}.txt`, invocation);
  if (write(file, referee.formatNotation(record, { language }), false, invocation)) {
    screen.print(words.say('play.written', { command: commandFor('judge', file, invocation) }));
  }
}

/** `pubdice-horse.json` for `horse.json`, or else `pubdice-horse-2.json`, and so on. */
function unusedName(folder: string, ending: string, { host }: Context): string {
  for (let number = 1; ; number++) {
    const numbered = number === 1 ? ending : ending.replace('.', `-${number}.`);
    const file = join(folder, `pubdice-${numbered}`);
    if (!existsSync(resolve(host.cwd, file))) return file;
  }
}

/** Writes a file, or says why it cannot. One that it may `replace` is never left half written. */
function write(file: string, text: string, replace: boolean, context: Context): boolean {
  const path = resolve(context.host.cwd, file);
  const written = replace ? `${path}.${process.pid}` : path;
  try {
    writeFileSync(written, text, { flag: 'wx' });
    if (replace) renameSync(written, path);
    return true;
  } catch (error) {
    context.screen.warn(describeFileError('files.cannotWrite', file, error, context.words));
    return false;
  }
}

/** A command line to copy into a shell. */
function commandFor(name: string, file: string, { flags }: Invocation): string {
  const lasting = flags
    .filter((flag) => LASTING_FLAGS.includes(flag.name))
    .flatMap(({ rawName, value = '' }) => [rawName, value]);
  const quote = (arg: string): string =>
    /^[\p{L}\d_./:\\-]+$/u.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`;
  return ['pubdice', name, file, ...lasting].map(quote).join(' ');
}
