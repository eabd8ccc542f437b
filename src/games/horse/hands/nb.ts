// The Norwegian for hands, which `settle` needs without the rest of the game's words.
import { face, plural } from '../../../kits/norwegian.js';
import type { Hand } from './hand.js';
import type { SettleWords } from './settle-words.js';

/** A hand as a phrase that fits inside a sentence. */
export function hand({ category, faces }: Hand): string {
  const first = plural(faces[0]);
  return {
    nothing: `ingenting (${face(faces[0])} som høyeste)`,
    'one-pair': `ett par (${first})`,
    'two-pair': `to par (${first} og ${plural(faces[2])})`,
    'three-of-a-kind': `tre like (${first})`,
    'full-house': `fullt hus (tre ${first} og to ${plural(faces[3])})`,
    'four-of-a-kind': `fire like (${first})`,
    'five-of-a-kind': `fem like (${first})`,
  }[category];
}

/** What follows a tie. */
export const TIES = {
  'roll-off': 'De kaster om igjen.',
  playoff: 'Det blir omspill om hesten.',
  earliest: 'Hesten går til den som fikk hånden først.',
  'no-horse': 'Ingen får hesten.',
};

/** The sentences of a settlement. */
export const settling: SettleWords = {
  describe: hand,
  hand: (letter) => `Hånd ${letter}`,
  holds: (name, made, faces, wild) =>
    `${name} har ${made}: ${faces}${wild ? ` teller som ${wild}` : ''}.`,
  outcome: (winner) => (winner ? `${winner} vinner.` : 'Det er uavgjort.'),
  because: (kickers, aces) => ({
    'horse.ranking': 'Den hånden som står høyest i rangeringen, vinner.',
    'horse.no-straights': 'Straight teller ikke.',
    'horse.nothing': 'Fem ulike taper mot alt fra ett par og oppover.',
    'horse.higher-faces': 'Hendene er av samme slag, så høyeste verdi vinner.',
    'horse.ace-rank': `Esset er ${aces === 'high' ? 'høyest' : 'lavest'}.`,
    'horse.kickers': `Sideterningene ${kickers ? 'avgjør' : 'teller ikke'}.`,
    'horse.wild-best': 'En joker er like god som terningen den står for.',
    'horse.ties': 'Hendene er like.',
  }),
  ties: TIES,
  changes: {
    low: 'esset var lavt',
    high: 'esset var høyt',
    wild: 'esset var joker',
    true: 'sideterningene telte',
    false: 'sideterningene ikke telte',
  },
  otherwise: (change, winner) =>
    `Hvis ${change}, hadde ${winner ? `${winner} vunnet` : 'det blitt uavgjort'}.`,
};
