// Everest as one would first solve it: a recursion over sheets, remembered under string keys.
// It shares no code with the library, so the tests also check the advice against it.

/** Every list of numbers that three dice can make, whatever the sheet. Some come twice. */
function crossesOf([a, b, c], crossing) {
  const single = [[a], [b], [c], [a + b], [a + c], [b + c], [a + b + c]];
  const several = [
    [a, b],
    [a, c],
    [b, c],
    [a + b, c],
    [a + c, b],
    [b + c, a],
    [a, b, c],
  ];
  return crossing === 'one' ? single : [...single, ...several];
}

/** The 56 throws in any order, each with its chance and its different crosses. */
function throwsUnder(crossing) {
  const throws = new Map();
  const ascending = (numbers) => numbers.toSorted((a, b) => a - b);
  for (let index = 0; index < 216; index++) {
    const faces = ascending([1, 6, 36].map((unit) => (Math.floor(index / unit) % 6) + 1));
    const crosses = new Map(
      crossesOf(faces, crossing)
        .map(ascending)
        .map((cross) => [cross.join(), cross]),
    );
    const chance = (throws.get(faces.join())?.chance ?? 0) + 1 / 216;
    throws.set(faces.join(), { chance, crosses: [...crosses.values()] });
  }
  return [...throws.values()];
}

/** Makes a function from a sheet's twelve counts to the throws that it still needs. */
export function plainSolver(crossing) {
  const throws = throwsUnder(crossing);
  const known = new Map([['0'.repeat(12), 0]]);
  return function turnsFor(left) {
    const key = left.join('');
    if (known.has(key)) return known.get(key);
    let useful = 0;
    let afterwards = 0;
    for (const { chance, crosses } of throws) {
      let best = Infinity;
      for (const cross of crosses) {
        if (!cross.every((number) => left[number - 1] > 0)) continue;
        const next = [...left];
        for (const number of cross) next[number - 1]--;
        if (!next.includes(-1)) best = Math.min(best, turnsFor(next));
      }
      if (best === Infinity) continue;
      useful += chance;
      afterwards += chance * best;
    }
    const turns = (1 + afterwards) / useful;
    known.set(key, turns);
    return turns;
  };
}
