// Stage 4, first part: who plays, and in what order they sit.
import { likeness } from '../core/nearest.js';
import { defaultName } from '../core/players.js';
import type { Guesses } from './guesses.js';
import type { NamedText } from './name.js';
import type { Place } from './scan.js';
import type { Assertion, NameList, Script, Statement, Throw } from './script.js';
import { bySides } from './sides.js';
import { OTHERS } from './subjects.js';

/** Two names that are more alike than this may be one player. */
const NEAR = 0.7;

const NOWHERE: Place = { line: 1, start: 0, end: 0 };

/** The players of a text. */
export interface Seating {
  readonly players: readonly string[];
  /** For a name that is taken to be a slip, the player who is meant. */
  readonly slips: ReadonlyMap<string, string>;
  /** Whether the text lists them in that order. */
  readonly isListed: boolean;
}

/** Seats the players: as they are listed, or else as they play. It gives nobody if nobody is named. */
export function seat(text: NamedText, script: Script, guesses: Guesses): Seating {
  const { min, max, step } = text.grammar.kit.players;
  const places = placesOf(text, script);
  const placeOf = (name: string): Place => places.get(name) ?? NOWHERE;
  const { claims: scoring = [] } = text.grammar.kit.notation.scorekeeping ?? {};
  const isMoveOf = (each: Statement): each is Throw | Assertion =>
    each.kind === 'throw' ||
    (each.kind === 'claim' &&
      each.mayKeepScore !== false &&
      each.who.name !== OTHERS &&
      scoring.includes(each.type));
  const throwers = [
    ...new Set(script.statements.flatMap((each) => (isMoveOf(each) ? each.who.name : []))),
  ];
  const list = text.roster?.names ?? listIn(script.lists, throwers, min, guesses);
  const slips = new Map<string, string>();
  // "Am I out when I have no dice?" is a question, and no game.
  const isAboutPlayers =
    (throwers.length > 0 || script.shares.length > 1) &&
    (text.players.length > 0 || text.hasWriter);
  if (!list && !script.size && !isAboutPlayers) return { players: [], slips, isListed: false };
  for (const { name, place, isGuess } of text.players)
    if (isGuess && !list?.includes(name)) guesses.make('name', place);

  let players: string[];
  if (list) {
    const isDeclared = Boolean(text.roster) || script.lists.some(({ isKeyed }) => isKeyed);
    players = isDeclared ? [...list] : bySides(list, script.sides);
    // Where the first on the list always starts, a story may begin in the middle of a round.
    const opener = players.indexOf(throwers[0]);
    const isFixed = !('first' in text.grammar.kit.options) && players.length === min;
    if (!isDeclared && isFixed && opener > 0)
      players = guesses.pick('seating', placeOf(throwers[0]), [
        [...players.slice(opener), ...players.slice(0, opener)],
        players,
      ]);
    for (const [name, place] of places) {
      const isOnlooker = name === text.writer && !takesPart(name, script);
      if (list.includes(name) || isOnlooker) continue;
      guesses.make('stranger', place);
      const meant =
        list.find((listed) => isNear(listed, name) && !throwers.includes(listed)) ??
        list.find((listed) => isNear(listed, name));
      if (meant) slips.set(name, meant);
      else if (players.length < (throwers.includes(name) ? max : min)) players.push(name);
    }
  } else {
    const ways = seatings(text, script, throwers, [...places.keys()]);
    const unsure = ways.flat().find((name) => !throwers.includes(name)) ?? throwers[0];
    players = guesses.pick('seating', placeOf(unsure), ways).slice(0, max);
    const unseen = players.filter(
      (name) => !throwers.includes(name) && !script.shares.some((share) => share.name === name),
    );
    if (unseen.length > 1) guesses.make('seating', placeOf(unseen[1]));
    const twin = players.find((name, at) =>
      players.slice(0, at).some((other) => isNear(other, name)),
    );
    if (twin) guesses.make('name', placeOf(twin));
  }
  if (text.roster && players.length === text.roster.names.length)
    return { players, slips, isListed: true };

  const size = Number(script.size?.value ?? Math.ceil(Math.max(players.length, min) / step) * step);
  if (script.size && players.length > size) guesses.make('twice', script.size.place);
  if (!script.size && players.length < size)
    guesses.make('few-players', placeOf(players[players.length - 1]));
  // Those who are only counted have the names that the game gives them.
  const numbered = Array.from({ length: Math.min(size, max + 1) }, (_, at) => defaultName(at));
  if (players.every((name) => numbered.includes(name))) players = numbered;
  else players.push(...numbered.slice(players.length).filter((name) => !players.includes(name)));
  return { players, slips, isListed: list !== undefined || players === numbered };
}

/** Everyone whom the text names or calls "I", in order, each with the first place. */
function placesOf({ players }: NamedText, { mentions }: Script): Map<string, Place> {
  const places = new Map([
    ...mentions,
    ...players.map(({ name, place }) => [name, place] as const),
  ]);
  places.delete(OTHERS);
  return new Map([...places].sort(([, a], [, b]) => a.start - b.start));
}

/** The list to seat the players by. One that only some of them are in is no such list. */
function listIn(
  lists: readonly NameList[],
  throwers: readonly string[],
  min: number,
  guesses: Guesses,
): readonly string[] | undefined {
  const isWhole = ({ names, isKeyed }: NameList): boolean =>
    names.length > 1 &&
    (isKeyed || (names.length >= min && throwers.every((name) => names.includes(name))));
  const weight = ({ names, isKeyed }: NameList): number => names.length + (isKeyed ? 1000 : 0);
  const best = lists
    .filter(isWhole)
    .sort((a, b) => weight(b) - weight(a))
    .at(0);
  for (const { names, place } of lists) {
    const order = best?.names ?? throwers;
    const isBorneOut = String(order.filter((name) => names.includes(name))) === String(names);
    if (!isBorneOut && (best ?? throwers.length > 0))
      guesses.make(best ? 'twice' : 'seating', place);
  }
  return best?.names;
}

/** The ways to seat players who are not listed, the likeliest first. */
function seatings(
  { grammar, writer }: NamedText,
  script: Script,
  throwers: readonly string[],
  named: readonly string[],
): string[][] {
  const { min } = grammar.kit.players;
  const others = named.filter((name) => !throwers.includes(name));
  const isIn = (name: string): boolean =>
    name !== writer || takesPart(name, script) || named.length <= min;
  const byPlay = [...throwers, ...others.filter(isIn)];
  const scored = [...new Set(script.shares.flatMap(({ name }) => name ?? []))];
  const isScored = scored.length > 1 && throwers.every((name) => scored.includes(name));
  const likeliest = isScored ? [...new Set([...scored, ...byPlay])] : byPlay;

  const ways = [likeliest, byPlay];
  const loose = others.filter((name) => !isScored || !scored.includes(name)).at(-1);
  if (loose) {
    const rest = likeliest.filter((name) => name !== loose);
    for (let at = rest.length; at > 0; at--)
      ways.push([...rest.slice(0, at), loose, ...rest.slice(at)]);
    if (rest.length >= min && !takesPart(loose, script)) ways.push(rest);
  }
  if (others.includes(writer) && !isIn(writer)) ways.push([...likeliest, writer]);
  // Two players sit alike in either order.
  const keyOf = (way: readonly string[]): string =>
    String(way.length === 2 ? [...way].sort() : way);
  return ways
    .map((way) => bySides(way, script.sides))
    .filter((way, at, all) => all.findIndex((other) => keyOf(other) === keyOf(way)) === at);
}

/** Whether a text says anything of a player but that they speak. */
function takesPart(name: string, { statements, shares, lists, sides, settings }: Script): boolean {
  return (
    statements.some(
      (each) =>
        each.kind !== 'round' &&
        (each.who.name === name || (each.kind === 'claim' && each.whom === name)),
    ) ||
    shares.some((share) => share.name === name) ||
    lists.some(({ names }) => names.includes(name)) ||
    sides.some((side) => side.name === name || side.of === name) ||
    settings.some(({ value }) => value === name)
  );
}

function isNear(a: string, b: string): boolean {
  return (
    !/\d/.test(a + b) &&
    a[0].toLowerCase() === b[0].toLowerCase() &&
    likeness(a.toLowerCase(), b.toLowerCase()) > NEAR
  );
}
