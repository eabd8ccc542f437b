/** Every throw of `count` dice, in every order. */
export function everyThrow(count: number): number[][] {
  return Array.from({ length: 6 ** count }, (_, index) =>
    Array.from({ length: count }, (_, die) => (Math.floor(index / 6 ** (count - 1 - die)) % 6) + 1),
  );
}
