import {
  createReferee,
  horse,
  kits,
  mafia,
  playGame,
  referee as builtIn,
  seededDice,
} from 'pubdice';
import { describe, expect, test } from 'vitest';
import german from '../../docs/examples/de.json';

const referee = createReferee({ kits, languages: [german] });
const de = { language: 'de' };
const duel = (...lines) => ['Mafiawürfel', 'Spieler: Anna und Jonas', ...lines].join('\n');

test('any German tag finds it, in this referee alone', () => {
  const found = ['de', 'DE-at', 'nb', 'fr'].map((language) => referee.languageOf({ language }));
  expect(found).toEqual(['de', 'de', 'nb', 'en']);
  expect(builtIn.languageOf(de)).toBe('en');
});

test('a game in German is read and retold', () => {
  const verdict = referee.judge(duel('Anna würfelt 1, 1, 6, 6 und 6'), de);
  expect(verdict.outcome).toBe('legal');
  expect(verdict.lines.map(({ text }) => text)).toEqual([
    'Anna würfelt 1 1 6 6 6.',
    'Anna nimmt 2 Einsen aus dem Spiel.',
    'Anna gibt 3 Sechsen an Jonas.',
    'Anna hat keine Würfel mehr und gewinnt.',
  ]);
  expect(verdict.text).toContain('Keine Regel wurde verletzt.');
});

test('a broken rule is told and cited in German', () => {
  const { outcome, text } = referee.judge(duel('Anna: 22345', 'Anna: 22345'), de);
  expect(outcome).toBe('broken');
  expect(text).toContain('Zeile 4: Anna muss warten, denn Jonas ist am Zug.');
  expect(text).toContain('Siehe „Dein Zug“.');
});

test('notation is written in German, and read back', () => {
  const options = { players: ['Anna', 'Jonas'], startingDice: 2 };
  const { record } = playGame(mafia, options, { dice: seededDice(1) });
  const text = referee.formatNotation(record, de);
  expect(text).toMatch(/^Spiel: Mafiawürfel\nSpieler: Anna, Jonas\nBeginnt: Anna\nWürfel: 2\n/);
  expect(referee.parseNotation(text)).toEqual(record);
});

describe('English stands in', () => {
  test('for a rule that is left out', () => {
    expect(referee.rulebook('mafia', de).map(({ title }) => title)).toEqual(
      expect.arrayContaining(['Dein Zug', 'Sixes', 'A cocked die']),
    );
  });

  test('for a game that is left out, around what any game says', () => {
    expect(referee.describe('horse', de).summary).toBe(builtIn.describe('horse').summary);
    expect(referee.status(horse.start({ players: 2 }), de)).toContain('Spieler 1 ist am Zug.');
  });
});
