// The format of links, which needs no browser.
import { horse, horseKit, playGame, referee, seededDice } from 'pubdice';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { queryOf, readQuery } from '../../docs/playground/src/links/queries.js';
import { checkOf, MOST_BYTES, pack, unpack } from '../../docs/playground/src/links/packing.js';
import { ONE_ROLL_TOO_MANY } from './support/games.js';

const HANDS = { kind: 'hands', rules: { aces: 'wild' }, a: [2, 3, 4, 5, 6], b: [1, 1, 3, 3, 3] };
const GAME = { kind: 'game', text: ONE_ROLL_TOO_MANY };

test('any text comes back from its letters', () => {
  const repetitive = fc.string({
    unit: fc.constantFrom('a', 'b', 'å'),
    maxLength: 3000,
    size: 'max',
  });
  const texts = fc.oneof(fc.string({ unit: 'binary', maxLength: 600, size: 'max' }), repetitive);
  fc.assert(
    fc.property(texts, (text) => /^[\w-]*$/.test(pack(text)) && unpack(pack(text)) === text),
    { seed: 1, examples: [['\ufeffa'], ['']] },
  );
});

test('the format stays as links that have been sent have it', () => {
  // The codes 97, 98, 256 and 258, in 8, 9, 9 and 9 bits; and the published hash of "foobar".
  expect(pack('abababa')).toBe('YTFAIE');
  expect(parseInt(checkOf('foobar'), 36)).toBe(0xbf9cf968);
});

test('a short link cannot unpack into a huge text', () => {
  const letters = pack('a'.repeat(2 * MOST_BYTES));
  expect(letters.length).toBeLessThan(4000);
  expect(unpack(letters).length).toBeLessThan(1.01 * MOST_BYTES);
});

test.each([
  [GAME, queryOf(GAME)],
  [HANDS, queryOf(HANDS)],
  [GAME, new URLSearchParams({ length: `${GAME.text.length}`, text: GAME.text }).toString()],
  [HANDS, 'aces=wild&a=23456&b=11333'],
])('link %# is whole with or without closing marks, and at no cut', (dispute, query) => {
  for (const ending of ['', '.', ').', '!”', ',']) {
    expect(readQuery(dispute.kind, query + ending)).toEqual({ dispute, whole: true });
  }
  const cuts = Array.from(query, (_, at) => query.slice(0, at));
  const passing = cuts
    .flatMap((cut) => [cut, `${cut}.`, `${cut}…`])
    .filter((cut) => readQuery(dispute.kind, cut).whole);
  // Only a length guards a spelled-out game, so a full stop can pass for its last character.
  const unknowable = query.startsWith('length') ? [query.replace(/%0A$/, '.')] : [];
  expect(passing).toEqual(unknowable);
});

test('a changed letter is noticed', () => {
  const query = queryOf(GAME);
  const changed = Array.from(
    query.slice(0, -1),
    (letter, at) => query.slice(0, at) + (letter === 'A' ? 'B' : 'A') + query.slice(at + 1),
  );
  expect(changed.filter((each) => readQuery('game', each).whole)).toEqual([]);
});

test('at least nine in ten six-player games of Horse fit a link of 2,000 characters', () => {
  const players = ['Kari', 'Ola', 'Per', 'Siri', 'Nils', 'Bjørn'];
  const address = 'https://example.org/pubdice/playground/index.html#settle/game?';
  const lengths = Array.from({ length: 100 }, (_, seed) => {
    const settings = { dice: seededDice(seed), bot: horseKit.bot('normal') };
    const { record } = playGame(horse, { players }, settings);
    return (address + queryOf({ kind: 'game', text: referee.formatNotation(record) })).length;
  });
  expect(lengths.filter((length) => length <= 2000).length).toBeGreaterThanOrEqual(90);
});
