/** Every way to take one value for each option. */
function combine(choices: Record<string, readonly unknown[]>) {
  return Object.entries(choices).reduce(
    (sets, [name, values]) =>
      sets.flatMap((set) => values.map((value) => ({ ...set, [name]: value }))),
    [{}],
  );
}

/** Whether some hand rules can go together. */
export function agree({ aces, needsAce, largestGroup, straights }) {
  return !(needsAce && aces !== 'wild') && !(straights && largestGroup);
}

/** The 24 sets of rules that rank hands. */
export const HAND_RULES = combine({
  aces: ['low', 'high', 'wild'],
  kickers: [true, false],
  needsAce: [false, true],
  largestGroup: [false, true],
  straights: [false, true],
}).filter(agree);

/** The 1,152 sets of rules for a round. */
export const ROUND_RULES = HAND_RULES.flatMap((hand) =>
  combine({
    lockKept: [false, true],
    ties: ['playoff', 'earliest', 'no-horse', 'fewest-rolls'],
    maxRolls: [3, 2, 1],
    leaderSetsLimit: [true, false],
  }).map((round) => ({ ...hand, ...round })),
);

/** The 36 sets that use only `aces`, `kickers`, `lockKept` and the first three rules for ties. */
const PLAIN_RULES = combine({
  aces: ['low', 'high', 'wild'],
  kickers: [true, false],
  lockKept: [false, true],
  ties: ['playoff', 'earliest', 'no-horse'],
});

/**
 * Those 36, and a sample of all. As 23 and the 48 sets for each ranking have no common factor, the
 * sample has each of the 48, and each ranking at least twice.
 */
export const MANY_RULES = [...PLAIN_RULES, ...ROUND_RULES.filter((_, at) => at % 23 === 0)];
