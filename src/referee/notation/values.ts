// The value of a setting, as far as it can be read before the players are known.
import { takeNumber } from './counting.js';
import type { Cursor } from './cursor.js';
import { refuseLine } from './faults.js';
import type { Choice, Grammar, OptionTerms } from './grammar.js';
import type { Roster } from './roster.js';

/** A number as it is written. Whether `1,500` is one number or two depends on what is needed. */
export interface Figure {
  readonly digits: string;
  /** Whether it has three digits and follows another closely, as the thousands of one number do. */
  readonly mayContinue: boolean;
}

/** What a text gives to an option. */
export type Given =
  | { readonly kind: 'choice'; readonly value: Choice }
  | { readonly kind: 'figures'; readonly figures: readonly Figure[] }
  | { readonly kind: 'names'; readonly names: readonly string[] }
  | {
      readonly kind: 'by-name';
      readonly counts: readonly { name: string; count: number }[];
      /** The count of the one player who is not named. */
      readonly other?: number;
    };

/** Takes one number, or several with their commas and dashes. */
export function takeFigures(
  cursor: Cursor,
  { spec }: OptionTerms,
  grammar: Grammar,
): Figure[] | undefined {
  const isSigned = spec.kind === 'per-seat' && spec.each.min < 0;
  const figures: Figure[] = [];
  const takeFigure = (): Figure | undefined => {
    const from = cursor.at;
    if (figures.length > 0) cursor.skip(',;.-/', grammar.lists.and);
    const isMinus = isMinusBefore(cursor, figures.length === 0 ? cursor.at + 1 : cursor.at);
    if (figures.length === 0 && isMinus && isSigned) cursor.takeMark('-');
    const { at, words } = cursor;
    const digits = cursor.takeDigits();
    if (digits === undefined) return undefined;
    const joint = words
      .slice(from, at)
      .map(({ key }) => key)
      .join('');
    const isTight = joint === '' || (/^[,.]$/.test(joint) && words[at - 1].end === words[at].start);
    const mayContinue = figures.length > 0 && digits.length === 3 && isTight;
    // A decimal point is no way to divide two numbers.
    if (joint === '.' && !mayContinue) return undefined;
    return { digits: isMinus && isSigned ? `-${digits}` : digits, mayContinue };
  };
  for (let figure; (figure = cursor.attempt(takeFigure));) figures.push(figure);
  if (figures.length > 0) return figures;

  // The Norwegian for 2 is "to", so in "to 3" it is no number.
  return cursor.attempt(() => {
    const number = cursor.take(grammar.numbers);
    const isAlone =
      number !== undefined && cursor.peek(() => takeNumber(cursor, grammar)) === undefined;
    return isAlone ? [{ digits: `${number}`, mayContinue: false }] : undefined;
  });
}

/** Whether the word at a place has a dash that touches it, and not the word before. */
export function isMinusBefore({ words }: Cursor, at: number): boolean {
  if (at < 1 || at >= words.length || words[at - 1].key !== '-') return false;
  const touchesLast =
    at > 1 && words[at - 2].kind !== 'mark' && words[at - 2].end === words[at - 1].start;
  return words[at].kind === 'digits' && words[at - 1].end === words[at].start && !touchesLast;
}

/** The value for the game. What will not do is passed on as it is written, for the game to refuse. */
export function parseGiven(
  given: Given,
  { spec, choices }: OptionTerms,
  roster: Roster,
  line: number,
): unknown {
  switch (given.kind) {
    case 'choice':
      return given.value;
    case 'names': {
      const [first = ''] = given.names;
      if (roster.find(first) === undefined && choices.get(first)) return null;
      const seats = given.names.map((name) => roster.parseSeat(line, name));
      return spec.kind === 'seat' ? seats[0] : seats;
    }
    case 'by-name': {
      // Two counts will not do for a larger table, and the game says so.
      if (given.other !== undefined && roster.players.length > 2)
        return [given.counts[0].count, given.other];
      const counts = roster.players.map(() => given.other ?? spec.default);
      const named = new Set<number>();
      for (const { name, count } of given.counts) {
        const seat = roster.parseSeat(line, name);
        if (named.has(seat)) refuseLine(line, 'repeated-key', { text: name });
        named.add(seat);
        counts[seat] = count;
      }
      return counts;
    }
    case 'figures':
      return valueOf(given.figures, spec, roster.players.length);
  }
}

function valueOf(figures: readonly Figure[], spec: OptionTerms['spec'], size: number): unknown {
  if (spec.kind === 'sheets') {
    const counts = figures.flatMap(({ digits }) => Array.from(digits, Number));
    const length = Math.ceil(counts.length / spec.length);
    return Array.from({ length }, (_, seat) => ({
      [spec.field]: counts.slice(seat * spec.length, (seat + 1) * spec.length),
    }));
  }
  const wanted = spec.kind === 'per-seat' ? size : 1;
  const numbers: string[] = [];
  for (const { digits, mayContinue } of figures) {
    const continues =
      mayContinue && figures.length > wanted && /^-?\d{1,2}$/.test(numbers.at(-1) ?? '');
    numbers.push(continues ? `${numbers.pop() ?? ''}${digits}` : digits);
  }
  if (numbers.length === 1) return Number(numbers[0]);
  return spec.kind === 'per-seat' ? numbers.map(Number) : numbers.join(' ');
}
