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
const WORST_FIRST = ['1,1,1,1,1', '2,1,1,1', '2,2,1', '3,1,1', '3,2', '4,1', '5'];

/**
 * A slow evaluator that follows the rules to the letter, and tries every face for each wild ace.
 * Of two hands, the one whose `strength` sorts later is better.
 */
export function naiveHand(faces: readonly number[], { aces = 'low', kickers = true } = {}) {
  const wild = aces === 'wild' ? faces.indexOf(1) : -1;
  if (wild >= 0) {
    return [6, 5, 4, 3, 2]
      .map((face) => naiveHand(faces.with(wild, face), { aces, kickers }))
      .reduce((best, hand) => (hand.strength > best.strength ? hand : best));
  }
  const bestFirst = aces === 'high' ? [1, 6, 5, 4, 3, 2] : [6, 5, 4, 3, 2, 1];
  const groups = bestFirst
    .map((face) => faces.filter((other) => other === face))
    .filter((group) => group.length > 0)
    .sort((a, b) => b.length - a.length);
  const shape = groups.map((group) => group.length).join();
  const heights = groups
    .filter((group) => kickers || group.length > 1)
    .map(([face]) => 6 - bestFirst.indexOf(face));
  const strength = [WORST_FIRST.indexOf(shape), ...heights].join('');
  return { category: SHAPES[shape], faces: groups.flat(), strength };
}
