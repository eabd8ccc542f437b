/** The common scoring tables. Each sets every scoring option, and two set other rules as well. */
// prettier-ignore
export const FARKLE_PRESETS = {
  flat: {
    threeOnes: 300, moreAlike: 'flat',
    straight: 1500, threePairs: 1500, fourAndPair: 1500, twoTriples: 2500, nothing: 0,
    fourAlike: 0, fiveAlike: 0, sixAlike: 0, sixOnes: 0, lowStraight: 0, highStraight: 0, fullHouse: 0,
  },
  doubling: {
    threeOnes: 1000, moreAlike: 'double',
    straight: 1500, threePairs: 1500, fourAndPair: 1500, twoTriples: 0, nothing: 0,
    fourAlike: 0, fiveAlike: 0, sixAlike: 0, sixOnes: 0, lowStraight: 0, highStraight: 0, fullHouse: 0,
  },
  adding: {
    threeOnes: 1000, moreAlike: 'add',
    straight: 1500, threePairs: 750, fourAndPair: 1500, twoTriples: 0, nothing: 0,
    fourAlike: 0, fiveAlike: 0, sixAlike: 0, sixOnes: 0, lowStraight: 0, highStraight: 0, fullHouse: 0,
  },
  basic: {
    threeOnes: 1000, moreAlike: 'none',
    straight: 0, threePairs: 0, fourAndPair: 0, twoTriples: 0, nothing: 0,
    fourAlike: 0, fiveAlike: 0, sixAlike: 0, sixOnes: 0, lowStraight: 0, highStraight: 0, fullHouse: 0,
    opening: 0, ending: 'at-once',
  },
  zilch: {
    threeOnes: 1000, moreAlike: 'double',
    straight: 1500, threePairs: 1500, fourAndPair: 1500, twoTriples: 0, nothing: 500,
    fourAlike: 0, fiveAlike: 0, sixAlike: 0, sixOnes: 0, lowStraight: 0, highStraight: 0, fullHouse: 0,
    opening: 0, minimum: 300, threeFarkles: 500,
  },
  danish: {
    threeOnes: 1000, moreAlike: 'double',
    straight: 2000, threePairs: 1500, fourAndPair: 1500, twoTriples: 0, nothing: 0,
    fourAlike: 0, fiveAlike: 0, sixAlike: 0, sixOnes: 10_000, lowStraight: 0, highStraight: 0, fullHouse: 0,
  },
  tavern: {
    threeOnes: 1000, moreAlike: 'double',
    straight: 1500, threePairs: 0, fourAndPair: 0, twoTriples: 0, nothing: 0,
    fourAlike: 0, fiveAlike: 0, sixAlike: 0, sixOnes: 0, lowStraight: 500, highStraight: 750, fullHouse: 0,
  },
} as const;
