// Whose line a line is, and which moves it makes. A ` / ` is a line break.
import { expect, test } from 'vitest';
import {
  bunco,
  createReferee,
  farkle,
  horse,
  horseKit,
  recordOf,
  referee,
} from '../../../src/index.js';
import { refusalOf } from '../../support/values.js';
import { faultIn } from '../support.js';

const DUEL = 'Game: Horse / Players: Kari, Ola';
const FARKLE = 'Game: Farkle / Players: Kari, Ola, Per / Opening: 0';

const lined = (text: string) => text.replaceAll(' / ', '\n');
const verdictOn = (text: string) => referee.judge(lined(text));

test.each([
  [`${DUEL} / Kari 66621 / and, then Kari 66645`, '0 roll, 0 roll'],
  [`${DUEL} / Kari 66621 / Ola 55123 / [Round 2] / Ola 66621`, '0 roll, 0 stand, 1 roll, 1 roll'],
  ['Game: Horse / Players: Kari, Round 2b / Round 2b: 66621', '1 roll'],
  ['Game: Horse / Players: Kari, 3. Ola / 3. Ola: 66621', '1 roll'],
  [`${DUEL} / Kari 66621, then 66645`, '0 roll, 0 roll'],
  [`${DUEL} / Kari 66621 / he stands`, '0 roll, 0 stand'],
  [`${DUEL} / Kari: 66621 / Kari: keep 6 6 6 andstand`, '0 roll, 0 stand'],
  ['Game: Horse / Players: Kari, "Round 2" / "Round 2": 66621', '1 roll'],
  ['Game: Horse / Players: Anne-Li, Anne Li / First: Anne Li / Anne Li: 66621', '1 roll'],
  ['Game: Horse / Players: Kari, J.R / First: J.R. / J.R: 66621', '1 roll'],
  ['Game: Horse / Players: 2 / Player 2 66621', '1 roll'],
  ['Game: Horse / Players: 2 / Spiller 2 66621', '1 roll'],
  [`${FARKLE} / Kari: 111234 / Ola: 111234`, '0 roll, 0 bank, 1 roll'],
])('%s has the moves %s', (text, moves) => {
  const { actions } = referee.parseNotation(lined(text));
  expect(actions.map(({ seat, type }) => `${seat} ${type}`).join(', ')).toBe(moves);
});

test.each([
  [`${DUEL} / Kari 66621 / Spiller 2: 55123`, [4, 'unknown-player']],
  ['Game: Horse / Players: Anne-Li, Anne Li / AnneLi: 66621', [3, 'unknown-player']],
  [`${DUEL} / Kari 66621 / Ola 55123 / Round 2: stand`, [5, 'unknown-player']],
  [`${DUEL} / Kari 66621 / 66645`, [4, 'bad-line']],
  [`${FARKLE} / Kari: 111234 / Round 2 / bank`, [6, 'bad-line']],
  [`${FARKLE} / Kari: 111234 / Ola: keep 5, roll 12345`, [5, 'not-rolled']],
  [`${FARKLE} / Kari: 111234 / Per: keep 5, roll 12345`, [5, 'out-of-turn']],
  [`${DUEL} / Kari: keep the sixes and a 5, roll 123`, [3, 'not-rolled']],
])('%s is refused with %j', (text, fault) => {
  expect(faultIn(lined(text)).slice(0, 2)).toEqual(fault);
});

test('a line out of turn implies no bank, and one after the winning turn does', () => {
  expect(verdictOn(`${FARKLE} / Kari: 111234 / Per: 111234`).state.turn).toBe(0);
  const won = `${FARKLE} / Target: 500 / Ending: at once / Kari: 666234 / Ola: 111234`;
  expect(faultIn(lined(won)).slice(0, 2)).toEqual([7, 'game-over']);
});

test.each([
  ['Kari: rolled a 66621 and stoped', 'Kari: rolled a 66621 and stopped'],
  ['Kari: rolld 66621 then stands', 'Kari: rolled 66621 then stands'],
  ['Kari: rolld both 66621 in 2 goes', 'Kari: rolled both 66621 in 2 goes'],
  [`Kari: ${'rolld 66621'.padEnd(200, '!')}`, expect.stringMatching(/^Kari: rolled 66621!/)],
  [`Kari: ${'rolld 66621'.padEnd(201, '!')}`, undefined],
])('a short move with a misspelt verb is mended %#', (line, mend) => {
  expect(verdictOn(`${DUEL} / ${line}`).refused.refusal.details.mend).toEqual(mend);
});

test('the readings of a doubtful roll keep all that its line says', () => {
  const play = `${DUEL} / Kari: 44261 / Kari: 44425 / Ola: 55136 / Ola: 55236`;
  const { readings } = verdictOn(`${play} / Ola: 55551, stand`).doubt;
  expect(readings.map(({ notation }) => notation)).toEqual([
    lined(`${play} / Round 2 / Ola: 55551, stand`),
    lined(`${play} / Ola: third roll 5 5 5 5 1 > stand`),
  ]);
});

test('a typed keep of some dice is a roll, whether or not they may be kept', () => {
  const thrown = (game, options, faces) =>
    game.reduce(game.start({ players: 2, first: 0, ...options }), { type: 'roll', faces });
  const scoring = thrown(farkle, {}, [1, 2, 3, 4, 6, 6]);
  expect(referee.readMove(scoring, 'keep 2').type).toBe('roll');
  const rolled = thrown(horse, {}, [1, 2, 3, 4, 6]);
  expect(referee.readMove(rolled, 'roll'.padEnd(1000))).toEqual({ type: 'roll' });
  expect(refusalOf(() => referee.readMove(rolled, 'keep')).details.reason).toBe('bad-move');
});

test.each([
  [[], ''],
  [[1, 3], 'Ghosts: B, D\n'],
])('the ghosts %j are written as %j', (ghosts, line) => {
  const record = recordOf(bunco, { players: [...'ABCD'], ghosts }, []);
  expect(referee.formatNotation(record)).toBe(
    `Game: Bunco\nPlayers: A, B, C, D\n${line}\nRound 1\n`,
  );
});

test('a game with no moves and no rounds ends with its header', () => {
  expect(referee.formatNotation(recordOf(farkle, { players: ['A', 'B'] }, []))).toBe(
    'Game: Farkle\nPlayers: A, B\nFirst: A\n',
  );
});

test('dice that are kept with none on the table are counted as the text has them', () => {
  const moves = [];
  const play = (sheet, [entry]) => void moves.push(sheet.actionOf(entry, entry.phrases[0]));
  const kit = { ...horseKit, notation: { ...horseKit.notation, play } };
  createReferee({ kits: [kit] }).judge(lined(`${DUEL} / Kari: keep 6 6, roll 1 2 3`));
  expect(moves).toMatchObject([{ keep: [true, true, false, false, false] }]);
});
