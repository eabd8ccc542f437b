import { spaced } from '../../../kits/phrases.js';
import type { Phrasebook } from '../../../words/phrasebook.js';
import type { HorseKey } from '../words/index.js';
import type { Hand } from './hand.js';

/** A hand as a phrase that fits inside a sentence, such as "two pair (sixes and twos)". */
export function handText({ category, faces }: Hand, words: Phrasebook<HorseKey>): string {
  // The best group comes first, and in two pair and a full house the fourth die is of the other.
  const [best, , , other] = faces;
  // Only the want of an ace makes nothing of a pair or better.
  if (category === 'nothing' && faces[1] === best) return words.say('hands.noAce');
  return words.say(`hands.${category}`, {
    face: words.face(best),
    faces: words.faces(best),
    others: words.faces(other),
    run: spaced([...faces].reverse()),
  });
}
