// The pieces that narrators build their values from.
import { isList } from '../core/checks.js';
import type { Phrasebook } from '../words/phrasebook.js';
import type { Values } from '../words/section.js';
import type { Namer } from './narrator.js';
import type { FieldKind } from './parts.js';

/** The fields of an event that list seats, whatever their declared kind. */
const SEAT_LISTS = ['seats', 'winners', 'losers'];

/** Faces as people write them. */
export function spaced(faces: readonly number[]): string {
  return faces.join(' ');
}

/** The dice that `marks` sets aside. */
export function marked<Die>(dice: readonly Die[], marks: readonly boolean[] = []): Die[] {
  return dice.filter((_, die) => marks[die]);
}

/** The dice that `marks` does not set aside. */
export function unmarked<Die>(dice: readonly Die[], marks: readonly boolean[] = []): Die[] {
  return dice.filter((_, die) => !marks[die]);
}

/** Sentences as one text, without those that are missing. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** A count for each seat: "Kari 1, Ola 0". */
export function bySeatText(counts: readonly number[], { list }: Phrasebook, name: Namer): string {
  return list(
    counts.map((count, seat) => `${name(seat)} ${count}`),
    'comma',
  );
}

/**
 * The fields of an event, as values for its message. `seat` gives `name`, fields whose `kinds` are
 * seats give names, and any other list of numbers is written as dice are.
 */
export function eventValues(
  event: object,
  { list }: Phrasebook,
  name: Namer,
  kinds: Readonly<Record<string, FieldKind>> = {},
): Values {
  const values: Record<string, string | number> = {};
  for (const [field, value] of Object.entries<unknown>({ ...event })) {
    const isSeats = kinds[field] === 'seats' || SEAT_LISTS.includes(field);
    if (typeof value === 'string') values[field] = value;
    else if (typeof value === 'number')
      values[field] = kinds[field] === 'seat' ? name(value) : value;
    else if (isNumbers(value)) values[field] = isSeats ? list(value.map(name)) : spaced(value);
  }
  if ('seat' in event && typeof event.seat === 'number') values.name = name(event.seat);
  return values;
}

function isNumbers(value: unknown): value is readonly number[] {
  return isList(value) && value.every((entry) => typeof entry === 'number');
}
