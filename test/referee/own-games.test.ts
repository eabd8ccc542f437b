// What the referee does for a user's own game that no built-in game asks of it.
import { describe, expect, test } from 'vitest';
import {
  createReferee,
  defineGame,
  defineKit,
  parseGameMove,
  recordOf,
  RuleError,
} from '../../src/index.js';
import { RACE, race } from '../support/race.js';
import { refusalOf } from '../support/values.js';
import { unfold } from './support.js';

const players = ['A', 'B'];
const opening = race.start({ players });
const refereeOf = (parts = {}) => createReferee({ kits: [defineKit({ game: race, ...parts })] });
const inEnglish = (messages: object, parts = {}) =>
  refereeOf({ ...parts, words: { en: { messages } } });
const jotted = (play: string) => unfold(`Game: race⏎Players: A, B⏎${play}`);

describe('words', () => {
  test('for a move are the game’s own, and a hint needs none for its worth', () => {
    const own = refereeOf({ narrator: { move: (_, { type }) => `just ${type}` } });
    const hint = { move: { type: 'pass' }, worth: { measure: 'win', value: 1 } };
    expect(own.explainHint(opening, hint)).toBe('Best: just pass.');
  });

  test('label what the view does not show at the start, and need not explain an option', () => {
    const options = { goal: { kind: 'integer', default: 20, min: 1, max: 99 } };
    expect(inEnglish({ counts: { laps: 'Laps' } }, { options }).describe('race')).toMatchObject({
      counts: { laps: 'Laps' },
      options: { goal: { label: 'goal', help: '' } },
    });
  });

  test('for a rule stand under any options, if the game has no others', () => {
    const own = inEnglish(
      { rules: { goal: { title: 'Goal', text: 'Get there.' } } },
      { rules: { 'race.goal': { basis: 'written' } } },
    );
    expect(own.rulebook('race', { rules: { goal: 5 } })[0].text).toBe('Get there.');
  });

  test('for a turn are not asked for once the game is over', () => {
    const over = race.reduce(race.start({ players, goal: 2 }), { type: 'roll', faces: [1, 1] });
    const own = refereeOf({ narrator: { turn: () => 'Two dice.' } });
    expect([own.status(opening), own.status(over)]).toEqual([
      'A is to play. Two dice.',
      'A wins the game.',
    ]);
  });

  test('for an event name no player unless its seat is a number', () => {
    expect(refereeOf().explain({ type: 'lap', rule: 'race.goal', seat: null })).toBe('lap.');
    expect(refusalOf(() => refereeOf().explain({ type: 5, rule: 'race.goal' })).code).toBe(
      'bad-options',
    );
  });

  test('for its verbs are offered if it has no examples', () => {
    const own = refereeOf({
      words: {
        en: { messages: {}, vocabulary: { verbs: { roll: 'chuck', keep: 'bag', pass: 'sit' } } },
      },
    });
    expect(refusalOf(() => own.readMove(opening, 'dance')).message).toBe(
      '“dance” is not a move. Try “chuck” or “sit”.',
    );
  });

  test('that begin with faces or symbols are not offered to one who types a move', () => {
    const own = inEnglish({ examples: { 1: '6 6 ok', 2: 'L C', 3: 'pass' } });
    expect(refusalOf(() => own.readMove(opening, 'dance')).message).toBe(
      '“dance” is not a move. Try “roll” or “pass”.',
    );
  });
});

test('its notes are told what the text sets, where, and what other options would give', () => {
  const accounts = [];
  const notes = (account) => (accounts.push(account), []);
  const options = { goal: { kind: 'integer', default: 20, min: 1, max: 99 } };
  const own = refereeOf({ narrator: { notes }, options, presets: { sprint: { goal: 5 } } });
  own.judge(unfold('race⏎Game: RACE⏎Players: A, B⏎Rules: sprint⏎goal 9'));
  const [{ settings, line, under }] = accounts;
  expect(settings).toMatchObject({
    rules: { line: 4, text: 'sprint' },
    goal: { line: 5, text: 'goal 9' },
  });
  expect([line, under({ goal: 3 })]).toMatchObject([
    null,
    { line: null, state: { rules: { goal: 3 } } },
  ]);
});

test('with one die to a throw, each face is a throw', () => {
  const game = defineGame({ ...RACE, checkMove: () => ({ seat: 0, dice: 1, rule: 'race.throw' }) });
  const own = refereeOf({ game, notation: { throwSize: 1 } });
  const { actions } = own.parseNotation(jotted('A: 465'));
  expect(actions.map(({ faces }) => faces)).toEqual([[4], [6], [5]]);
});

test('a throw that the game reads itself keeps its faces', () => {
  const own = refereeOf({ notation: { read: (_, { verb }) => ({ type: verb }) } });
  expect(own.parseNotation(jotted('A: 4 6⏎B: pass 1')).actions).toEqual([
    { type: 'roll', seat: 0, faces: [4, 6] },
    { type: 'pass', seat: 1 },
  ]);
});

test('a move has numbers only if they are written, and are no throw', () => {
  const parseMove = (move) => ({
    ...parseGameMove(move, ['roll', 'pass']),
    ...(move.numbers && { numbers: move.numbers }),
  });
  const own = refereeOf({ game: defineGame({ ...RACE, parseMove }) });
  expect(own.parseNotation(jotted('A: 4 6⏎B: pass⏎A: pass 3')).actions).toEqual([
    { type: 'roll', seat: 0, faces: [4, 6] },
    { type: 'pass', seat: 1 },
    { type: 'pass', seat: 0, numbers: [3] },
  ]);
});

test('dice can be kept for a move of the game’s own, where no throw keeps any', () => {
  const keeps = [
    [true, false],
    [false, true],
  ];
  const game = defineGame({
    ...RACE,
    legalMoves: () => [{ type: 'roll' }, ...keeps.map((keep) => ({ type: 'nab', keep }))],
    parseMove(value) {
      const move = parseGameMove(value, ['roll', 'nab']);
      return move.type === 'nab' && value.keep ? { ...move, keep: value.keep } : move;
    },
    apply: (state, _, __, faces) => ({ ...state, actionCount: state.actionCount + 1, faces }),
  });
  const view = ({ faces = [] }) => ({ faces, kept: faces.map(() => false) });
  expect(refereeOf({ game, view }).parseNotation(jotted('A: 6 3⏎A: keep 3, nab')).actions).toEqual([
    { type: 'roll', seat: 0, faces: [6, 3] },
    { type: 'nab', seat: 0, keep: [false, true] },
  ]);
});

describe('a refusal that cites no rule', () => {
  const refusing = (code: string, details: object) => {
    const checkMove = () => {
      throw new RuleError({ code, rule: null, message: 'No.', details });
    };
    return refereeOf({ game: defineGame({ ...RACE, checkMove }) });
  };

  test.each([
    ['game-over', {}, 'broken'],
    ['out-of-turn', { seat: 1, turn: 0 }, 'broken'],
    ['illegal-move', { seat: 0, reason: 'no' }, 'broken'],
    ['bad-notation', { reason: 'not-on-table', text: '6', hint: '1' }, 'broken'],
    ['bad-faces', { reason: 'length', field: 'faces', min: 2, max: 2, length: 3 }, 'broken'],
    ['bad-faces', { reason: 'length', field: 'faces', min: 2, max: 2 }, 'unreadable'],
    ['bad-faces', { reason: 'range', field: 'face', min: 1, max: 6, length: 3 }, 'unreadable'],
    ['bad-state', { field: 'turn', reason: 'not-on-table' }, 'unreadable'],
  ])('as %s with %j, makes the game %s', (code, details, outcome) => {
    expect(refusing(code, details).judge(jotted('A: 4 6')).outcome).toBe(outcome);
  });
});

test('a rule with no words is neither cited nor quoted', () => {
  const { text } = refereeOf({ overlooked: () => 'race.laps' }).judge(jotted('A: 4 6⏎A: 4 6'));
  expect(text).toBe('Line 4: A must wait: B is to play. The move does not count. B is to play.');
});

describe('an error in a kit', () => {
  const own = refereeOf({ notation: { read: () => null.boom } });

  test('is told by the judge, at no line', () => {
    const { text, refused } = own.judge(jotted('A: 4 6'));
    expect(text).toMatch(/^The game's own code failed with TypeError/);
    expect(refused.refusal.message).not.toMatch(/^Line/);
  });

  test('is thrown as it is by those that may throw', () => {
    expect(() => own.readMove(opening, 'pass')).toThrow(/boom/);
    expect(() => own.parseNotation(jotted('A: 4 6'))).toThrow(/boom/);
  });
});

test('a record has no notes, though the game has no words for any', () => {
  expect(refereeOf().judge(recordOf(race, { players }, [])).notes).toEqual([]);
});

test('an option with no key goes by its label, and a choice of two words needs no name', () => {
  const options = { pace: { kind: 'choice', default: 'slow', choices: ['slow', 'fast', true] } };
  const game = defineGame({
    ...RACE,
    start: ({ players, pace }) => ({ ...RACE.start({ players }), rules: { pace } }),
  });
  const pace = { label: 'Speed', help: '', choices: { fast: 'flat out' } };
  const own = inEnglish({ options: { pace } }, { game, options });
  const paceIn = (setting: string) => {
    const { outcome, state } = own.judge(jotted(setting));
    return outcome === 'legal' ? state.rules.pace : outcome;
  };
  expect(['Speed: flat out', 'flat out', 'fast', 'Speed: odd'].map(paceIn)).toEqual([
    'fast',
    'fast',
    'unsure',
    'unsure',
  ]);
  expect(refereeOf({ options }).describe('race').options.pace.choices).toEqual({
    slow: 'slow',
    fast: 'fast',
    true: 'yes',
  });
});

test('numbers after a move that takes none are passed over', () => {
  const { outcome, passedOver } = refereeOf().judge(jotted('A: 4 6⏎B: pass 3'));
  expect([outcome, passedOver]).toMatchObject(['unsure', [{ line: 4, text: 'pass 3' }]]);
});

test('a choice of yes or no may have words of its own for no', () => {
  const options = { fast: { kind: 'choice', default: true, choices: [true, false] } };
  const start = ({ players, fast }) => ({ ...RACE.start({ players }), rules: { fast } });
  const fast = { label: 'Fast', help: '', choices: { false: 'at a crawl' } };
  const own = inEnglish({ options: { fast } }, { game: defineGame({ ...RACE, start }), options });
  const rulesIn = (setting: string) => own.judge(jotted(setting)).state.rules;
  expect(['at a crawl', 'not at a crawl'].map(rulesIn)).toEqual([{ fast: false }, { fast: true }]);
});
