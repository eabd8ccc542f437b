import { referee } from 'pubdice';
import { randomOf } from '../../src/testing/random.js';
import { sampleOf } from '../../src/testing/sample.js';
import { OWN_INVARIANTS } from '../support/invariants.js';

/** How a built-in game is checked. Horse's stored format has always had a list in a list. */
export const settingsFor = ({ game: { id } }) => ({
  invariants: OWN_INVARIANTS[id],
  nestedLists: id === 'horse',
});

const samples = new Map();

/** The games that `checkKit` plays, for what is asked of the built-in games alone. */
export function trialsOf(kit) {
  if (!samples.has(kit))
    samples.set(
      kit,
      Array.from({ length: 12 }, (_, seed) => sampleOf(kit, seed)),
    );
  return samples.get(kit).map((sample) => ({
    ...sample,
    ...settingsFor(kit),
    kit,
    game: kit.game,
    referee,
    random: randomOf(sample.seed),
  }));
}
