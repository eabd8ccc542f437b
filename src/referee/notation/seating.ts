import { refuseLine } from './faults.js';
import type { Grammar } from './grammar.js';
import type { Line } from './lines.js';
import type { Outline } from './outline.js';
import { itemsIn, parseNames } from './players-line.js';
import { namedIn, playersIn } from './players.js';
import type { Reader } from './reader.js';
import { usageOf } from './speakers.js';
import { split } from './words.js';

/** The `players` option of a text, and the line that gives it. */
export interface Seating {
  readonly players: number | readonly string[];
  readonly line: number;
  /** Whether the text lists nobody, so that the players are taken from the order of play. */
  readonly isAssumed?: boolean;
}

/** Finds the players on the Players line, or else in the header, or else in the play. */
export function parseSeating(outline: Outline, reader: Reader): Seating {
  const { statements, listing, play } = outline;
  const { grammar } = reader;
  // Until the names are known, a short line such as "Kari 1" may be among the statements.
  const unread = statements.filter(
    ({ line, facts }) =>
      line.number > (listing?.number ?? Infinity) && facts.some(({ kind }) => kind === 'unknown'),
  );
  const isUsed = usageOf([...unread.map(({ line }) => line), ...play], grammar);
  const isCount = listing && /^\d+$/.test(listing.value);
  if (listing?.value && !isCount) {
    checkIsNoTeams(itemsIn(listing.value).length === 1 ? listing : undefined, grammar);
    const players = parseNames(listing, isUsed, reader);
    // One name is a list that was not understood, and no table that breaks a rule.
    if (players.length < Math.min(2, grammar.kit.players.min))
      refuseLine(listing.number, 'no-players');
    return { players, line: listing.number };
  }

  const counted = statements.flatMap(({ facts }) => facts).find((fact) => fact.kind === 'count');
  const count = isCount ? Number(listing.value) : counted?.count;
  const line = listing?.number ?? statements.at(0)?.line.number ?? 1;
  const isNumbered = grammar.unnamed(1).some((name) => isUsed(name.replace(/ ?1/, '')));
  if (count !== undefined && isNumbered) return { players: count, line };

  const listed = namedIn(outline, isUsed, grammar);
  const named = listed ?? playersIn(play, count, reader);
  if (!named)
    return count === undefined ? refuseLine(line, 'no-players') : { players: count, line };
  if (named.names.length !== (count ?? named.names.length)) refuseLine(line, 'no-players');
  checkIsNoTeams(statements.find((each) => each.line.number === listed?.line)?.line, grammar);
  return { players: named.names, line: named.line, isAssumed: !listed };
}

/** "Ann and Cy vs Bob and Di" gives two teams, and not the order in which the four sit. */
function checkIsNoTeams(line: Line | undefined, { lists }: Grammar): void {
  if (!line) return;
  const words = split(line.text);
  const versus = words.findIndex((_, at) => lists.versus.match(words, at));
  const isTeam = (side: typeof words): boolean =>
    lists.and.occursIn(side) || side.some(({ key }) => key === '&');
  if (versus > 0 && isTeam(words.slice(0, versus)) && isTeam(words.slice(versus)))
    refuseLine(line.number, 'no-players');
}
