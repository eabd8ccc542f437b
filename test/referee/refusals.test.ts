// What each refusal of the referee says of its cause.
import { expect, test } from 'vitest';
import { createReferee, horse, horseKit, recordOf, referee } from '../../src/index.js';
import { playHorse } from '../support/table.js';
import { refusalOf } from '../support/values.js';
import { duel } from './support.js';

const players = ['Kari', 'Ola'];
const record = recordOf(horse, { players }, []);
const over = playHorse({ players, horsesToWin: 1 }, '66123 stand 12345').state;
const withLanguages = (languages) => () => createReferee({ kits: [horseKit], languages });
const unreadable = new Proxy({}, { get: () => null.boom, has: () => null.boom });

test.each([
  [() => createReferee({ kits: [horse] }), /kits, such as horseKit/],
  [() => createReferee({ kits: [horseKit, { ...horseKit }] }), /games that differ/],
  [withLanguages('de'), /languages/],
  [withLanguages([{}]), /a language tag, such as "de"/],
  [() => referee.languageOf({ language: 5 }), /a tag, such as "nb"/],
  [() => referee.languageOf(5), /wording/],
  [() => referee.languageOf({ players: 5 }), /wording.players/],
  [() => referee.languageOf({ players: [5] }), /wording.players.*names/],
  [() => referee.explain({ type: 'safe', rule: 'horse.buyer', seat: -1 }), /seat/],
  [() => referee.status(5), /state.*state/],
  [() => referee.formatNotation(5), /record.*record/],
  [() => referee.readMove(over, 'roll'), /^The game is over. Start a new one.$/],
  [() => referee.readMove(horse.start({ players }), ''), /^The move is missing./],
  [() => referee.parseNotation(5), /^Line 1: A game must be written as text, not 5.$/],
  [() => referee.parseNotation(duel('Kari: roll')), /^Line 3: The text is in doubt at “roll”/],
  [() => referee.parseNotation(duel(`Kari: ${'6'.repeat(100_000)}`)), /characters in a line/],
])('%# is thrown with its cause', (attempt, message) => {
  expect(refusalOf(attempt).message).toMatch(message);
});

test.each([
  ['{ "game": ', undefined, /^Bad record: it is not valid JSON.$/],
  [' \n{ "game": ', undefined, /not valid JSON/],
  ['Hello {}', undefined, /Say which game/],
  [['{}'], undefined, /must be written as text/],
  [record, unreadable, /wording/],
])('%# is the judge’s refusal, with its cause', (game, wording, message) => {
  expect(referee.judge(game, wording).refused.refusal.message).toMatch(message);
});

test('a text that names no game has no lines and no notes, and its refusal no hint', () => {
  expect(referee.judge('Hello')).toMatchObject({
    lines: [],
    notes: [],
    refused: { refusal: { details: { reason: 'no-game', text: '', hint: '' } } },
  });
});

test('nothing is noted of a game that cannot be started', () => {
  expect(referee.judge('Horse\nHorses: 0\nKari 66621\nOla 55123').notes).toEqual([]);
});

const explained = (code: string, details: object) =>
  referee.explain({ code, rule: null, message: '', details });

test.each(['no-game', 'no-players', 'not-on-table', 'round-early'])(
  'a line that is refused as %s can be put into words again',
  (reason) => {
    expect(explained('bad-notation', { reason, text: 'x', hint: '' })).toMatch(/\w.*\.”?$/);
  },
);

test.each([
  ['bad-notation', { reason: 'bad-move', text: 'x', hint: 'everest' }, /“cross 10 2”/],
  ['unsure', { line: 2, text: 'x' }, /^Line 2: The text is in doubt at “x”/],
  ['false-claim', { line: 2, text: 'x' }, /^Line 2: “x” does not hold/],
])('%s with %j is told by the game that it concerns', (code, details, text) => {
  expect(explained(code, details)).toMatch(text);
});

test.each([
  ['bad-options', {}],
  ['bad-options', { reason: 'range', field: 'x', found: '1' }],
  [['game-over'], {}],
])('%j with %j is no refusal', (code, details) => {
  expect(refusalOf(() => explained(code, details)).details.field).toBe('item');
});
