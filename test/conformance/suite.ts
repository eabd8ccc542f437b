import { describe } from 'vitest';
import type { Kit, Referee } from '../../src/index.js';
import { testBadInput } from './bad-input.js';
import { testCarryOn } from './carry-on.js';
import { testComputers } from './computers.js';
import { testMoves } from './moves.js';
import { testNotation } from './notation.js';
import { testOptions } from './options.js';
import { testPlay } from './play.js';
import { once, sampleOf } from './sample.js';
import { testStorage } from './storage.js';
import type { Subject, Traits } from './subject.js';
import { testWords } from './words.js';

const PARTS = {
  options: testOptions,
  play: testPlay,
  moves: testMoves,
  'bad input': testBadInput,
  storage: testStorage,
  computers: testComputers,
  words: testWords,
  notation: testNotation,
};

/** What the built-in games do otherwise. */
const TRAITS: Record<string, Traits> = {
  horse: { nestsLists: true },
  bunco: { playsAtOnce: true, sharesWins: true },
};

/**
 * Tests all that any kit must do. It needs nothing but the kit: the games are made from what its
 * options declare. A `thorough` run plays more of them, at larger tables and further from the defaults.
 */
export function describeKit(
  kit: Kit,
  referee: Referee,
  { thorough = false, ...traits }: Traits & { thorough?: boolean } = {},
) {
  const subject: Subject = {
    kit,
    game: kit.game,
    referee,
    thorough,
    languages: ['en', 'nb'],
    ...TRAITS[kit.game.id],
    ...traits,
    sample: once(() => sampleOf(kit, thorough ? 40 : 12, thorough)),
  };
  describe(kit.game.id, () => {
    for (const [name, part] of Object.entries(PARTS)) describe(name, () => part(subject));
    if (kit.carryOn) describe('carryOn', () => testCarryOn(subject));
  });
}
