// Makes a game's options of what stands above the play.
import type { KitOptions } from '../../kits/parts.js';
import type { RoundLine } from '../../kits/notation.js';
import type { JudgedGame } from '../../kits/narrator.js';
import { blameLine, refuseLine } from './faults.js';
import type { Line } from './lines.js';
import { optionsIn } from './options.js';
import { outlineOf } from './outline.js';
import type { Reader } from './reader.js';
import { Roster } from './roster.js';
import { parseSeating } from './seating.js';
import { passOver } from './skipped.js';
import { firstStray, unknownsIn } from './strays.js';

/** What a text says before play begins. */
export interface Header {
  /** The game has accepted these. */
  readonly options: KitOptions;
  readonly roster: Roster;
  readonly settings: JudgedGame<never>['settings'];
  /** The Round line above the play, if there is one. */
  readonly opening: RoundLine | undefined;
  readonly play: readonly Line[];
}

/** Reads the title, the players and the settings. */
export function readHeader(lines: readonly Line[], reader: Reader): Header {
  const { grammar } = reader;
  const { game } = grammar.kit;
  const outline = outlineOf(lines, reader);
  const seating = parseSeating(outline, reader);
  const { players, line } = seating;
  const roster = new Roster(blameLine(line, () => game.start({ players })).players, grammar);

  const stray = firstStray(outline, seating, roster, grammar);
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
    passOver(statement, unknownsIn(statement, roster, grammar), Object.keys(settings), reader);
  }
  return { options: { ...options, players }, roster, settings, opening, play };
}
