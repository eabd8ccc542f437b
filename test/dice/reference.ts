// The generator and the seed hash again, in BigInt, where no operation can overflow or change sign.

const word = (value: bigint) => BigInt.asUintN(32, value);
const rotate = (value: bigint, bits: bigint) => word(value << bits) | (value >> (32n - bits));

/** The outputs of xoshiro128** 1.1 from four words of state. */
export function* xoshiro(words: readonly (number | bigint)[]) {
  const s = words.map((value) => word(BigInt(value)));
  for (;;) {
    yield word(rotate(word(s[1] * 5n), 7n) * 9n);
    const shifted = word(s[1] << 9n);
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = rotate(s[3], 11n);
  }
}

function finalise(value: bigint) {
  let hash = word(value);
  hash = word((hash ^ (hash >> 16n)) * 0x85ebca6bn);
  hash = word((hash ^ (hash >> 13n)) * 0xc2b2ae35n);
  return hash ^ (hash >> 16n);
}

/** The first `count` faces of a seed. */
export function facesFromSeed(seed: string, count: number) {
  const units = seed.split('').map((unit) => BigInt(unit.charCodeAt(0)));
  const words = [1n, 2n, 3n, 4n].map((lane) =>
    finalise(units.reduce((hash, unit) => finalise(hash ^ unit) + 1n, lane * 0x9e3779b9n)),
  );
  const faces = [];
  for (const output of xoshiro(words)) {
    if (faces.length === count) break;
    if (output < 2n ** 32n - (2n ** 32n % 6n)) faces.push(Number(output % 6n) + 1);
  }
  return faces;
}
