/** The four 32-bit words of a generator's state. They are never all zero. */
export type GeneratorState = Int32Array;

/** Advances xoshiro128** 1.1 (Blackman and Vigna, 2018) and gives its next unsigned word. */
export function nextWord(words: GeneratorState): number {
  const a = words[0];
  const b = words[1];
  const c = words[2] ^ a;
  const d = words[3] ^ b;
  words[0] = a ^ d;
  words[1] = b ^ c;
  words[2] = c ^ (b << 9);
  words[3] = rotateLeft(d, 11);
  return Math.imul(rotateLeft(Math.imul(b, 5), 7), 9) >>> 0;
}

/**
 * Hashes a seed to a generator state. Each of the four words starts from its own multiple of the
 * golden ratio, and mixes in the seed one UTF-16 code unit at a time, so that similar seeds give
 * unrelated states.
 */
export function stateFromSeed(seed: string): GeneratorState {
  return Int32Array.from([1, 2, 3, 4], (index) => {
    let hash = Math.imul(index, 0x9e3779b9);
    for (let at = 0; at < seed.length; at++) hash = avalanche(hash ^ seed.charCodeAt(at)) + 1;
    // Every step is one-to-one, so the four words differ and cannot all be zero.
    return avalanche(hash);
  });
}

/** The 32-bit finaliser of MurmurHash3: each bit of the input affects every bit of the output. */
function avalanche(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
