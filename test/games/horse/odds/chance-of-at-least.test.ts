import { expect, test } from 'vitest';
import { chanceOfAtLeast } from '../../../../src/index.js';
import reference from '../../../fixtures/odds.json';
import { facesOf, refusalOf } from '../../../support/values.js';
import { expectClose } from './helpers.js';

test.each(reference.chanceOfAtLeast)(
  'matches the reference for $rolls rolls with aces $aces',
  ({ aces, rolls, ...chances }) => {
    const found = Object.keys(chances).map((name) => chanceOfAtLeast(name, { aces, rolls }));
    expectClose(found, Object.values(chances));
  },
);

test('five of a kind in three rolls is the published fraction', () => {
  expectClose([chanceOfAtLeast('five-of-a-kind', { rolls: 3 })], [347897 / 7558272], 1e-15);
});

test.each([
  ['five-of-a-kind', '66662', 0, 0],
  ['five-of-a-kind', '66662', 1, 1 / 6],
  ['five-of-a-kind', '66266', 2, 11 / 36],
  ['five-of-a-kind', '26666', 3, 91 / 216],
  ['full-house', '22553', 1, 1 / 3],
  ['three-of-a-kind', '22555', 0, 1],
  ['full-house', '22555', 2, 1],
  ['nothing', '12345', 0, 1],
])('%s from %s with %i rolls left', (category, faces, rolls, chance) => {
  expectClose([chanceOfAtLeast(category, { faces: facesOf(faces), rolls })], [chance], 1e-15);
});

test('the empty faces of a turn not yet begun are no dice', () => {
  const chance = chanceOfAtLeast('one-pair', { rolls: 1, faces: [], aces: undefined });
  expectClose([chance], [1 - 720 / 7776]);
});

test.each([
  ['straight', { rolls: 1 }, 'bad-options', 'category'],
  [undefined, { rolls: 1 }, 'bad-options', 'category'],
  ['two-pair', undefined, 'bad-options', 'options'],
  ['two-pair', 3, 'bad-options', 'options'],
  ['two-pair', { roll: 1 }, 'bad-options', 'roll'],
  ['two-pair', {}, 'bad-options', 'rolls'],
  ['two-pair', { rolls: 0 }, 'bad-options', 'rolls'],
  ['two-pair', { rolls: 4 }, 'bad-options', 'rolls'],
  ['two-pair', { rolls: 1.5 }, 'bad-options', 'rolls'],
  ['two-pair', { rolls: '2' }, 'bad-options', 'rolls'],
  ['two-pair', { rolls: -1, faces: [1, 2, 3, 4, 5] }, 'bad-options', 'rolls'],
  ['two-pair', { rolls: 3, faces: [1, 2, 3, 4, 5], lockKept: true }, 'bad-options', 'rolls'],
  ['two-pair', { rolls: 1, lockKept: 'yes' }, 'bad-options', 'lockKept'],
  ['two-pair', { rolls: 1, aces: 'joker' }, 'bad-options', 'aces'],
  ['two-pair', { rolls: 1, aces: null }, 'bad-options', 'aces'],
  ['two-pair', { rolls: 1, faces: [6, 6] }, 'bad-faces', 'faces'],
  ['two-pair', { rolls: 1, faces: '66521' }, 'bad-faces', 'faces'],
  ['two-pair', { rolls: 1, faces: null }, 'bad-faces', 'faces'],
  ['two-pair', { rolls: 1, faces: [1, 2, 3, 4, 7] }, 'bad-faces', 'face'],
])('refuses %s with %j', (category, options, code, field) => {
  expect(refusalOf(() => chanceOfAtLeast(category, options))).toMatchObject({
    code,
    details: { field },
  });
});
