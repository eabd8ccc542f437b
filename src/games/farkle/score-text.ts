// Scores in words, for the rulebook, for events and for `settleFarkle`.
import { sentences } from '../../kits/phrases.js';
import type { Phrasebook } from '../../words/phrasebook.js';
import { MAX_DICE, type FarkleRules } from './options.js';
import type { Combination } from './scoring.js';
import type { FarklePart, FarkleRuleId } from './types.js';
import type { FarkleKey } from './words/index.js';

type Words = Phrasebook<FarkleKey>;

/** An option that gives some dice a score. */
type Score = Combination | 'fourAlike' | 'fiveAlike' | 'sixAlike';

const SIX_DICE = ['straight', 'threePairs', 'fourAndPair', 'twoTriples', 'nothing'] as const;

/** "100 for a one and 400 for 3 fours". */
export function partsText(parts: readonly FarklePart[], { say, list, some }: Words): string {
  return list(
    parts.map(({ kind, faces, points }) => {
      const isOneFace = kind === 'singles' || kind === 'alike';
      return say('part', {
        points,
        dice: isOneFace ? some(faces.length, faces[0]) : say(`combinations.${kind}`),
      });
    }),
  );
}

/** The text of a rule that lists scores, with those in force. It is `undefined` if there are none. */
export function scoresText(id: FarkleRuleId, rules: FarkleRules, words: Words): string | undefined {
  const { say, list } = words;
  const hasSix = rules.dice === MAX_DICE;
  const fixed: Score[] = ['fourAlike', 'fiveAlike'];
  if (hasSix) fixed.push('sixAlike', 'sixOnes');
  const fiveDice = hasSix ? 'houseRules.fiveOfSix' : 'houseRules.fiveOfFive';

  function sentence(key: FarkleKey, options: readonly Score[]): string | undefined {
    const scores = options
      .filter((kind) => rules[kind] > 0)
      .map((kind) => say('part', { points: rules[kind], dice: say(`combinations.${kind}`) }));
    return scores.length > 0 ? say(key, { scores: list(scores) }) : undefined;
  }

  switch (id) {
    case 'farkle.table':
      return sentences(
        say(`houseRules.moreAlike.${rules.moreAlike}`),
        sentence('houseRules.exceptions', fixed),
        hasSix && sentence('houseRules.sixDice', SIX_DICE),
        say('rules.table.text'),
      );
    case 'farkle.fixed-scores':
      return sentence('houseRules.fixed-scores', fixed);
    case 'farkle.short-straights':
      return sentence(fiveDice, ['lowStraight', 'highStraight']);
    case 'farkle.full-house':
      return sentence(fiveDice, ['fullHouse']);
    default:
      return undefined;
  }
}
