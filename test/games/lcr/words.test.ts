import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lcr, lcrOdds, referee, replay } from '../../../src/index.js';
import { refusalOf } from '../../support/values.js';

const stored = (file) =>
  readFileSync(new URL(`../../fixtures/lcr/${file}`, import.meta.url), 'utf8');

test('a stored state, record and text open as the same game', () => {
  const state = JSON.parse(stored('state.json'));
  expect(lcr.parseState(state)).toEqual(state);
  expect(replay(lcr, JSON.parse(stored('record.json'))).state).toEqual(state);
  expect(referee.judge(stored('game.txt')).state).toEqual(state);
});

test.each([
  ['L C R', [4, 5, 6]],
  ['lcr', [4, 5, 6]],
  ['R . .', [6, 1, 1]],
  ['...', [1, 1, 1]],
  ['·, •, 2', [1, 1, 2]],
])('%j is read as %j', (written, faces) => {
  const { actions } = referee.parseNotation(`Game: LCR\nPlayers: Kari, Ola, Per\nKari: ${written}`);
  expect(actions).toEqual([{ type: 'roll', seat: 0, faces }]);
});

test.each([
  [
    'en',
    'Left, Center, Right\nPlayers: Kari, Ola, Per\nChips: 2 0 1\nKari: CC',
    'Kari throws 5 5 (C C). Kari puts 2 chips in the centre. Per is the last with chips, and wins.',
    'Chips: Kari 0, Ola 0, Per 1. The centre has 2.',
  ],
  [
    'en',
    'Left Centre Right\nPlayers: Kari, Ola, Per\nChips: 2 0 1\nKari: R2',
    'Kari throws 6 2 (R •). Kari passes 1 chip to Per. Ola has no chips, and is passed over.',
    'Per is to play',
  ],
  [
    'nb',
    'LCR\nSpillere: Kari, Ola, Per\nSjetonger: 2 0 1\nKari: CC',
    'Kari slår 5 5 (C C). Kari legger 2 sjetonger i midten. Per er den siste med sjetonger og vinner.',
    'Sjetonger: Kari 0, Ola 0, Per 1. I midten ligger det 2.',
  ],
  [
    'nb',
    'Venstre, midten, høyre\nSpillere: Kari, Ola, Per\nBrikker: 2 0 1\nKari: R2',
    'Kari slår 6 2 (R •). Kari sender 1 sjetong til Per. Ola har ingen sjetonger og står over.',
    'Kari 1, Ola 0, Per 2',
  ],
])('a game is read and retold in %s: %#', (language, text, story, standing) => {
  const verdict = referee.judge(text, { language });
  expect(verdict).toMatchObject({ outcome: 'legal', text: expect.stringContaining(standing) });
  expect(verdict.lines.map((line) => line.text).join(' ')).toBe(story);
});

test.each([
  [
    'en',
    'up to 4 players with 12 chips',
    'At least two players must have chips.',
    'no tie to its owner',
  ],
  [
    'nb',
    'opptil 4 spillere med 12 sjetonger',
    'Minst to spillere må ha sjetonger.',
    'ingen tilknytning til eieren',
  ],
])('the limits and the trade name are told in %s', (language, limit, holders, tradeName) => {
  const explain = (attempt) => referee.explain(refusalOf(attempt), { language });
  const over = lcr.reduce(lcr.start({ players: 2, startingChips: 1 }), {
    type: 'roll',
    faces: [5],
  });
  expect(explain(() => lcrOdds(lcr.start({ players: 5 })))).toContain(limit);
  expect(explain(() => lcr.start({ players: 2, startingChips: [3, 0] }))).toContain(holders);
  expect(explain(() => lcr.start({ players: 21 }))).toContain('20');
  expect(explain(() => lcr.diceToRoll(over, { type: 'roll' }))).not.toContain(holders);
  expect(referee.describe('lcr', { language }).summary).toContain(tradeName);
});
