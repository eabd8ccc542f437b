// Each fault is planted in Pig, which is otherwise sound.
import { defineGame, defineKit, parseGameMove, checkTurn, refuseMove } from 'pubdice';
import { checkKit } from 'pubdice/testing';
import { expect, test } from 'vitest';
import { pigKit } from '../../docs/examples/pig/kit.js';
import { pig } from '../../docs/examples/pig/pig.js';
import { refusalOf } from '../support/values.js';

/** Pig's own rules, as `defineGame` takes them. */
const RULES = {
  id: 'pig',
  start: pig.start,
  parseState: pig.parseState,
  legalMoves: pig.legalMoves,
  parseMove: (value) => parseGameMove(value, ['roll', 'bank']),
  checkMove(state, move) {
    const seat = checkTurn(state, move, 'pig.roll', 'pig.win');
    if (move.type === 'bank' && !state.turnPoints) refuseMove('pig.bank', seat, 'Roll first.');
    return { seat, dice: move.type === 'roll' ? 1 : 0, rule: 'pig.roll' };
  },
  apply(state, _seat, move, faces, events) {
    const step = pig.step(state, { ...move, faces });
    events?.push(...step.events);
    return step.state;
  },
};

const withRules = (rules) => ({ ...pigKit, game: defineGame({ ...RULES, ...rules }) });
const withKit = (members) => ({ ...pigKit, ...members });

const withNext = (change) =>
  withRules({ apply: (state, ...rest) => change(RULES.apply(state, ...rest), state) });

const withEvents = (change) =>
  withRules({
    apply(state, seat, move, faces, events) {
      const told = [];
      const next = RULES.apply(state, seat, move, faces, told);
      events?.push(...told.flatMap(change));
      return next;
    },
  });

const withAdvice = (change) => {
  const advice = (state) => pigKit.advice(state).map(change);
  return withKit({ advice, hint: (state) => advice(state)[0] });
};
const withCarryOn = (carryOn) => withKit({ carryOn: defineKit({ game: pig, carryOn }).carryOn });

const english = pigKit.words.en;
const withMessages = (more) =>
  withKit({ words: { en: { ...english, messages: { ...english.messages, ...more } } } });

let calls = 0;

// prettier-ignore
const FAULTS = [
  ['seats fewer than it declares', /seats as many/, () => withKit({ players: { min: 2, max: 11, step: 1 } })],
  ['declares another default', /each default/, () => withKit({ options: { target: { ...pigKit.options.target, default: 50 } } })],
  ['takes more than it declares', /outside the declaration/, () => withKit({ options: { target: { ...pigKit.options.target, max: 500 } } })],
  ['has a preset that cannot start', /every preset/, () => withKit({ presets: { short: { target: 1 } } })],
  ['never ends', /played to its end/, () => withNext((next, state) => (next.result ? { ...state, turnPoints: 0 } : next))],
  ['leaves a player with no move', /no legal move/, () => withRules({ legalMoves: (state) => (state.turnPoints > 9 ? [] : pig.legalMoves(state)) })],
  ['does not count its actions', /actionCount is 0/, () => withNext((next) => ({ ...next, actionCount: 0 }))],
  ['leaves out the losers', /lists every seat/, () => withNext((next) => (next.result ? { ...next, result: { ...next.result, losers: [] } } : next))],
  ['changes its input', /change no input/, () => withNext((next, state) => Object.assign(state, { format: 1 }) && next)],
  ['rolls for itself', /agree/, () => withNext((next) => (next.turnPoints ? { ...next, turnPoints: next.turnPoints + (calls++ % 7) } : next))],
  ['keeps a Set in its state', /plain JSON/, () => withNext((next) => ({ ...next, seen: new Set() }))],
  ['freezes its states', /frozen/, () => withNext(Object.freeze)],
  ['does not tell what was thrown', /"thrown"/, () => withEvents((event) => ({ ...event, thrown: [] }))],
  ['does not tell the end', /last event/, () => withEvents((event) => (event.type === 'game-over' ? [] : event))],
  ['cites an unknown rule', /no such rule/, () => withEvents((event) => ({ ...event, rule: 'pig.oops' }))],
  ['lists a move twice', /listed twice/, () => withRules({ legalMoves: (state) => [...pig.legalMoves(state), ...pig.legalMoves(state)] })],
  ['accepts a move that it does not list', /legalMoves lacks/, () => withRules({ legalMoves: (state) => pig.legalMoves(state).slice(0, state.turnPoints > 3 ? 1 : 2) })],
  ['lets anyone move', /out of turn/, () => withRules({ parseMove: (value) => ({ type: RULES.parseMove(value).type }) })],
  ['trusts a move', /junk is refused/, () => withRules({ parseMove: (value) => RULES.parseMove({ type: 'roll', ...value }) })],
  ['trusts a stored state', /junk is refused/, () => withRules({ parseState: (value) => value })],
  ['loses a part of a stored state', /opens as it was/, () => withRules({ parseState: (value) => ({ ...pig.parseState(value), turnPoints: 0 }) })],
  ['needs a null that Firebase drops', /Firebase/, () => withRules({ parseState: (value) => pig.parseState(value?.players && !('result' in value) ? null : value) })],
  ['shows a score too few', /not by seat/, () => withKit({ view: (state) => ({ ...pigKit.view(state), counts: { scores: state.scores.slice(1) } }) })],
  ['forgets the scores when a player leaves', /scores\.\d is 0/, () => withCarryOn(({ rules }, { players }) => ({ ...rules, players }))],
  ['has no words for a count', /lack: "counts.scores"/, () => withMessages({ counts: {} })],
  ['has no words for a rule', /lack: "rules.roll.title"/, () => withMessages({ rules: {} })],
  ['has no words for an event', /lack: "events.lost"/, () => withMessages({ events: { banked: 'Banked.' } })],
  ['declares an event that is rare and has no words', /lack: "events.rare"/, () => withKit({ events: { ...pigKit.events, rare: {} } })],
  ['misspells a refusal', /lack: "refusals.bank"/, () => withMessages({ refusals: { bnak: 'Roll first.' } })],
  ['crashes on a move', /act threw TypeError.*\n +at checkMove .*\nIt was given .* and \{"type":"bank"/, () => withRules({ checkMove: (state, move) => (move.type === 'bank' ? move.keep.length : RULES.checkMove(state, move)) })],
  ['writes what it cannot read', /is written|is explained/, () => withKit({ notation: { ...pigKit.notation, write: () => [9] } })],
  ['has a bot that cheats', /hard bot has a move/, () => withKit({ bot: (level) => (level === 'hard' ? () => ({ type: 'bank' }) : pigKit.bot(level)) })],
  ['has a bot that goes by more than the JSON of a state', /Asked again/, () => withKit({ bot: (level) => (level === 'hard' ? (state) => pig.legalMoves(state).at(Object.isFrozen(state) ? 0 : -1) : pigKit.bot(level)) })],
  ['hints at an illegal move', /The hint has a move/, () => withKit({ hint: (state) => ({ ...pigKit.hint(state), move: { type: 'bank' } }) })],
  ['leaves a move out of its advice', /list of choices/, () => withKit({ advice: (state) => [pigKit.hint(state)] })],
  ['hints at another move than it advises', /The hint.* is /, () => withKit({ hint: (state) => pigKit.advice(state).at(-1) })],
  ['puts the best move last', /best is not first/, () => withAdvice((hint, at) => ({ ...hint, worth: { measure: 'chance', value: at / 2 } }))],
  ['gives a move two chances', /not that in its odds/, () => withAdvice((hint) => ({ ...hint, worth: { measure: 'chance', value: 1 }, odds: { win: Array(100).fill(0), margin: 0 } }))],
  ['has wrong odds', /odds agree with play/, () => withKit({ odds: (state) => ({ win: pigKit.odds(state).win.map((chance) => (state.result ? chance : 1 - chance)), margin: 0 }) })],
];

const faultOf = (kit, settings?) => {
  try {
    checkKit(kit, settings);
  } catch (error) {
    return error.message;
  }
  return 'No fault was found.';
};

test('the kit that the faults are planted in passes, as does one with nothing but a game', () => {
  checkKit(withRules({}), { games: 3 });
  checkKit(defineKit({ game: pig, players: pigKit.players, options: pigKit.options }), {
    games: 2,
  });
});

test.each(FAULTS)('a kit that %s fails', (_, demand, kit) => {
  expect(faultOf(kit(), { games: 3 })).toMatch(demand);
});

test("a game's own invariant is checked, and the seed that is given shows the fault again", () => {
  const invariants = ({ players }) => ({ 'at most five play': players.length <= 5 });
  const fault = faultOf(pigKit, { invariants, games: 50 });
  expect(fault).toMatch(/^pig fails the check that .*\nIt does not hold that at most five play/);
  const seed = Number(/seed: (\d+), games: 1/.exec(fault)[1]);
  expect(seed).toBeGreaterThan(0);
  expect(faultOf(pigKit, { invariants, seed, games: 1 })).toBe(fault);
});

test.each([{ game: 3 }, { games: 0 }, { seed: 'x' }])('the settings %j are refused', (settings) => {
  expect(refusalOf(() => checkKit(pigKit, settings)).code).toBe('bad-options');
});

test('a game in place of a kit is refused', () => {
  expect(refusalOf(() => checkKit(pig)).code).toBe('bad-options');
});
