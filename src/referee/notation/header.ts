// Makes a game's options of what stands above the play.
import type { KitOptions } from '../../kits/parts.js';
import type { RoundLine } from '../../kits/notation.js';
import type { Account } from '../../kits/words.js';
import { clean } from './clean.js';
import { Cursor } from './cursor.js';
import type { Unknown } from './facts.js';
import { blameLine, refuseLine } from './faults.js';
import type { Line } from './lines.js';
import { optionsIn } from './options.js';
import { outlineOf, type Outline, type Statement } from './outline.js';
import { parseNames } from './players-line.js';
import { namedIn, playersIn } from './players.js';
import type { Reader } from './reader.js';
import { Roster } from './roster.js';
import { hasDice, passOver } from './skipped.js';
import { usageOf } from './speakers.js';
import { split } from './words.js';

/** What a text says before play begins. */
export interface Header {
  /** The game has accepted these. */
  readonly options: KitOptions;
  readonly roster: Roster;
  readonly settings: Account<never>['settings'];
  /** The Round line above the play, if there is one. */
  readonly opening: RoundLine | undefined;
  readonly play: readonly Line[];
}

/** Reads the title, the players and the settings. */
export function readHeader(lines: readonly Line[], reader: Reader): Header {
  const { grammar } = reader;
  const { game } = grammar.kit;
  const outline = outlineOf(lines, reader);
  const { players, line } = parsePlayersIn(outline, reader);
  const roster = new Roster(blameLine(line, () => game.start({ players })).players, grammar);

  // Now that the names are known, a line that was set aside may turn out to be a player's.
  const stray = outline.statements.find(
    (statement) =>
      isPlay(statement, roster, reader) ||
      (outline.play.length === 0 && isProse(statement, line, roster, reader)),
  );
  if (stray?.form === 'title') refuseLine(stray.line.number, 'no-game');
  const statements = outline.statements.slice(0, stray && outline.statements.indexOf(stray));
  const play = stray ? lines.slice(lines.indexOf(stray.line)) : outline.play;

  const { options, settings, opening } = optionsIn(statements, roster, grammar);
  const lastLine = statements.at(-1)?.line.number ?? line;
  blameLine(
    ({ details }) => ('field' in details ? settings[details.field]?.line : undefined) ?? lastLine,
    () => game.start({ ...options, players }),
  );
  for (const statement of statements) {
    passOver(statement, unknownsIn(statement, roster), Object.keys(settings), reader);
  }
  return { options: { ...options, players }, roster, settings, opening, play };
}

function parsePlayersIn(
  outline: Outline,
  reader: Reader,
): { players: number | readonly string[]; line: number } {
  const { statements, listing, play } = outline;
  // Until the names are known, a short line such as "Kari 1" may be among the statements.
  const unread = statements.filter(
    ({ line, facts }) =>
      line.number > (listing?.number ?? Infinity) && facts.some(({ kind }) => kind === 'unknown'),
  );
  const isUsed = usageOf([...unread.map(({ line }) => line), ...play], reader.grammar);
  const isCount = listing && /^\d+$/.test(listing.value);
  if (listing?.value && !isCount) {
    const players = parseNames(listing, isUsed, reader);
    // One name is a list that was not understood, and no table that breaks a rule.
    if (players.length < Math.min(2, reader.grammar.kit.players.min))
      refuseLine(listing.number, 'no-players');
    return { players, line: listing.number };
  }
  const counted = statements.flatMap(({ facts }) => facts).find((fact) => fact.kind === 'count');
  const count = isCount ? Number(listing.value) : counted?.count;
  const line = listing?.number ?? statements.at(0)?.line.number ?? 1;
  const isNumbered =
    count !== undefined &&
    reader.grammar.unnamed(1).some((name) => isUsed(name.replace(/ ?1/, '')));
  const named = isNumbered
    ? undefined
    : (namedIn(outline, isUsed, reader.grammar) ?? playersIn(play, count, reader));
  if (named && named.names.length === (count ?? named.names.length))
    return { players: named.names, line: named.line };
  return count !== undefined && !named ? { players: count, line } : refuseLine(line, 'no-players');
}

/** Whether a line that is not understood has a throw in it, or a player's name and a move. */
function isPlay({ line, facts, form }: Statement, roster: Roster, { grammar }: Reader): boolean {
  const unknown = facts.flatMap((fact) => (fact.kind === 'unknown' ? [fact] : []));
  if (form === 'keyed' || unknown.length === 0) return false;
  if (form === 'title')
    return (
      line.label !== null &&
      roster.findExactly(line.label) !== undefined &&
      /^[\d ,-]+$/.test(line.value)
    );
  const cursor = new Cursor(split(clean(line.text).text));
  const isDated = grammar.lists.occasions.occursIn(cursor.words);
  const isNamed = roster.take(cursor) !== undefined;
  const hasMove = unknown.some(
    ({ words }) => grammar.verbs.occursIn(words) || words.some(({ kind }) => kind === 'digits'),
  );
  return isNamed ? hasMove : !isDated && hasDice(cursor.words);
}

/** With no play to judge, a sentence after the players must be the story, and no mere heading. */
function isProse(
  statement: Statement,
  playersLine: number,
  roster: Roster,
  { grammar }: Reader,
): boolean {
  const { line, facts, form } = statement;
  const { number, label, text } = line;
  const isHeading =
    label === null
      ? grammar.lists.occasions.occursIn(split(text).slice(0, 1))
      : roster.find(label) === undefined;
  const isNameless = !facts.some(({ kind }) => kind === 'game');
  return (
    form === 'loose' &&
    number >= playersLine &&
    isNameless &&
    !isHeading &&
    unknownsIn(statement, roster).length > 0
  );
}

/** What a line has that is neither understood nor the players' names. */
function unknownsIn({ facts }: Statement, roster: Roster): Unknown[] {
  const isNames = ({ words }: Unknown): boolean => {
    const cursor = new Cursor(words);
    while (roster.take(cursor) !== undefined);
    return cursor.done;
  };
  return facts.filter((fact) => fact.kind === 'unknown').filter((unknown) => !isNames(unknown));
}
