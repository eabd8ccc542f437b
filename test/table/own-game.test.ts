// A newcomer's game, with the slips that are easy to make.
import { expect, test } from 'vitest';
import {
  createReferee,
  createTable,
  defineGame,
  defineKit,
  parseGameMove,
  parseKeep,
} from '../../src/index.js';
import { refusalOf } from '../support/values.js';

const game = defineGame({
  id: 'nab',
  start: ({ players }) => ({
    ...{ game: 'nab', format: 1, players, rules: {} },
    ...{ actionCount: 0, turn: 0, result: null },
  }),
  parseState: (state) => state,
  parseMove: (value) => ({ ...parseGameMove(value, ['nab']), keep: parseKeep(value, 2) }),
  legalMoves: () => [{ type: 'nab', keep: [true, false] }],
  // It forgets that `keep` can be missing.
  checkMove: (_, { keep }) => ({ seat: keep.indexOf(true), dice: 0, rule: 'nab.nab' }),
  apply: (state) => ({ ...state, actionCount: state.actionCount + 1 }),
});

const players = ['Ann', 'Bo', 'Cy'];

test('a crash in the rules is a refusal at the table, which plays on', () => {
  const table = createTable(defineKit({ game, view: () => ({ faces: [3, 4] }) }), { players });
  const crash = { code: 'bad-action', details: { cause: expect.stringMatching(/^TypeError/) } };
  expect(table.get().buttons).toMatchObject([{ refusal: crash }]);
  expect(table.play('nab')).toMatchObject(crash);
  table.toggle(0);
  expect(table.play('nab')).toBeNull();
  expect(table.mend(0, { type: 'nab' })).toMatchObject(crash);
});

test.each([
  [{ words: { en: { messages: {}, vocabulary: { verbs: { nba: 'grab' } } } } }, /mean "nab"/],
  [{ events: { stole: { from: 'player' } } }, /^events.stole.from must be .*"seat"/],
  [
    { options: { mean: { kind: 'boolean', default: false } } },
    /^options.mean.kind must be "choice"/,
  ],
])('defineKit refuses %j', (slip, message) => {
  expect(refusalOf(() => defineKit({ game, ...slip })).message).toMatch(message);
});

test('the seats of an event are told as names', () => {
  const kit = defineKit({
    game,
    events: { stole: { seat: 'seat', from: 'seat', seenBy: 'seats', points: 'number' } },
    words: {
      en: { messages: { events: { stole: '{{name}}, {{from}}, {{seenBy}}: {{points}}' } } },
    },
  });
  const event = { type: 'stole', rule: 'nab.nab', seat: 0, from: 2, seenBy: [1, 2], points: 1 };
  expect(createReferee({ kits: [kit] }).explain(event, { players })).toBe('Ann, Cy, Bo and Cy: 1');
});
