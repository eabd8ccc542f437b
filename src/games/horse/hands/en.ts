// The English for hands, which `settle` needs without the rest of the game's words.
import { face, plural } from '../../../kits/english.js';
import type { Hand } from './hand.js';
import type { SettleWords } from './settle-words.js';

/** A hand as a phrase that fits inside a sentence. */
export function hand({ category, faces }: Hand): string {
  const first = plural(faces[0]);
  return {
    nothing: `nothing (${face(faces[0])} high)`,
    'one-pair': `one pair (${first})`,
    'two-pair': `two pair (${first} and ${plural(faces[2])})`,
    'three-of-a-kind': `three of a kind (${first})`,
    'full-house': `a full house (${first} over ${plural(faces[3])})`,
    'four-of-a-kind': `four of a kind (${first})`,
    'five-of-a-kind': `five of a kind (${first})`,
  }[category];
}

/** What follows a tie. */
export const TIES = {
  'roll-off': 'They throw again.',
  playoff: 'They play off for the horse.',
  earliest: 'The first to make the hand takes the horse.',
  'no-horse': 'Nobody takes the horse.',
};

/** The sentences of a settlement. */
export const settling: SettleWords = {
  describe: hand,
  hand: (letter) => `Hand ${letter}`,
  holds: (name, made, faces, wild) =>
    `${name} has ${made}: ${faces}${wild ? ` counts as ${wild}` : ''}.`,
  outcome: (winner) => (winner ? `${winner} wins.` : 'It is a tie.'),
  because: (kickers, aces) => ({
    'horse.ranking': 'The better kind of hand wins.',
    'horse.no-straights': 'Straights do not count.',
    'horse.nothing': 'Five different faces lose to any pair or better.',
    'horse.higher-faces': 'The hands are of the same kind, so the higher face wins.',
    'horse.ace-rank': `The ace is ${aces === 'high' ? 'highest' : 'lowest'}.`,
    'horse.kickers': `The leftover dice ${kickers ? 'decide' : 'do not count'}.`,
    'horse.wild-best': 'A wild ace is as good as the face it stands for.',
    'horse.ties': 'The hands are the same.',
  }),
  ties: TIES,
  changes: {
    low: 'aces were low',
    high: 'aces were high',
    wild: 'aces were wild',
    true: 'leftover dice counted',
    false: 'leftover dice did not count',
  },
  otherwise: (change, winner) =>
    `If ${change}, ${winner ? `${winner} would win` : 'it would be a tie'}.`,
};
