import { afterEach, describe, expect, test, vi } from 'vitest';
import { createReferee, kits, referee } from '../../src/index.js';
import { allSaidAbout, everyKit } from './support.js';

describe('without Intl.PluralRules and Intl.ListFormat', () => {
  afterEach(() => vi.unstubAllGlobals());

  test.each(everyKit)('%s is told as it is with them', (_, kit) => {
    const saidBy = (own) => ['en', 'nb'].map((tag) => allSaidAbout(kit, tag, own));
    const usual = saidBy(referee);
    vi.stubGlobal('Intl', {});
    expect(saidBy(createReferee({ kits }))).toEqual(usual);
  });
});
