import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aces, horse, recordOf, referee } from '../../src/index.js';
import { actionOf } from '../support/table.js';
import { refusalOf } from '../support/values.js';
import { jot } from './support.js';

const { formatNotation, judge, parseNotation } = referee;

const recorded = (game, options, script) =>
  recordOf(game, options, script.split(' ').map(actionOf));
const players = ['Kari', 'Ola'];

test('Horse is written with every Round line and every stand', () => {
  const script = '2 5 66123 -4-44 stand 44463 stand 12345 stand 22345';
  const record = recorded(
    horse,
    { players, ties: 'playoff', kickers: false },
    script.replace('44463', '44461'),
  );
  expect(formatNotation(record)).toBe(
    jot(
      'Game: Horse / Players: Kari, Ola / Kickers: no // Kari: 2 / Ola: 5 // Round 1 / ' +
        'Ola: 6 6 1 2 3 / Ola: keep 6 1, roll 4 4 4 / Ola: stand / Kari: 4 4 4 6 1 / Kari: stand / ' +
        '# Play-off / Ola: 1 2 3 4 5 / Ola: stand / Kari: 2 2 3 4 5 // Round 2 /',
    ),
  );
});

test('Aces is written in Norwegian', () => {
  const options = {
    players: ['Åse', '3', 'a, b'],
    startingDice: [1, 1, 0],
    ending: 'last-ace-loses',
  };
  expect(formatNotation(recorded(aces, options, '1 2 1'), { language: 'nb' })).toBe(
    jot(
      'Spill: Ess til midten / Spillere: Åse, "3", "a, b" / Først: Åse / Terninger: 1 1 0 / ' +
        'Slutt: siste ess taper // Åse: 1 / "3": 2 / "a, b": 1 /',
    ),
  );
});

test("the wording's players replace the record's, if they fit the table", () => {
  const record = recorded(horse, { players: 2 }, '4');
  expect(formatNotation(record, { players })).toBe(
    jot('Game: Horse / Players: Kari, Ola // Kari: 4 /'),
  );
  expect(refusalOf(() => formatNotation(record, { players: ['Kari'] })).code).toBe('bad-options');
});

test('any name that a game takes survives', () => {
  const piece = fc.constantFrom(
    ...'"\\#:,;-. 1\u00a0\u200e\ufeff\ud800é',
    'Round',
    'Ess',
    'null',
    'Spiller 1',
    'Score',
    ' and ',
    '*',
    "'",
    '”',
    'next ',
  );
  const name = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: piece, maxLength: 4 }));
  fc.assert(
    fc.property(name, (text) => {
      const options = { players: ['Player 1', text], first: 1 };
      fc.pre(!refuses(() => horse.start(options)));
      const record = recordOf(horse, options, [{ type: 'roll', seat: 1, faces: [1, 2, 3, 4, 5] }]);
      expect(parseNotation(Buffer.from(formatNotation(record)).toString())).toEqual(record);
    }),
    { numRuns: 600 },
  );
});

function refuses(attempt) {
  try {
    attempt();
    return false;
  } catch {
    return true;
  }
}

test('an illegal record is refused at its first illegal action', () => {
  const record = recorded(horse, { players, first: 0 }, '12345 1234');
  expect(refusalOf(() => formatNotation(record))).toMatchObject({
    code: 'bad-faces',
    message: expect.stringMatching(/^actions\[1\]: faces/),
  });
});

test.each([[null], [{ format: 1, game: 'mafia' }], [{ format: 2, game: 'aces' }]])(
  '%j is no record',
  (record) => {
    expect(refusalOf(() => formatNotation(record)).code).toBe('bad-record');
  },
);

const STORED = 'test/fixtures/notation';

test.each(readdirSync(STORED).filter((file) => file.endsWith('.txt')))(
  'stored %s still opens',
  (file) => {
    const text = readFileSync(`${STORED}/${file}`, 'utf8');
    const record = JSON.parse(readFileSync(`${STORED}/${file.replace(/\..*/, '.json')}`, 'utf8'));
    expect(parseNotation(text)).toMatchObject(record);
    expect(judge(text).state.result).not.toBeNull();
  },
);
