/** The common scoring tables. Each sets every scoring option, and two set other rules as well. */
// prettier-ignore
export const FARKLE_PRESETS = {
  flat: {
    threeOnes: 300, moreAlike: 'flat',
    straight: 1500, threePairs: 1500, fourAndPair: 1500, twoTriples: 2500, nothing: 0,
  },
  doubling: {
    threeOnes: 1000, moreAlike: 'double',
    straight: 1500, threePairs: 1500, fourAndPair: 1500, twoTriples: 0, nothing: 0,
  },
  adding: {
    threeOnes: 1000, moreAlike: 'add',
    straight: 1500, threePairs: 750, fourAndPair: 1500, twoTriples: 0, nothing: 0,
  },
  basic: {
    threeOnes: 1000, moreAlike: 'none',
    straight: 0, threePairs: 0, fourAndPair: 0, twoTriples: 0, nothing: 0,
    opening: 0, ending: 'at-once',
  },
  zilch: {
    threeOnes: 1000, moreAlike: 'double',
    straight: 1500, threePairs: 1500, fourAndPair: 1500, twoTriples: 0, nothing: 500,
    opening: 0, minimum: 300, threeFarkles: 500,
  },
} as const;
