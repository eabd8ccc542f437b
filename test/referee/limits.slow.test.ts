import { expect, test } from 'vitest';
import { aces, recordOf, referee } from '../../src/index.js';
import { actionOf } from '../support/table.js';
import { refusalOf } from '../support/values.js';
import { acesTrio, duel, faultIn } from './support.js';

const limitPassedBy = (text: string) => referee.judge(text).refused?.refusal.details.what;

test('10 MB of text is read, and one character more is not', () => {
  const text = `${duel('')}# `.padEnd(10_000_000, 'x');
  expect(faultIn(text)).toBeNull();
  expect(limitPassedBy(`${text}x`)).toBe('notation');
});

test('100,000 actions are read, and one more is not', () => {
  const text = acesTrio(`Dice: 1 0 0 / ${'Kari: 3\n'.repeat(100_000)}`);
  expect(faultIn(text)).toBeNull();
  expect(limitPassedBy(`${text}Kari: 3`)).toBe('actions');
});

test.each([
  ['lines', () => 'A 1\n'.repeat(800_000)],
  ['lines', () => '#a\n'.repeat(3_000_000)],
  ['words', () => `${'a, '.repeat(30_000)}\n`.repeat(30)],
  ['loose-ends', () => duel(`${'xyzzy '.repeat(100)}\n`.repeat(2000))],
  ['claims', () => acesTrio(`Dice: 1 0 0 / ${'Kari: 3\nKari: claim wins\n'.repeat(20_001)}`)],
  ['actions', () => `{"actions": [${'{},'.repeat(8_000_000)}{}]}`],
  ['actions', () => `{"actions": ${'['.repeat(10_000_000)}`],
])('too many %s are refused %#', (what, textOf) => {
  expect(limitPassedBy(textOf())).toBe(what);
});

// Were any of these to backtrack, the test would run into its timeout.
test.each(['"', '"\\', '1', '1 ', ',', 'ﷺ', 'keep', 'the ', 'Kari:', '*a', '? ', 'a '])(
  'a long run of %j is no all-clear',
  (piece) => {
    const run = piece.repeat(15_000);
    for (const line of [`${run}x: 1`, `Kari: ${run}x`, `Hester: ${run}x`, `Round ${run}x`])
      expect(faultIn(duel(`Kari: 4\n${line}\n${line}`))).not.toBeNull();
  },
);

test('a game too long to be read back is not written', () => {
  const options = { players: 3, startingDice: [80, 0, 0] };
  const actions = Array(60_000).fill(actionOf('3'.repeat(80)));
  expect(refusalOf(() => referee.formatNotation(recordOf(aces, options, actions))).code).toBe(
    'too-large',
  );
});
