/** Each category by the sizes of its groups, worst first. */
const SHAPES = {
  '1,1,1,1,1': 'nothing',
  '2,1,1,1': 'one-pair',
  '2,2,1': 'two-pair',
  '3,1,1': 'three-of-a-kind',
  '3,2': 'full-house',
  '4,1': 'four-of-a-kind',
  '5': 'five-of-a-kind',
};
const WORST_FIRST = [
  'nothing',
  'one-pair',
  'two-pair',
  'three-of-a-kind',
  'straight',
  'full-house',
  'four-of-a-kind',
  'five-of-a-kind',
];

/** What a hand is called when only its largest group counts, by the size of that. */
const ALIKE = [null, 'nothing', 'one-pair', 'three-of-a-kind', 'four-of-a-kind', 'five-of-a-kind'];

/**
 * A slow evaluator that follows the rules to the letter, and tries every face for each wild ace.
 * Of two hands, the one whose `strength` sorts later is better.
 */
export function naiveHand(faces: readonly number[], rules = {}) {
  const { aces = 'low', kickers = true, needsAce, largestGroup, straights } = rules;
  const wild = aces === 'wild' ? faces.indexOf(1) : -1;
  if (wild >= 0) {
    return [6, 5, 4, 3, 2]
      .map((face) => naiveHand(faces.with(wild, face), { ...rules, needsAce: false }))
      .reduce((best, hand) => (hand.strength > best.strength ? hand : best));
  }
  const bestFirst = aces === 'high' ? [1, 6, 5, 4, 3, 2] : [6, 5, 4, 3, 2, 1];
  const groups = bestFirst
    .map((face) => faces.filter((other) => other === face))
    .filter((group) => group.length > 0)
    .sort((a, b) => b.length - a.length);
  const hand = (category, counting) => {
    const heights = counting.map(([face]) => 6 - bestFirst.indexOf(face));
    const strength = [WORST_FIRST.indexOf(category), ...heights].join('');
    return { category, faces: groups.flat(), strength };
  };

  if (needsAce) return hand('nothing', []);
  if (straights && bestFirst.join('').includes(groups.flat().join(''))) {
    return hand('straight', [groups[0]]);
  }
  if (largestGroup) return hand(ALIKE[groups[0].length], groups[0].length > 1 ? [groups[0]] : []);
  const shape = groups.map((group) => group.length).join();
  return hand(
    SHAPES[shape],
    groups.filter((group) => kickers || group.length > 1),
  );
}
