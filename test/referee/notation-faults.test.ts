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
  ['Horse', 1, 'no-players'],
  [duel('Hester: 0'), 3, 'bad-options'],
  [acesTrio('Ending: last die loses / Dice: 1 0 0'), 4, 'bad-options'],
  [jot('Game: Aces / Players: Kari, Ola'), 2, 'bad-options', 'aces.setup'],
  [jot('Game: Horse / Players: Kari, KARI'), 2, 'bad-options'],
  [jot('Game: Horse / Kari: 4'), 2, 'unsure'],
  [`Acse: wild\n${duel('')}`, 1, 'unsure'],
  [duel('Hestr: 3'), 3, 'unsure'],
  [duel('Ending: last ace loses'), 3, 'unsure'],
  [duel('Aces: wild / Ess: lav'), 4, 'unsure'],
  [duel('Kari: 4 / Aces: wild'), 4, 'unsure'],
  [duel('Aces: maybe'), 3, 'unsure'],
  [duel('Kair: 4'), 3, 'unsure'],
  [duel('Player 3: 4'), 3, 'unsure'],
  [duel('Kari:'), 3, 'unsure'],
  [duel('Kari: roll'), 3, 'unsure'],
  [duel('Kari: 3 3 5 1 7'), 3, 'unsure'],
  [acesTrio('Kari: stand'), 3, 'unsure'],
  [duel(`Round 1 / ${ONE_ROLL_EACH} / Round 3`), 6, 'unsure'],
  [duel('Kari: 12346, full house'), 3, 'false-claim', 'horse.ranking'],
  [duel('Kari: 3 3 5 1 2 / Kari: keep 3 3 3, roll 1 4'), 4, 'not-on-table', 'horse.rolls'],
  [trio(`Round 1 / ${ONE_ROLL_EACH} / Round 2`), 6, 'round-early', 'horse.horse'],
  [duel('Kari: 4 / Round 1'), 4, 'round-early', 'horse.roll-off'],
  [duel('Round 1 / Kari: 66123 / Ola: 66123 / Round 2'), 6, 'round-early', 'horse.ties'],
  [duel('Kari: 3 3 5 1'), 3, 'bad-faces', 'horse.rolls'],
  [acesTrio('Kari: 2 2 3 3 3 / Ola: 3 3 3 3 3'), 4, 'bad-faces', 'aces.throw'],
  [acesTrio('Kari: 33333 / Kari: 33333'), 4, 'out-of-turn', 'aces.direction'],
  [trio('Kari: 12345 / Per: 12345'), 4, 'out-of-turn', 'horse.direction'],
  [trio('Kari: 12345 / Per: keep 6, roll 1234'), 4, 'out-of-turn', 'horse.direction'],
  [duel('Ola: 4'), 3, 'out-of-turn', 'horse.roll-off-order'],
  [duel('Kari: 4 / Kari: stand'), 4, 'out-of-turn', 'horse.roll-off-order'],
  [duel('Kari: stand'), 3, 'not-rolled', 'horse.rolls'],
  [duel('Kari: 12345 / Kari: stand / Kari: stand'), 5, 'out-of-turn', 'horse.direction'],
  [
    duel('Lock kept: yes / Kari: 12345 / Kari: keep 5, roll 1111 / Kari: 12346'),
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
  const [line, cause] = fault;

  test('is found at its line, and parseNotation throws it unless it is only a claim', () => {
    expect(faultIn(text)).toEqual(fault);
    const { refusal } = judge(text).refused;
    expect(refusal.message).toMatch(new RegExp(`^Line ${line}: .`));
    if (cause === 'false-claim') expect(parseNotation(text).actions).toHaveLength(1);
    else expect(refusalOf(() => parseNotation(text))).toEqual(refusal);
  });

  test('is told in each language', () => {
    const [english, norwegian] = LANGUAGES.map((language) => judge(text, { language }).text);
    expect(english).toMatch(cause === 'unsure' ? /^I read this as: / : `Line ${line}: `);
    expect(norwegian).toMatch(cause === 'unsure' ? /^Jeg leser dette slik: / : `Linje ${line}: `);
    expect(english + norwegian).not.toMatch(/undefined|NaN|null|\{\{/);
    expect(norwegian).not.toMatch(/\b(the|is|not|must)\b/);
  });
});

test.each([
  [duel('Horses: 1 0 / Kari: 12345'), 'Kari 1, Ola 0', 'Kari 1, Ola 0'],
  [duel('Kari: 33512 / Kari: keep 3 3, roll 14'), '3 dice, not 2', '3 terninger, ikke 2'],
  [trio('Kari: 66123 / Per: 12345'), 'Ola is to play. See', 'Ola som skal spille. Se'],
  [duel('Kari: 66123 / Ola: 55123 / Kari: 55123'), 'whoever won', 'uansett hvem som vant'],
  [trio('Kari: 6 / Ola: 6 / Per: 2 / Per: 2'), 'only they throw again', 'kaster bare de om igjen'],
  [acesTrio('Dice: 1 0 1 / Kari: 3 / Ola: 3'), 'skips anyone with no dice', 'står over'],
  [acesTrio('Keep rolling: yes / Kari: 12346 / Ola: 333333'), 'go on throwing', 'kaster videre'],
  [duel('Kari: 33512 / Kari: keep 6, roll 1234'), 'show 3 3 5 1 2', 'viser 3 3 5 1 2'],
])('the verdict says what is so %#', (text, ...facts) => {
  LANGUAGES.forEach((language, at) => expect(judge(text, { language }).text).toContain(facts[at]));
});

test('a player who is not next implies no stand', () => {
  expect(judge(trio('Kari: 66123 / Per: 12345')).state).toMatchObject({ turn: 0, rollsUsed: 1 });
});

test('quoted text is short and cannot steer a terminal', () => {
  const { text } = judge(duel(`\x1b[2J${'x'.repeat(1000)}`));
  expect(text).toContain('\ufffd');
  expect(text).toMatch(/^\P{Cc}{1,400}$/u);
});
