import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recordOf, referee } from '../../src/index.js';
import { damageText } from '../support/damage-text.js';
import { anyGames } from '../support/games.js';
import { randomOf } from '../support/random.js';
import { acesTrio, duel, LANGUAGES, trio } from './support.js';

const { formatNotation, judge } = referee;

test('a follower who rolls once too often is told the line and the limit, in either language', () => {
  const text = trio(
    'Kari: 33512 / Kari: keep 33, roll 366 / Ola: 66245 / Ola: keep 66, roll 122 / Ola: keep 6622, roll 6',
  );
  expect(judge(text).text).toBe(
    'Line 7: Ola may not roll again: the leader set the roll limit at 2 rolls. ' +
      'See the rule “The roll limit”. The move does not count. ' +
      'Ola’s hand stands as 6 6 1 2 2, two pair (sixes and twos). Per is to play. ' +
      'The hand to beat is 3 3 3 6 6, a full house (threes over sixes). Horses: Kari 0, Ola 0, Per 0.',
  );
  expect(judge(text, { language: 'nb' }).text).toBe(
    'Linje 7: Ola kan ikke kaste igjen: Den som åpnet runden, satte kastgrensen til 2 kast. ' +
      'Se regelen «Kastgrensen». Trekket teller ikke. ' +
      'Ola blir stående med 6 6 1 2 2, to par (seksere og toere). Per skal spille. ' +
      'Hånden å slå er 3 3 3 6 6, fullt hus (tre treere og to seksere). Hester: Kari 0, Ola 0, Per 0.',
  );
  expect(judge(text).state).toMatchObject({ turn: 2, actionCount: 5 });
});

test('the game is retold, and an implied stand belongs to the roll before it', () => {
  const { lines, text } = judge(trio('Kari: 12346 / # hm / Ola: 66123'));
  expect(lines.map(Object.values)).toEqual([
    [3, 'Kari rolls 1 2 3 4 6.', 'horse.rolls'],
    [3, 'Kari has nothing (six high) after 1 roll.', 'horse.ranking'],
    [3, 'Kari sets the limit at 1 roll.', 'horse.roll-limit'],
    [5, 'Ola rolls 6 6 1 2 3.', 'horse.rolls'],
    [5, 'Ola has one pair (sixes) after 1 roll.', 'horse.ranking'],
  ]);
  expect(text).toBe(
    'No rule has been broken so far, and Per is to play. Horses: Kari 0, Ola 0, Per 0.',
  );
});

test('a finished game is summed up with its result', () => {
  const text = acesTrio('Dice: 0 1 0 / Ola: 1');
  expect(judge(text).text).toBe(
    'The game was played by the rules. Ola throws the last ace, and wins.',
  );
  expect(judge(text, { language: 'nb', players: ['A', 'B', 'C'] }).text).toBe(
    'Spillet gikk riktig for seg. B slår det siste esset og vinner.',
  );
});

test('a play-off under way is part of the verdict', () => {
  expect(judge(duel('Kari: 66123 / Ola: 66123')).text).toContain('Kari and Ola tie. They play off');
});

test('players with no names are numbered in the language', () => {
  expect(judge('Game: Horse\nPlayers: 2', { language: 'nb' }).text).toContain(
    'Spiller 1 0, Spiller 2 0',
  );
});

test('the state is null only if the game cannot be started', () => {
  expect(judge(duel('Horses to win: 0'))).toMatchObject({ state: null, lines: [], notes: [] });
  expect(judge(duel('Kari: 7')).state).toMatchObject({ actionCount: 0, players: ['Kari', 'Ola'] });
});

test('a wrong wording comes back as a refusal', () => {
  expect(judge(duel(''), { language: 5 })).toMatchObject({
    state: null,
    refused: { line: 1, refusal: { code: 'bad-options' } },
  });
});

describe('notes', () => {
  const notesOn = (text) => judge(text).notes.map(Object.values);
  const twoRolls = 'Kari: 12346 / Kari: 55123';

  test.each([
    [duel('Kari: 12345'), 3, 'If Kari stands now: Kari has the best hand so far.'],
    [
      trio(`${twoRolls} / Ola: 55123`),
      5,
      'If Ola stands now: Kari and Ola share the best hand so far.',
    ],
    [
      duel(`${twoRolls} / Ola: 55123`),
      5,
      'If Ola stands now: Kari and Ola tie. They play off for the horse.',
    ],
    [
      duel(`Hester: 1 / ${twoRolls} / Ola: 44123`),
      6,
      'If Ola stands now: Kari takes the horse with one pair (fives), and now has 1 horse. Kari wins the game.',
    ],
  ])('who would win if the player on turn stood %#', (text, ...note) => {
    expect(notesOn(text)).toEqual([note]);
  });

  const reversed = (ending, play) => acesTrio(`Ending: ${ending} / Dice: 1 1 0 / ${play}`);
  const other = (words) => `Under the other reading, ${words}.`;
  test.each([
    [
      reversed('last ace loses', 'Kari: 1 / Ola: 2 / Per: 1'),
      [[5, other('“last die loses”, Ola loses here')]],
    ],
    [reversed('last ace loses', 'Kari: 1'), [[5, other('“last die loses”, Ola loses here')]]],
    [
      reversed('last die loses', 'Kari: 1'),
      [[5, other('“last ace loses”, the game is not over yet')]],
    ],
    [
      reversed('last die loses', 'Kari: 1 / Ola: 2 / Per: 1'),
      [[7, other('“last ace loses”, Per loses here')]],
    ],
    [reversed('last ace loses', 'Kari: 3'), []],
    [reversed('last ace wins', 'Kari: 1 / Ola: 1'), []],
    [acesTrio('Ending: last ace loses / Dice: 1 0 0 / Kari: 1'), []],
  ])('who loses under the other reading of reversed Aces %#', (text, notes) => {
    expect(notesOn(text)).toEqual(notes);
  });
});

describe('never throws', () => {
  const expectVerdict = (text, wording) => {
    const verdict = judge(text, wording);
    expect(verdict.text).toMatch(/^\P{Cc}+$/u);
    expect(verdict.state ?? verdict.refused).not.toBeNull();
    expect(verdict.refused === null).toBe(verdict.outcome === 'legal');
    expect(verdict.text).not.toMatch(/own code failed/);
  };

  test('on any values', () => {
    const text = fc.oneof(fc.anything(), fc.string({ unit: 'binary' }), fc.string().map(duel));
    fc.assert(
      fc.property(text, fc.option(fc.anything(), { nil: undefined, freq: 2 }), expectVerdict),
      { numRuns: 200 },
    );
  });

  test('on damaged games', () => {
    fc.assert(
      fc.property(
        anyGames,
        fc.constantFrom(...LANGUAGES),
        fc.integer(),
        (played, language, seed) => {
          const { game, options, actions } = played;
          const text = formatNotation(recordOf(game, options, actions.slice(0, 30)), { language });
          const random = randomOf(seed);
          for (let round = 0; round < 10; round++)
            expectVerdict(damageText(text, random), { language });
        },
      ),
      { numRuns: 30 },
    );
  });
});
