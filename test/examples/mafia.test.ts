import { playGame, replay, RuleError, scriptedDice, seededDice } from 'dicecup';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mafia } from '../../docs/examples/mafia/mafia.js';

const roll = (...faces) => ({ type: 'roll', faces });
const stored = (value) => JSON.parse(JSON.stringify(value));
const opening = mafia.start({ players: 3 });

function codeOf(run) {
  try {
    run();
    return null;
  } catch (error) {
    expect(error).toBeInstanceOf(RuleError);
    return error.refusal.code;
  }
}

describe('Mafia Dice', () => {
  it('takes 1s out of the game and passes 6s on, round the table', () => {
    const first = mafia.reduce(opening, roll(1, 6, 6, 2, 5));
    expect(first).toMatchObject({ dice: [2, 7, 5], turn: 1 });
    const third = [roll(2, 2, 3, 3, 4, 4, 5), roll(6, 1, 1, 4, 4)].reduce(mafia.reduce, first);
    expect(third).toMatchObject({ dice: [3, 7, 2], turn: 0, result: null });
  });

  it('is won by the first player with no dice', () => {
    const dice = scriptedDice([2, 3, 4, 5, 5, /**/ 1, 1, 6, 6, 6]);
    const { state, record } = playGame(mafia, { players: 3 }, { dice });
    const result = { winners: [1], losers: [0, 2] };
    expect(state).toMatchObject({ dice: [5, 0, 8], turn: null, result });
    expect(mafia.legalMoves(state)).toEqual([]);
    expect(replay(mafia, record).steps[1].events).toEqual([
      { type: 'rolled', rule: 'mafia.throw', seat: 1, faces: [1, 1, 6, 6, 6] },
      { type: 'game-over', rule: 'mafia.win', ...result },
    ]);
  });

  it('replays any game from its stored record, and opens every state on the way', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 8 }), fc.nat(), (players, seed) => {
        const { state, record } = playGame(mafia, { players }, { dice: seededDice(seed) });
        expect(state.result.winners).toHaveLength(1);
        expect(replay(mafia, stored(record))).toMatchObject({ state, refused: null });
        let now = mafia.start({ players });
        for (const action of record.actions) {
          now = mafia.reduce(now, action);
          expect(mafia.parseState(stored(now))).toEqual(now);
        }
      }),
    );
  });

  it.each([
    [[{ type: 'stand' }], 'bad-action', null],
    [[{ ...roll(1, 2, 3, 4, 5), seat: 1 }], 'out-of-turn', 'mafia.turn'],
    [[roll(1, 2, 3)], 'bad-faces', 'mafia.throw'],
    [[roll(1, 1, 1, 1, 1), roll(1, 2, 3, 4, 5)], 'game-over', 'mafia.win'],
  ])('stops a replay at the last of %j', (actions, code, rule) => {
    const record = { game: 'mafia', format: 1, options: { players: 3 }, actions };
    const { refused } = replay(mafia, record);
    expect(refused).toMatchObject({ index: actions.length - 1, refusal: { code, rule } });
  });

  it.each([
    undefined,
    null,
    {},
    { players: 3, stakes: 5 },
    { players: 1 },
    { players: ['Per', 'per'] },
  ])('refuses the options %j', (options) => {
    expect(codeOf(() => mafia.start(options))).toBe('bad-options');
  });

  it.each([
    { game: 'aces' },
    { format: 2 },
    { players: 3 },
    { actionCount: -1 },
    { dice: [5, 5] },
    { dice: [5, 5, '5'] },
    { dice: [0, 0, 5] },
    { dice: [5, 5, 6] },
  ])('refuses a state with %j', (damage) => {
    expect(codeOf(() => mafia.parseState({ ...opening, ...damage }))).toBe('bad-state');
  });

  it('refuses any other value as a state', () => {
    fc.assert(
      fc.property(fc.anything(), (value) => codeOf(() => mafia.parseState(value)) === 'bad-state'),
    );
  });
});
