/**
 * A place at the table, counted from 0. Seat `s + 1` is on the left of seat `s`.
 *
 * @group Games
 */
export type Seat = number;

/** The seat on the left of `seat`, at a table of `size`. */
export function leftOf(seat: Seat, size: number): Seat {
  return seat + 1 === size ? 0 : seat + 1;
}

/** The seat on the right of `seat`, at a table of `size`. */
export function rightOf(seat: Seat, size: number): Seat {
  return (seat === 0 ? size : seat) - 1;
}

/** The seats at a table of `size` that pass `test`, going left from `first`. */
export function seatsFrom(first: Seat, size: number, test: (seat: Seat) => boolean): Seat[] {
  const seats: Seat[] = [];
  for (let step = 0, seat = first; step < size; step++, seat = leftOf(seat, size)) {
    if (test(seat)) seats.push(seat);
  }
  return seats;
}

/** The sum of a count by seat. */
export function total(counts: readonly number[]): number {
  return counts.reduce((sum, count) => sum + count, 0);
}
