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
        .map((cross) => [cross.join(), { name: cross.join(), numbers: cross }]),
    );
    const chance = (throws.get(faces.join())?.chance ?? 0) + 1 / 216;
    throws.set(faces.join(), { chance, crosses: [...crosses.values()] });
  }
  return [...throws.values()];
}

/** The sheet after a cross, or `null` if it has no room. A sheet is its twelve counts, as digits. */
function crossOff(sheet, cross) {
  for (const number of cross) {
    if (!(sheet[number - 1] > '0')) return null;
    sheet = sheet.slice(0, number - 1) + (sheet[number - 1] - 1) + sheet.slice(number);
  }
  return sheet;
}

/** Makes a function from a sheet's twelve counts to the throws that it still needs. */
export function plainSolver(crossing) {
  const throws = throwsUnder(crossing);
  const known = new Map([['0'.repeat(12), 0]]);
  const turnsFor = (sheet) => (sheet === null ? Infinity : (known.get(sheet) ?? solve(sheet)));

  function solve(sheet) {
    // Many throws offer the same cross, which is looked up once.
    const after = new Map();
    let useful = 0;
    let afterwards = 0;
    for (const { chance, crosses } of throws) {
      let best = Infinity;
      for (const { name, numbers } of crosses) {
        if (!after.has(name)) after.set(name, turnsFor(crossOff(sheet, numbers)));
        best = Math.min(best, after.get(name));
      }
      if (best === Infinity) continue;
      useful += chance;
      afterwards += chance * best;
    }
    const turns = (1 + afterwards) / useful;
    known.set(sheet, turns);
    return turns;
  }
  return (left) => turnsFor(left.join(''));
}
