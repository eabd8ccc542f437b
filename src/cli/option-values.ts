import type { Bounds, OptionSpec, Seat } from 'pubdice';
import { normalize, splitList } from './text.js';
import type { Words } from './phrasebook.js';

/** The names that a value may use. */
interface Names {
  readonly players: readonly string[];
  /** A label for each choice. */
  readonly choices: Readonly<Partial<Record<string, string>>>;
}

/** The value that a flag's text gives an option, or `undefined` if the option cannot take it. */
export function readValue(text: string, spec: OptionSpec, names: Names): unknown {
  const seatIn = (entry: string): Seat | undefined => readSeat(entry, names.players);
  const countsIn = (list: string, bounds: Bounds): number[] | undefined =>
    ifComplete(splitList(list).map((entry) => readInteger(entry, bounds)));

  switch (spec.kind) {
    case 'choice':
      return spec.choices.find((choice) =>
        [String(choice), names.choices[String(choice)]].some(
          (name) => name && normalize(name) === normalize(text),
        ),
      );
    case 'integer':
      return readInteger(text, spec);
    case 'seat':
      return seatIn(text);
    case 'seats':
      return ifComplete(splitList(text).map(seatIn));
    case 'per-seat':
      return text.includes(',') ? countsIn(text, spec.each) : readInteger(text, spec);
    case 'sheets':
      return ifComplete(text.split('/').map((sheet) => countsIn(sheet, spec)))?.map((counts) => ({
        [spec.field]: counts,
      }));
  }
}

/** What a flag takes, in words. */
export function describeValues(spec: OptionSpec, words: Words): string {
  const { say, list } = words;
  switch (spec.kind) {
    case 'choice':
      return list(spec.choices.map(String), 'or');
    case 'integer':
      return describeInteger(spec, words);
    case 'seat':
    case 'seats':
      return say(`values.${spec.kind}`);
    case 'per-seat': {
      const [range, each] = [spec, spec.each].map((bounds) => describeRange(bounds, words));
      return say(range === each ? 'values.perSeat' : 'values.perSeatInOtherRange', { range, each });
    }
    case 'sheets':
      return say('values.sheets', { length: spec.length, range: describeRange(spec, words) });
  }
}

/** "a number from 1 to 100". */
export function describeInteger(bounds: Bounds, words: Words): string {
  return words.say('values.integer', { range: describeRange(bounds, words) });
}

function describeRange({ min, max, step = 1 }: Bounds, { say }: Words): string {
  return say(step > 1 ? 'values.rangeInSteps' : 'values.range', { min, max, step });
}

/** The number that a text spells, if it is within the bounds. */
export function readInteger(text: string, { min, max, step = 1 }: Bounds): number | undefined {
  const number = /^-?\d+$/.test(text) ? Number(text) : NaN;
  return number >= min && number <= max && number % step === 0 ? number : undefined;
}

/** A seat is given by its player's name, or by its place at the table, from 1. */
function readSeat(text: string, players: readonly string[]): Seat | undefined {
  const named = players.map(normalize).indexOf(normalize(text));
  if (named >= 0) return named;
  const place = readInteger(text, { min: 1, max: players.length });
  return place === undefined ? undefined : place - 1;
}

/** A list, if no entry is missing. */
function ifComplete<Entry>(entries: readonly (Entry | undefined)[]): Entry[] | undefined {
  const found = entries.filter((entry) => entry !== undefined);
  return found.length === entries.length ? found : undefined;
}
