// What the words of every game and language have use for.

/** Joins items as "a, b and c", with the given last word. */
export function listed(items: readonly string[], word: string): string {
  const last = items.length - 1;
  return last > 0 ? `${items.slice(0, last).join(', ')} ${word} ${items[last]}` : items.join();
}

/** A count with its noun, in the singular or the plural. */
export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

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

/** A chance in whole per cent. Only a certainty is 0 or 100. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return '<1 %';
  return rounded === 100 && chance < 1 ? '>99 %' : `${rounded} %`;
}

/** Sentences as one text, without those that are missing. */
export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** A count for each seat: "Kari 1, Ola 0". */
export function bySeatText(counts: readonly number[], name: (seat: number) => string): string {
  return counts.map((count, seat) => `${name(seat)} ${count}`).join(', ');
}
