import { describe, expect, test, vi } from 'vitest';
import { defineKit, kits, RuleError } from '../../src/index.js';
import { race } from '../support/race.js';
import { badStored, wrongChoice } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';

const opening = race.start({ players: 2 });
const over = race.reduce(race.start({ players: 2, goal: 2 }), { type: 'roll', faces: [1, 1] });
const plain = defineKit({ game: race });
const kitWith = (members) => defineKit({ game: race, ...members });
const ROLL = { type: 'roll' };
const PASS = { type: 'pass' };

describe('a kit of a game alone', () => {
  test('is frozen, seats 2 to 100, and has no options, rules, words or carryOn', () => {
    const any = expect.any(Function);
    expect(plain).toStrictEqual({
      game: race,
      players: { min: 2, max: 100, step: 1 },
      ...{ options: {}, presets: {}, rules: {}, words: {}, narrator: {}, notation: {} },
      ...{ view: any, bot: any, advice: any, hint: any, odds: any },
    });
    expect(Object.isFrozen(plain)).toBe(true);
  });

  test('has an empty view, and takes and hints the first legal move', () => {
    expect(plain.view(opening)).toEqual({
      faces: [],
      kept: [],
      aside: [],
      lastTurn: null,
      toBeat: null,
      groups: [],
      counts: {},
      totals: {},
    });
    for (const level of ['easy', 'normal', 'hard']) expect(plain.bot(level)(opening)).toEqual(ROLL);
    expect(plain.hint(opening)).toEqual({ move: ROLL, worth: null });
  });

  test('simulates its odds', () => {
    // With a goal of 3 only a double 1 falls short, so the second player wins 1/36 of 35/36.
    const { win, margin } = plain.odds(race.start({ players: 2, goal: 3 }));
    expect(Math.abs(win[1] - 35 / 36 ** 2)).toBeLessThan(margin);
    expect(margin).toBeLessThan(0.004);
  });
});

test('what is given is kept, and what only shapes a member is not', () => {
  const names = [
    'options',
    'presets',
    'rules',
    'events',
    'words',
    'narrator',
    'notation',
    'solver',
  ];
  const members = Object.fromEntries([...names, 'overlooked'].map((name) => [name, {}]));
  const kit = kitWith({
    ...members,
    players: { min: 4, max: 8 },
    simulation: {},
    exactOdds: vi.fn(),
  });
  for (const [name, member] of Object.entries(members)) expect(kit[name]).toBe(member);
  expect(kit.players).toEqual({ min: 4, max: 8, step: 1 });
  expect(Object.keys(kit).filter((name) => /simulation|exact/.test(name))).toEqual([]);
  expect(kitWith({ players: { min: 4, max: 8, step: 4 } }).players.step).toBe(4);
});

test.each([
  [undefined, 'options'],
  [{}, 'game'],
  [{ game: 'race' }, 'game'],
  ...['start', 'legalMoves', 'step'].map((name) => [
    { game: { ...race, [name]: 1 } },
    `game.${name}`,
  ]),
  [{ game: race, bots: {} }, 'bots'],
])('definition %# is refused', (definition, field) => {
  expect(refusalOf(() => defineKit(definition))).toMatchObject({
    code: 'bad-options',
    details: { field },
  });
});

// They are made at import, without the checks.
test.each(kits.map((kit) => [kit.game.id, kit]))('the kit of %s passes the checks', (_, kit) => {
  expect(defineKit(kit).words).toBe(kit.words);
});

test('a view is filled in, with no die kept unless it says so', () => {
  const whole = {
    faces: [2, 3],
    kept: [true, false],
    counts: { pips: [0, 0] },
    totals: { pot: 1 },
  };
  expect(kitWith({ view: () => whole }).view(opening)).toMatchObject(whole);
  expect(
    kitWith({ view: ({ pips }) => ({ faces: [2, 3], counts: { pips } }) }).view(over),
  ).toMatchObject({
    faces: [2, 3],
    kept: [false, false],
    counts: { pips: [2, 0] },
    totals: {},
  });
});

describe('bots and hints', () => {
  const bot = (level) => () => (level === 'hard' ? PASS : ROLL);

  test('each level gets its own bot, and the hard one gives the hints', () => {
    const kit = kitWith({ bot });
    expect([kit.bot('normal')(opening), kit.bot('hard')(opening)]).toEqual([ROLL, PASS]);
    expect(kit.hint(opening)).toEqual({ move: PASS, worth: null });
  });

  test("a kit's own hint gets the solution", () => {
    const hint = (state, solution) => ({ move: ROLL, worth: { state, solution } });
    expect(kitWith({ bot, hint }).hint(opening, 'solved').worth).toEqual({
      state: opening,
      solution: 'solved',
    });
  });

  test('an unknown level is refused', () => {
    expect(refusalOf(() => plain.bot('expert'))).toEqual(
      wrongChoice('bad-options', 'level', ['easy', 'normal', 'hard'], '"expert"'),
    );
  });
});

describe('odds', () => {
  test('are certain once the game is over, whatever the kit would say', () => {
    const never = () => expect.unreachable();
    expect(kitWith({ odds: never, exactOdds: never }).odds(over)).toEqual({
      win: [1, 0],
      margin: 0,
    });
  });

  test("are the kit's own, or else its exact ones, which both get the solution", () => {
    const exactOdds = (state, win) => (state === opening ? win : []);
    expect(kitWith({ exactOdds }).odds(opening, [0.7, 0.3])).toEqual({
      win: [0.7, 0.3],
      margin: 0,
    });
    const odds = (state, win) => ({ win, margin: state.turn + 0.1 });
    expect(kitWith({ exactOdds, odds }).odds(opening, [1, 0])).toEqual({
      win: [1, 0],
      margin: 0.1,
    });
  });

  test('are simulated where there are no exact ones, by the bot and within the actions given', () => {
    const oddsWith = (simulation) => {
      const played = [];
      const bot = (level) => () => (played.push(level), ROLL);
      const { margin } = kitWith({ exactOdds: () => null, bot, simulation }).odds(opening);
      return { levels: [...new Set(played)], actions: played.length, exact: margin === 0 };
    };
    expect(oddsWith({ actions: 50 })).toEqual({ levels: ['normal'], actions: 50, exact: false });
    expect(oddsWith({ actions: 70, level: 'easy' })).toMatchObject({
      levels: ['easy'],
      actions: 70,
    });
  });
});

describe('carryOn', () => {
  const three = { ...opening, players: ['Kari', 'Ola', 'Per'] };
  const kit = kitWith({ carryOn: ({ rules }, { players }) => ({ players, ...rules }) });

  test('gives the options of those who stay, who by default are all', () => {
    expect(kit.carryOn(three, { without: [1] })).toEqual({ players: ['Kari', 'Per'], goal: 20 });
    expect(kit.carryOn(opening)).toEqual({ players: opening.players, goal: 20 });
  });

  test('refuses too few players, and options that the game would refuse', () => {
    expect(refusalOf(() => kit.carryOn(opening, { without: [0] })).rule).toBe('table.leaving');
    expect(() => kit.carryOn(three)).toThrow(RuleError);
  });
});

describe.each([
  ['view', false, (kit, state) => kit.view(state)],
  ['odds', false, (kit, state) => kit.odds(state)],
  ['a bot', true, (kit, state) => kit.bot('easy')(state)],
  ['hint', true, (kit, state) => kit.hint(state)],
  ['carryOn', true, (kit, state) => kit.carryOn(state)],
])('%s', (_, needsPlay, call) => {
  const kit = kitWith({ carryOn: () => ({ players: 2 }) });

  test("refuses another game's state", () => {
    expect(refusalOf(() => call(kit, { ...opening, game: 'aces' }))).toEqual(
      badStored('state', 'game', 'game must be "race", not "aces".'),
    );
  });

  if (!needsPlay) return;
  test('refuses a game that is over', () => {
    expect(refusalOf(() => call(kit, over))).toEqual({
      code: 'game-over',
      rule: null,
      message: 'The game is over. Start a new one.',
      details: {},
    });
  });
});
