// Scores in words, for the rulebook, for events and for `settleFarkle`.
import { sentences } from '../../kits/phrases.js';
import type { Phrasebook } from '../../words/phrasebook.js';
import type { FarkleRules } from './options.js';
import { COMBINATIONS } from './scoring.js';
import type { FarklePart } from './types.js';
import type { FarkleKey } from './words/index.js';

/** "100 for a one and 400 for 3 fours". */
export function partsText(
  parts: readonly FarklePart[],
  { say, list, some }: Phrasebook<FarkleKey>,
): string {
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

/** The scoring table in force, past three alike. */
export function tableText(rules: FarkleRules, { say, list }: Phrasebook<FarkleKey>): string {
  const scores = COMBINATIONS.filter((kind) => rules[kind] > 0).map((kind) =>
    say('part', { points: rules[kind], dice: say(`combinations.${kind}`) }),
  );
  return sentences(
    say(`houseRules.moreAlike.${rules.moreAlike}`),
    scores.length > 0 && say('houseRules.sixDice', { scores: list(scores) }),
    say('rules.table.text'),
  );
}
