import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mafia, mafiaOdds, referee, replay } from '../../../src/index.js';
import { refusalOf } from '../../support/values.js';

const stored = (file) =>
  readFileSync(new URL(`../../fixtures/mafia/${file}`, import.meta.url), 'utf8');

test('a stored state, record and text open as the same game', () => {
  const state = JSON.parse(stored('state.json'));
  expect(mafia.parseState(state)).toEqual(state);
  expect(replay(mafia, JSON.parse(stored('record.json'))).state).toEqual(state);
  expect(referee.judge(stored('game.txt')).state).toEqual(state);
});

test.each([
  [
    'en',
    'Mafia\nKari, Ola\n3 dice each\nOla starts\nOla: 166',
    'Ola throws 1 6 6. Ola puts a one out of the game. Ola passes 2 sixes to Kari. Ola has no dice left, and wins.',
    'Dice: Kari 5, Ola 0.',
  ],
  [
    'nb',
    'Mafiaterninger\nKari, Ola\n3 terninger hver\nOla begynner\nOla: 166',
    'Ola slår 1 6 6. Ola tar en ener ut av spillet. Ola sender 2 seksere til Kari. Ola er tom for terninger og vinner.',
    'Terninger: Kari 5, Ola 0.',
  ],
])('a game is read and retold in %s', (language, text, story, standing) => {
  const verdict = referee.judge(text, { language });
  expect(verdict).toMatchObject({ outcome: 'legal', text: expect.stringContaining(standing) });
  expect(verdict.lines.map((line) => line.text).join(' ')).toBe(story);
});

test.each([
  ['en', 'up to 4 players with 20 dice', 'must show 7 dice'],
  ['nb', 'opptil 4 spillere med 20 terninger', '7 terninger'],
])('refusals name their cause in %s', (language, limit, count) => {
  const refusal = refusalOf(() => mafiaOdds(mafia.start({ players: 5 })));
  expect(referee.explain(refusal, { language })).toContain(limit);
  expect(referee.judge('Mafia\nKari: 66234\nOla: 11234', { language }).text).toContain(count);
});
