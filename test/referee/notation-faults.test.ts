import { describe, expect, test } from 'vitest';
import { referee } from '../../src/index.js';
import { refusalOf } from '../support/values.js';
import { acesTrio, duel, faultIn, jot, LANGUAGES, trio } from './support.js';

const { judge, parseNotation } = referee;

const ONE_ROLL_EACH = 'Kari: 12345 / Ola: 66123';

const FAULTS = [
  [42, 1, 'not-text'],
  ['', 1, 'no-game'],
  ['Kari: 4\n'.repeat(200), 1, 'no-game'],
  [jot('/ Players: Kari, Ola / Kari: 4'), 2, 'no-game'],
  [`Kari: 4\n${duel('Ola: 5')}`, 1, 'no-game'],
  [jot('Game: Horse / Kari: 4'), 1, 'no-players'],
  [jot('Game: Horse / Plyers: Kari, Ola'), 2, 'unknown-key'],
  [`Acse: wild\n${duel('')}`, 1, 'unknown-key'],
  [duel('Hestr: 3'), 3, 'unknown-key'],
  [duel('Ending: last ace loses'), 3, 'other-game'],
  [duel('Aces: wild / Ess: lav'), 4, 'repeated-key'],
  [duel('Kari: 4 / Aces: wild'), 4, 'late-key'],
  [jot('Game: Yatzy / Players: Kari, Ola'), 1, 'bad-value'],
  [duel('Aces: maybe'), 3, 'bad-value'],
  [duel('Hester: -1'), 3, 'bad-value'],
  [duel('Hester: 2.5'), 3, 'bad-value'],
  [duel('Hester: 0'), 3, 'bad-options'],
  [acesTrio('Ending: last die loses / Dice: 1 0 0'), 4, 'bad-options'],
  [jot('Game: Aces / Players: Kari, Ola'), 2, 'bad-options', 'aces.setup'],
  [jot('Game: Horse / Players: Kari, KARI'), 2, 'bad-options'],
  [jot('Game: Horse / Players: Kari, 3'), 2, 'bad-name'],
  [jot('Game: Horse / Players: Kari, "Ola'), 2, 'bad-name'],
  [jot('Game: Horse / Players: Kari, Aces'), 2, 'bad-name'],
  [jot('Game: Horse / Players: Kari, Round 2'), 2, 'bad-name'],
  [jot('Game: Horse / Players: Kari, “Ola'), 2, 'bad-name'],
  [duel('First: 1'), 3, 'unknown-player'],
  [duel('Kair: 4'), 3, 'unknown-player'],
  [duel('Player 3: 4'), 3, 'unknown-player'],
  [duel(`Kari: 12345${' '.repeat(100_000)}6`), 3, 'too-large'],
  [duel('Kari:'), 3, 'bad-move'],
  [duel('Kari: roll'), 3, 'bad-move'],
  [acesTrio('Kari: stand'), 3, 'bad-move'],
  [acesTrio('Kari: keep 3, roll 3 3 3 3'), 3, 'bad-move'],
  [duel('Kari: 3 3 5 1 2 / Kari: keep 3 3 3, roll 1 4'), 4, 'not-on-table', 'horse.rolls'],
  [duel(`Round 1 / ${ONE_ROLL_EACH} / Ola: stand / Ola: 12345`), 7, 'round-missing'],
  [trio(`Round 1 / ${ONE_ROLL_EACH} / Per: 12345 / Ola: 12345`), 7, 'round-missing'],
  [trio(`Round 1 / ${ONE_ROLL_EACH} / Round 2`), 6, 'round-early', 'horse.horse'],
  [duel('Kari: 4 / Round 1'), 4, 'round-early', 'horse.roll-off'],
  [duel('Round 1 / Kari: 66123 / Ola: 66123 / Round 2'), 6, 'round-early', 'horse.ties'],
  [duel(`Round 1 / ${ONE_ROLL_EACH} / Round 3`), 6, 'round-number'],
  [duel('Kari: 3 3 5 1'), 3, 'bad-faces', 'horse.rolls'],
  [duel('Kari: 3 3 5 1 7'), 3, 'bad-faces', 'horse.rolls'],
  [acesTrio('Kari: 2 2 3 3 3 / Ola: 3 3 3 3 3'), 4, 'bad-faces', 'aces.throw'],
  [acesTrio('Kari: 33333 / Kari: 33333'), 4, 'out-of-turn', 'aces.direction'],
  [trio('Kari: 12345 / Per: 12345'), 4, 'out-of-turn', 'horse.direction'],
  [trio('Kari: 12345 / Per: keep 6, roll 1234'), 4, 'out-of-turn', 'horse.direction'],
  [duel('Ola: 4'), 3, 'out-of-turn', 'horse.roll-off-order'],
  [duel('Kari: 4 / Kari: stand'), 4, 'out-of-turn', 'horse.roll-off-order'],
  [duel('Kari: stand'), 3, 'not-rolled', 'horse.rolls'],
  [trio(`${ONE_ROLL_EACH} / Ola: stand / Ola: stand`), 6, 'out-of-turn', 'horse.direction'],
  [duel('Kari: 12345 / Kari: keep 12345, roll'), 4, 'keeps-all', 'horse.pick-up'],
  [
    duel('Lock kept: yes / Kari: 12345 / Kari: keep 5, roll 1111 / Kari: 12345'),
    6,
    'locked',
    'horse.pick-up',
  ],
  [duel('Kari: 12345 / Kari: 12345 / Kari: 12345 / Kari: 12345'), 6, 'roll-limit', 'horse.rolls'],
  [trio(`${ONE_ROLL_EACH} / Ola: keep 6 6, roll 6 6 6`), 5, 'roll-limit', 'horse.roll-limit'],
  [trio(`${ONE_ROLL_EACH} / Ola: 66666`), 5, 'roll-limit', 'horse.roll-limit'],
  [duel(`${ONE_ROLL_EACH} / Ola: keep 6 6, roll 6 6 6`), 5, 'roll-limit', 'horse.roll-limit'],
  [duel(`Round 1 / ${ONE_ROLL_EACH} / Ola: 66666`), 6, 'roll-limit', 'horse.roll-limit'],
  [duel(`Hester: 1 / ${ONE_ROLL_EACH} / Ola: 66666`), 6, 'roll-limit', 'horse.roll-limit'],
  [duel(`Hester: 1 / ${ONE_ROLL_EACH} / Kari: 66666`), 6, 'game-over', 'horse.win'],
  [
    duel('Hester: 1 / Kari: 12345 / Kari: 12345 / Ola: 66123 / Kari: 12345'),
    7,
    'game-over',
    'horse.win',
  ],
].map(([text, ...fault]) => ({ text, fault }));

describe.each(FAULTS)('fault %#: $fault', ({ text, fault }) => {
  const [line, , rule] = fault;

  test('is found at its line, by judge and by parseNotation', () => {
    expect(faultIn(text)).toEqual(fault);
    const refusal = refusalOf(() => parseNotation(text));
    expect(refusal).toEqual(judge(text).refused.refusal);
    expect(refusal.details.line).toBe(line);
    expect(refusal.message).toMatch(new RegExp(`^Line ${line}: .`));
  });

  test('is told in each language, with its line and rule', () => {
    const [english, norwegian] = LANGUAGES.map((language) => judge(text, { language }).text);
    const ending = rule ? `.*\\(${rule}\\)\\.` : '';
    expect(english).toMatch(new RegExp(`^Line ${line}: .${ending}`));
    expect(norwegian).toMatch(new RegExp(`^Linje ${line}: .${ending}`));
    expect(english + norwegian).not.toMatch(/undefined|NaN|null/);
    expect(norwegian).not.toMatch(/\b(the|is|not|must)\b/);
  });
});

test.each([
  [duel('Hestr: 3'), 'Did you mean “Horses to win: …”?', 'Mente du «Hester: …»?'],
  [duel('Horses: 1 0'), 'not "1 0"', 'ikke "1 0"'],
  [duel('Kari: 33512 / Kari: 146'), '5 dice, not 3', '5 terninger, ikke 3'],
  [
    duel('Reversed: yes'),
    'The settings are Horses to win, First',
    'Innstillingene er Hester, Først',
  ],
  [
    acesTrio('Kari: 12346 / Ola: 12345'),
    'has 6 dice to throw, not 5',
    'har 6 terninger å kaste, ikke 5',
  ],
  [trio('Kari: 66123 / Per: 12345'), 'Ola is to play. See', 'Ola som skal spille. Se'],
  [duel('Kari: 66123 / Ola: 55123 / Kari: 55123'), 'whoever won', 'uansett hvem som vant'],
  [
    trio('Kari: 66123 / Ola: 66123 / Per: 12345 / Kari: 12345 / Per: 12345'),
    'share the best',
    'omspill',
  ],
  [trio('Kari: 6 / Ola: 6 / Per: 2 / Per: 2'), 'only they throw again', 'kaster bare de om igjen'],
  [
    trio('Hester: 1 / Play until: buyer / Kari: 66123 / Ola: 12345 / Per: 12345 / Kari: 12345'),
    'is safe',
    'går dere ut',
  ],
  [acesTrio('Dice: 1 0 1 / Kari: 3 / Ola: 3'), 'skips anyone with no dice', 'står over'],
  [acesTrio('Keep rolling: yes / Kari: 12346 / Ola: 333333'), 'go on throwing', 'kaster videre'],
  [duel('Kair: 4'), 'Did you mean Kari?', 'Mente du Kari?'],
  [duel('Aces: maybe'), 'must be “low”, “high” or “wild”', 'må være «lav», «høy» eller «joker»'],
  [duel('Kari: 33512 / Kari: keep 6, roll 1234'), 'show 3 3 5 1 2', 'viser 3 3 5 1 2'],
])('the verdict offers the mend %#', (text, ...mends) => {
  LANGUAGES.forEach((language, at) => expect(judge(text, { language }).text).toContain(mends[at]));
});

test('a name like nobody’s gets no suggestion', () => {
  expect(judge(duel('Mmm: 4')).text).toBe('Line 3: “Mmm” is not one of the players.');
});

test('a player who is not next implies no stand', () => {
  expect(judge(trio('Kari: 66123 / Per: 12345')).state).toMatchObject({ turn: 0, rollsUsed: 1 });
});

test('quoted text is short and cannot steer a terminal', () => {
  expect(judge(duel(`\x1b[2J${'x'.repeat(1000)}`)).text).toContain(`“\ufffd[2J${'x'.repeat(56)}…”`);
});
