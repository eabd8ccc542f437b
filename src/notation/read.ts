// Takes a text through the stages, and weighs each guess against the other ways that it could go.
import type { GameState } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import type { Kit } from '../kits/kit.js';
import { outcomeOf, type Evidence } from './decide.js';
import type { Grammar } from './grammar.js';
import { Guesses, type OtherWay } from './guesses.js';
import type { Games } from './name-game.js';
import { name, type NamedText } from './name.js';
import { parse } from './parse.js';
import { endTurn } from './play-moves.js';
import { play } from './play.js';
import { scan, type Place } from './scan.js';
import type { Guess, Script } from './script.js';
import { setTable, type Given, type NoTable, type Table } from './set-table.js';
import {
  entriesOf,
  type CheckedClaim,
  type Entry,
  type Fault,
  type Step,
  type Thread,
} from './thread.js';

/** Each other way costs one more playing of the text. Past so many ways or statements, a guess is taken to matter. */
const MAX_WEIGHED = 16;
const MAX_REPLAYED = 20_000;

/** The most readings to offer. */
const MAX_READINGS = 4;

/** One way to read a text. */
export interface Reading {
  readonly table: Table;
  /** The table at the end, or at the fault. */
  readonly state: GameState;
  readonly entries: readonly Entry[];
  readonly steps: readonly Step[];
  readonly claims: readonly CheckedClaim[];
  readonly fault: Fault | null;
  readonly refusal: Refusal | null;
  /** All that a verdict decides. Two readings with the same gist agree. */
  readonly gist: string;
}

/** A text that has been read. */
export interface ReadText extends Evidence {
  readonly source: string;
  readonly grammar: Grammar;
  readonly reading: Reading;
  /** The readings that disagree with it, the likeliest first. */
  readonly others: readonly Reading[];
  readonly asides: readonly Place[];
  /** The likeliest reading under some other options. */
  under(this: void, overrides: object): Reading | undefined;
}

/** A text in which no game can be started. */
export interface UnreadText extends NoTable {
  readonly kit: Kit | undefined;
}

/** What the caller says of a text. */
export interface Context {
  readonly game?: Kit | undefined;
  readonly rules?: object | undefined;
}

interface Performed {
  readonly readings: Reading[];
  readonly guesses: Guess[];
}

/**
 * Reads a text.
 *
 * @throws {@link RuleError} `too-large`, for a text past a limit.
 */
export function read(source: string, games: Games, context: Context = {}): ReadText | UnreadText {
  const text = name(scan(source), games, context.game);
  if (!text) return { kit: undefined, refusal: null, line: 1 };
  const { grammar, asides } = text;
  const script = parse(text);
  const rules = (context.game ?? grammar.kit) === grammar.kit ? context.rules : undefined;
  const likeliest = perform(text, script, { rules });
  if (!('readings' in likeliest)) return { kit: grammar.kit, ...likeliest };

  const [reading] = likeliest.readings;
  const guesses = [...script.guesses, ...likeliest.guesses];
  const most = Math.min(MAX_WEIGHED, Math.floor(MAX_REPLAYED / (script.statements.length + 1)));
  const { doubts, rivals } = weigh(reading, guesses, most, (other) =>
    perform(text, script, { rules }, other),
  );
  const all = [...likeliest.readings, ...rivals];
  const distinct = all.filter((each, at) => all.findIndex(({ gist }) => gist === each.gist) === at);
  const unused = reading.entries.flatMap((entry) => (entry.kind === 'unused' ? entry.place : []));
  return {
    source,
    grammar,
    reading,
    others: distinct.slice(1, MAX_READINGS),
    doubts: doubts.sort((a, b) => a.place.start - b.place.start),
    passedOver: [...script.passedOver, ...reading.table.passedOver, ...unused].sort(
      (a, b) => a.start - b.start,
    ),
    asides,
    under(overrides) {
      const played = perform(text, script, { rules, overrides });
      return 'readings' in played ? played.readings[0] : undefined;
    },
  };
}

/** The guesses that matter, and the readings that show it. Past the `most` other ways, any guess may matter. */
function weigh(
  { gist }: Reading,
  guesses: readonly Guess[],
  most: number,
  performWith: (other: OtherWay) => Performed | NoTable,
): { doubts: Guess[]; rivals: Reading[] } {
  const rivals: Reading[] = [];
  let left = most;
  const doubts = guesses.filter((guess) => {
    const { length } = rivals;
    let way = 1;
    for (; way < guess.ways && left > 0; way++, left--) {
      const other = performWith({ guess, way });
      if ('readings' in other) rivals.push(...other.readings.filter((each) => each.gist !== gist));
    }
    return guess.ways === 1 || way < guess.ways || rivals.length > length;
  });
  return { doubts, rivals };
}

/** Sets the table and plays the text, with each guess going its likeliest way but for the `other`. */
function perform(
  text: NamedText,
  script: Script,
  given: Given,
  other?: OtherWay,
): Performed | NoTable {
  const { kit } = text.grammar;
  const guesses = new Guesses(other);
  const table = setTable(text, script, given, guesses);
  if (!('state' in table)) return table;
  const threads = play(kit, table, script, guesses);
  if (!threads) {
    const option = kit.notation.scorekeeping?.option ?? '';
    return perform(
      text,
      script,
      { ...given, overrides: { ...given.overrides, [option]: true } },
      other,
    );
  }
  const readings = threads.map((thread) => readingOf(kit, table, thread));
  const [{ gist, steps }] = readings;
  const filledIn = steps.filter(({ isFilledIn }) => isFilledIn).at(-1);
  const isOpen = readings.some((reading) => reading.gist !== gist);
  if (isOpen) guesses.make('kept', filledIn?.place ?? script.statements[0].place);
  return { readings, guesses: guesses.made };
}

function readingOf(kit: Kit, table: Table, thread: Thread): Reading {
  const { state, fault } = thread;
  const entries = entriesOf(thread);
  const claims = entries.filter((entry) => entry.kind === 'claim');
  const refusal = fault?.refusal ?? null;
  // A verdict also says what would come of it if the player on turn stopped now.
  const [{ state: ended }] = fault || !kit.notation.implied ? [thread] : endTurn(kit, thread);
  const byName = (counts: readonly number[]): unknown =>
    counts.flatMap((count, seat) => (count === 0 ? [] : `${state.players[seat]} ${count}`)).sort();
  const standings = [state, ended].map((each) => {
    const { counts, totals } = kit.view(each);
    return [
      Object.values(counts).slice(0, 1).map(byName),
      totals,
      each.result?.winners.map((seat) => state.players[seat]),
      fault ? null : state.players.at(each.turn ?? Infinity),
    ];
  });
  const gist = JSON.stringify([
    outcomeOf({ refusal, claims }),
    fault?.line,
    refusal?.code,
    refusal?.rule,
    claims.map(({ holds }) => holds),
    standings,
  ]);
  return {
    table,
    state,
    entries,
    steps: entries.filter((entry) => entry.kind === 'step'),
    claims,
    fault,
    refusal,
    gist,
  };
}
