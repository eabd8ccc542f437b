import { describe, expect, test } from 'vitest';
import { bunco } from '../../../src/games/bunco/bunco.js';
import { buncoKit } from '../../../src/games/bunco/kit.js';
import { outOfRange, wrongLength } from '../../support/refusals.js';
import { refusalOf } from '../../support/values.js';
import { play, playOn, playRound, playRounds, throwOf } from './support.js';

const seating = ({ state }) => state.tables.map(({ seats }) => seats);
const rulesOf = ({ events }) => events.map(({ type, rule }) => `${type} ${rule.slice(6)}`);

describe('a turn', () => {
  test('the players sit in fours, and chair 0 of the head table opens', () => {
    const table = { points: [0, 0], faces: [], extraTurns: 0 };
    expect(play({}).state).toMatchObject({
      game: 'bunco',
      turn: 0,
      set: 1,
      round: 1,
      tables: [
        { ...table, seats: [0, 1, 2, 3], turn: 0 },
        { ...table, seats: [4, 5, 6, 7], turn: 4 },
      ],
    });
    expect(bunco.legalMoves(play({}).state)).toEqual([{ type: 'roll' }]);
  });

  test.each([
    ['213', 'targets', 1],
    ['131', 'targets', 2],
    ['111', 'bunco', 21],
    ['444', 'triple', 5],
  ])('%s is %s for %i, and the thrower goes on', (faces, kind, points) => {
    const { state, events } = play({}, `4:223 5:122 5:${faces}`);
    const teamPoints = points + 1;
    expect(events).toEqual([
      {
        type: 'rolled',
        rule: 'bunco.turn',
        seat: 5,
        faces: throwOf(faces).faces,
        thrown: throwOf(faces).faces,
      },
      { type: 'scored', rule: 'bunco.scoring', seat: 5, kind, points, teamPoints },
    ]);
    expect(state.tables[1]).toMatchObject({ points: [0, teamPoints], turn: 5 });
    expect(state.buncos).toEqual([0, 0, 0, 0, 0, Number(kind === 'bunco'), 0, 0]);
  });

  test('a miss passes the dice, and partners add up', () => {
    const step = play({ players: 4 }, '123 223 234 113 233 123 456');
    expect(step.state.tables[0]).toMatchObject({ points: [3, 1], turn: 0 });
    expect(rulesOf(step)).toEqual(['rolled turn']);
  });

  test('the target is the number of the round', () => {
    const { state } = playOn(playRounds({}, '0').state, '221 111');
    expect(state.tables[0].points).toEqual([7, 0]);
  });

  test('under tripleEndsTurn a triple scores and passes the dice, but a bunco does not pass them', () => {
    const { state } = play({ tripleEndsTurn: true }, '4:111 4:222');
    expect(state.tables[1]).toMatchObject({ points: [26, 0], turn: 5 });
  });

  test('under wipeOut three 1s cost the points and the turn, but not in round 1', () => {
    const { state } = playRounds({ wipeOut: true }, '0!');
    const wiped = playOn(state, '333 134 234 111');
    expect(wiped.state.tables[0]).toMatchObject({ seats: [0, 2, 1, 3], points: [5, 0], turn: 1 });
    expect(wiped.events.slice(1)).toEqual([{ type: 'wiped-out', rule: 'bunco.scoring', seat: 2 }]);
    expect(wiped.state.buncos).toEqual([1, 0, 0, 0]);
  });

  test("the state's turn goes round the tables that are still playing", () => {
    const turnAfter = (script) => play({ players: 12 }, script).state.turn;
    expect(['223', '223 223', '223 223 123', '8:223'].map(turnAfter)).toEqual([4, 8, 1, 0]);
    expect(turnAfter('4:123 8:123 8:223 0:111 4:123')).toBe(4);
  });
});

describe('the bell', () => {
  test('rings at 21 at the head table, and not at 20 or elsewhere', () => {
    const before = play({}, '4:111 4:111 0:222 0:222 0:222 0:222');
    expect(before.state.tables.map(({ turn }) => turn)).toEqual([0, 4]);
    const { state, events } = playOn(before.state, '0:123');
    expect(state.tables.map(({ turn }) => turn)).toEqual([null, 4]);
    expect(events.slice(2)).toEqual([
      { type: 'bell', rule: 'bunco.bell' },
      {
        type: 'table-done',
        rule: 'bunco.bell',
        table: 0,
        winners: [0, 2],
        winnersPoints: 21,
        losersPoints: 0,
      },
    ]);
  });

  test('a thrower who has scored finishes the turn, and no other begins', () => {
    const rung = play({ players: 12 }, '4:123 4:223 5:123 8:123 8:223 0:111');
    expect(rulesOf(rung).slice(3)).toEqual(['table-done bell', 'table-done finish']);
    expect(rung.state.tables.map(({ turn }) => turn)).toEqual([null, 5, null]);
    expect(playOn(rung.state, '113 223').events.slice(0, 2)).toEqual([
      { type: 'rolled', rule: 'bunco.finish', seat: 5, faces: [2, 2, 3], thrown: [2, 2, 3] },
      {
        type: 'table-done',
        rule: 'bunco.finish',
        table: 1,
        winners: [5, 7],
        winnersPoints: 3,
        losersPoints: 1,
      },
    ]);
  });

  test('a table that is level after the last turn plays four more, from the next chair', () => {
    const level = play({}, '4:123 4:223 5:123 0:111 223');
    expect(level.events.slice(1)).toEqual([
      { type: 'tie-break', rule: 'bunco.ties', table: 1, seat: 6 },
    ]);
    const third = playOn(level.state, '6:123 6:223 7:223 4:223');
    expect(third.state.tables[1]).toMatchObject({ points: [2, 1], turn: 5, extraTurns: 1 });
    expect(rulesOf(playOn(third.state, '223')).slice(0, 2)).toEqual([
      'rolled ties',
      'table-done ties',
    ]);
    expect(playOn(third.state, '123 223').state.tables[1]).toMatchObject({
      turn: 6,
      extraTurns: 4,
    });
  });

  test('a table where nobody has thrown is level too', () => {
    expect(play({}, '111').state.tables[1]).toMatchObject({ turn: 4, extraTurns: 4 });
  });

  test.each([
    ['', '5:123', 'bunco.turn', { seat: 5, turn: 4 }, 'it is the turn of Player 5'],
    ['223', '12:123', 'bunco.turn', { seat: 12, turn: 4 }, 'it is the turn of Player 5'],
    ['111', '0:123', 'bunco.bell', { seat: 0, turn: 4 }, 'table 0 is done'],
    ['8:123 8:223 111', '9:123', 'bunco.finish', { seat: 9, turn: 4 }, 'table 2 is done'],
  ])('after %j, %s is out of turn', (script, text, rule, details, cause) => {
    const { refusal } = bunco.step(play({ players: 12 }, script).state, throwOf(text));
    const message = expect.stringContaining(cause);
    expect(refusal).toEqual({ code: 'out-of-turn', rule, details, message });
  });

  test.each([
    [play({}).state, '12', 'bad-faces', 'bunco.scoring'],
    [playRounds({}, '0 0 0 0 0 0').state, '0:123', 'game-over', 'bunco.win'],
    [{ ...play({}).state, game: 'aces' }, '123', 'bad-state', null],
  ])('a wrong throw is refused: %#', (state, text, code, rule) => {
    expect(bunco.step(state, throwOf(text)).refusal).toMatchObject({ code, rule });
  });
});

describe('between rounds', () => {
  const round = (options) => playRound(play({ players: 16, ...options }).state, [1, 4, 9, 12]);

  test('winners go up, and the losers at the head table to the bottom', () => {
    // prettier-ignore
    expect(seating(round({}))).toEqual([[1, 3, 4, 6], [5, 7, 9, 11], [8, 10, 12, 14], [0, 2, 13, 15]]);
    expect(round({}).state).toMatchObject({ round: 2, turn: 1, result: null });
    expect(round({}).state.wins).toEqual([0, 1, 0, 1, 1, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 0]);
  });

  test('on a ladder all losers go down one', () => {
    // prettier-ignore
    expect(seating(round({ movement: 'ladder' }))).toEqual([[1, 3, 4, 6], [0, 2, 9, 11], [5, 7, 12, 14], [8, 10, 13, 15]]);
  });

  test.each(['bottom', 'ladder'])('at a lone table the winners sit first: %s', (movement) => {
    expect(seating(playRounds({ movement }, '1'))).toEqual([[1, 3, 0, 2]]);
  });

  test('everyone is told their table, chair and partner', () => {
    const { events } = playRound(play({}).state, [1, 4]);
    const seated = (seat, table, chair, partner, rule) => ({
      type: 'seated',
      rule: `bunco.${rule}`,
      seat,
      table,
      chair,
      partner,
    });
    expect(events.slice(-9)).toEqual([
      seated(1, 0, 0, 4, 'partners'),
      seated(3, 0, 1, 6, 'partners'),
      seated(4, 0, 2, 1, 'move'),
      seated(6, 0, 3, 3, 'move'),
      seated(0, 1, 0, 5, 'move'),
      seated(2, 1, 1, 7, 'move'),
      seated(5, 1, 2, 0, 'partners'),
      seated(7, 1, 3, 2, 'partners'),
      { type: 'round-started', rule: 'bunco.rounds', set: 1, round: 2 },
    ]);
  });

  test('a second set starts again from round 1', () => {
    const { state } = playRounds({ sets: 2 }, '0 0 0 0 0 0');
    expect(state).toMatchObject({ set: 2, round: 1, result: null });
  });
});

describe('the end', () => {
  // While chair 0 wins, seat 0 keeps it, with seats 2 and 1 as partners by turns.
  test.each([
    ['most rounds', {}, '0 0 0 0 0 1!', [5, 2, 4, 1], [0]],
    ['most buncos, if agreed', { winner: 'buncos' }, '0 0 0 0 0 1!', [5, 2, 4, 1], [2]],
    ['most rounds, if buncos are level', { winner: 'buncos' }, '0 0 0 0 0 0', [6, 3, 3, 0], [0]],
    ['a shared win, and no ghost', { ghosts: [0] }, '0 0 0 0 0 0', [6, 3, 3, 0], [1, 2]],
    ['most buncos, if rounds are level', { ghosts: [2] }, '0! 1 0 0 0 0', [3, 0, 6, 3], [0]],
  ])('%s', (_, options, script, wins, winners) => {
    const { state, events } = playRounds(options, script);
    const result = { winners, losers: [0, 1, 2, 3].filter((seat) => !winners.includes(seat)) };
    expect(state).toMatchObject({ turn: null, round: 6, wins, result });
    expect(events.at(-1)).toEqual({ type: 'game-over', rule: 'bunco.win', ...result });
    expect(bunco.legalMoves(state)).toEqual([]);
  });
});

describe('the options', () => {
  test.each([
    [1, 'Add 3 ghosts'],
    [['A', 'B', 'C', 'D', 'E', 'F'], 'Add 2 ghosts'],
    [23, 'Add 1 ghost to'],
  ])('%j players are told how to fill the tables', (players, advice) => {
    const found = String(players.length ?? players);
    expect(refusalOf(() => bunco.start({ players }))).toEqual({
      code: 'bad-options',
      rule: 'bunco.tables',
      message: expect.stringContaining(advice),
      details: { reason: 'range', min: 4, max: 24, step: 4, field: 'players', found },
    });
  });

  test.each([
    [{ players: 25 }, outOfRange('bad-options', 'players', [4, 24], '25', 'bunco.tables')],
    [{ sets: 5 }, outOfRange('bad-options', 'sets', [1, 4], '5')],
    [
      { players: 4, ghosts: [0, 1, 2, 3] },
      wrongLength('bad-options', 'ghosts', [0, 3], 'Array(4)', 'bunco.ghosts'),
    ],
  ])('%j is refused', (options, refusal) => {
    expect(refusalOf(() => play(options))).toEqual(refusal);
  });

  test('one person can play with three ghosts', () => {
    expect(play({ players: 4, ghosts: [3, 1, 2] }).state.rules.ghosts).toEqual([1, 2, 3]);
  });
});

describe('the view', () => {
  test('has the score and the tables, and no prizes yet', () => {
    const { state } = playOn(playRound(play({}).state, [1, 4], true).state, '0:223');
    expect(buncoKit.view(state)).toMatchObject({
      faces: [2, 2, 3],
      kept: [false, false, false],
      counts: {
        wins: [0, 1, 0, 1, 1, 0, 1, 0],
        buncos: [0, 1, 0, 0, 0, 0, 0, 0],
        losses: [1, 0, 1, 0, 0, 1, 0, 1],
        table: [2, 1, 2, 1, 1, 2, 1, 2],
        points: [2, 0, 0, 0, 0, 2, 0, 0],
      },
      totals: { set: 1, round: 2 },
    });
    expect(buncoKit.view(play({}).state).faces).toEqual([]);
  });

  test.each(['wins', 'buncos'])('leads with %s if that decides', (winner) => {
    expect(Object.keys(buncoKit.view(play({ winner }).state).counts)[0]).toBe(winner);
  });

  test.each([
    [{}, { mostWins: [1, 0, 0, 0], mostBuncos: [1, 0, 0, 0], mostLosses: [0, 0, 0, 1] }],
    [
      { ghosts: [0, 3] },
      { mostWins: [0, 1, 1, 0], mostBuncos: [0, 0, 0, 0], mostLosses: [0, 1, 1, 0] },
    ],
  ])('gives the prizes under %j', (options, prizes) => {
    expect(buncoKit.view(playRounds(options, '0! 0 0 0 0 0').state).counts).toMatchObject(prizes);
  });
});
