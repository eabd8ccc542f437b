import { describe, expect, test } from 'vitest';
import {
  horse,
  kits,
  playGame,
  referee,
  replay,
  scriptedDice,
  seededDice,
} from '../../src/index.js';
import { refusalOf } from '../support/values.js';

const hold = [true, true, false, false, false];
const options = { players: 2, first: 0 };
const first = { type: 'roll', faces: [5, 5, 1, 2, 3] } as const;
const thrown = horse.reduce(horse.start(options), first);

describe('a list in a field that the move does not have', () => {
  test('is refused before a die is drawn', () => {
    const dice = scriptedDice([1, 2, 3, 4, 5]);
    expect(refusalOf(() => horse.act(thrown, { type: 'roll', hold }, dice))).toMatchObject({
      code: 'bad-action',
      details: { reason: 'stray-list', field: 'hold' },
    });
    expect(dice.roll(5)).toEqual([1, 2, 3, 4, 5]);
  });

  test.each(kits.map((kit) => [kit.game.id, kit]))('is refused by each method of %s', (_, kit) => {
    const { game } = kit;
    const state = game.start({ players: kit.players.min });
    const action = { ...game.act(state, game.legalMoves(state)[0], seededDice(1)), hold };
    const refusals = [
      refusalOf(() => game.parseMove(action)),
      refusalOf(() => game.diceToRoll(state, action)),
      refusalOf(() => game.act(state, action, seededDice(1))),
      refusalOf(() => game.reduce(state, action)),
      game.step(state, action).refusal,
    ];
    expect(refusals.map(({ details }) => details.field)).toEqual(Array(5).fill('hold'));
  });

  test('is dropped if it is empty, as any other unknown field is', () => {
    const move = { type: 'roll', hold: [], note: 'hi', faces: [6, 6, 6, 6, 6] };
    expect(horse.parseMove(move)).toEqual({ type: 'roll' });
  });

  test.each(kits.map((kit) => [kit.game.id, kit]))('is dropped from a record of %s', (_, kit) => {
    const settings = { dice: seededDice(2), bot: kit.bot('easy'), maxActions: 30 };
    const { record, state } = playGame(kit.game, { players: kit.players.min }, settings);
    const actions = record.actions.map((action) => ({ ...action, tags: ['a'], seen: [0, 1] }));
    const stored = { ...record, actions };
    expect(replay(kit.game, stored)).toMatchObject({ state, refused: null });
    expect(referee.formatNotation(stored)).toBe(referee.formatNotation(record));
  });

  test('cannot pass for a keep in a record, as the faces then do not fit', () => {
    const actions = [first, { type: 'roll', hold, faces: [5, 4, 4] }];
    const { refused } = replay(horse, { game: 'horse', format: 1, options, actions });
    expect([refused?.index, refused?.refusal.code]).toEqual([1, 'bad-faces']);
  });
});
