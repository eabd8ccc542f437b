import { expect, test } from 'vitest';
import * as pubdice from '../../src/index.js';
import { describeKit } from './suite.js';

const { kits, referee } = pubdice;

for (const kit of kits) describeKit(kit, referee);

test('every kit is exported by name, with its game, and no exported kit is missing from kits', () => {
  const names = kits.map(({ game }) => `${game.id}Kit`);
  const exported = Object.keys(pubdice).filter((name) => /(?<!^define)Kit$/.test(name));
  expect(names.toSorted()).toEqual(exported.sort());
  for (const kit of kits) {
    expect(pubdice[`${kit.game.id}Kit`]).toBe(kit);
    expect(pubdice[kit.game.id]).toBe(kit.game);
  }
});
