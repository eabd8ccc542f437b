import { expect, test } from 'vitest';
import { combinations } from '../../src/core/combinations.js';
import { everyThrow } from '../support/throws.js';

test.each([0, 1, 2, 3, 4])(
  'the combinations of %i dice are the sorted throws, once each',
  (count) => {
    const sorted = new Set(everyThrow(count).map((faces) => faces.toSorted().join()));
    expect(combinations(count).map(String).sort()).toEqual([...sorted].sort());
  },
);
