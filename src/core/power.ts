/** Raises to a whole power. `**` is slower, and its last digit differs from engine to engine. */
export function power(base: number, exponent: number): number {
  let product = 1;
  for (let bits = exponent, square = base; bits > 0; bits >>= 1, square *= square) {
    if (bits & 1) product *= square;
  }
  return product;
}
