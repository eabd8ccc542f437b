import { createHash, createHmac } from 'node:crypto';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import {
  aces,
  fairDice,
  horse,
  newSecret,
  recordOf,
  RuleError,
  verifyDice,
} from '../../src/index.js';
import { badStored, outOfRange, wrongType } from '../support/refusals.js';
import { refusalOf } from '../support/values.js';
import { chiSquared, CRITICAL } from './fairness.js';

const sha256 = (text) => createHash('sha256').update(text).digest('hex');

/** The faces of an action's first blocks, by node:crypto. */
function due({ secret, seeds }, actionCount, blocks = 8) {
  const block = (k) => createHmac('sha256', secret).update(JSON.stringify([seeds, actionCount, k]));
  const bytes = Buffer.concat(Array.from({ length: blocks }, (_, k) => block(k).digest()));
  return [...bytes].filter((byte) => byte <= 251).map((byte) => 1 + (byte % 6));
}

const secret = '0123456789abcdef'.repeat(4);
const proof = { secret, commitment: sha256(secret), seeds: ['Kåre 🎲', ''] };

async function rejection(promise) {
  const error = await promise.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(RuleError);
  return error.refusal;
}

async function fairRecord(game, options) {
  const actions = [];
  for (let state = game.start(options); state.turn !== null;) {
    const move = game.legalMoves(state).at(state.actionCount % 2 ? -1 : 0);
    actions.push(game.act(state, move, await fairDice(proof, state.actionCount)));
    state = game.reduce(state, actions.at(-1));
  }
  return recordOf(game, options, actions);
}

afterEach(() => vi.unstubAllGlobals());

describe('newSecret', () => {
  test('gives a new secret each time, with its SHA-256', async () => {
    const [one, other] = [await newSecret(), await newSecret()];
    expect(one).toEqual({ secret: one.secret, commitment: sha256(one.secret) });
    expect(one.secret).toMatch(/^[0-9a-f]{64}$/);
    expect(other.secret).not.toBe(one.secret);
  });

  test('writes each of 32 random bytes as two digits', async () => {
    const bytes = Buffer.from(Array.from({ length: 32 }, (_, at) => at * 8));
    vi.stubGlobal('crypto', { subtle: crypto.subtle, getRandomValues: (into) => into.set(bytes) });
    expect((await newSecret()).secret).toBe(bytes.toString('hex'));
  });
});

describe('fairDice', () => {
  test('agrees with node:crypto for any seeds, however the draws are split', async () => {
    const setups = fc.record({
      secret: fc.string().map(sha256),
      seeds: fc.array(fc.oneof(fc.string({ unit: 'binary' }), fc.constant('\ud800"\\'))),
    });
    await fc.assert(
      fc.asyncProperty(setups, fc.maxSafeNat(), fc.nat(100), async (setup, actionCount, first) => {
        const dice = await fairDice(setup, actionCount);
        const faces = [...dice.roll(first), ...dice.roll(100 - first)];
        expect(faces).toEqual(due(setup, actionCount).slice(0, 100));
      }),
    );
  });

  test('holds as many dice as are asked for, and favours no face', async () => {
    const faces = (await fairDice(proof, 3, 6000)).roll(6000);
    expect(faces).toEqual(due(proof, 3, 200).slice(0, 6000));
    expect(chiSquared(faces)).toBeLessThan(CRITICAL[6]);
  });

  test('says so when it runs out', async () => {
    const dice = await fairDice(proof, 0);
    const left = due(proof, 0, 4).length;
    expect(refusalOf(() => dice.roll(200))).toMatchObject({
      code: 'dice-exhausted',
      message: `The fair dice have run out: 200 wanted, ${left} left. Take new ones for each action, or ask for a higher count.`,
    });
  });

  test('goes by the seeds as they were at the call', async () => {
    const seeds = [...proof.seeds];
    const dice = fairDice({ secret, seeds }, 0);
    seeds.push('late');
    expect((await dice).roll(50)).toEqual(due(proof, 0).slice(0, 50));
  });

  const badSecret = (found) =>
    wrongType('bad-options', 'secret', '64 lower-case hex digits', found);
  const noSeeds = wrongType('bad-options', 'seeds', 'a list of texts', 'undefined');

  test.each([
    [[null, 0], wrongType('bad-options', 'setup', 'an object', 'null')],
    [[{ seeds: [] }, 0], badSecret('undefined')],
    [[{ secret: `${secret}\n`, seeds: [] }, 0], badSecret('other text of length 65')],
    [[{ secret: ` ${secret}`, seeds: [] }, 0], badSecret('other text of length 65')],
    [[{ secret: secret.toUpperCase(), seeds: [] }, 0], badSecret('other text of length 64')],
    [[secret, 0], noSeeds],
    [[{ secret }, 0], noSeeds],
    [[{ secret, seeds: ['a', 7] }, 0], wrongType('bad-options', 'seed', 'text', '7')],
    [[{ secret, seeds: Array(1) }, 0], wrongType('bad-options', 'seed', 'text', 'undefined')],
    [[proof], outOfRange('bad-options', 'actionCount', [0, 2 ** 53 - 1], 'undefined')],
    [[proof, '1'], outOfRange('bad-options', 'actionCount', [0, 2 ** 53 - 1], '"1"')],
    [[proof, 0, -1], outOfRange('bad-options', 'count', [0, 1e6], '-1')],
  ])('refuses %j, and never quotes the secret', async (given, refusal) => {
    expect(await rejection(fairDice(...given))).toEqual(refusal);
  });
});

describe('verifyDice', async () => {
  const record = await fairRecord(horse, { players: 2 });
  const withActions = (...actions) => ({ ...record, actions });

  test('passes a fair game, and gives its last state and its number of throws', async () => {
    const state = record.actions.reduce(horse.reduce, horse.start({ players: 2 }));
    const throws = record.actions.filter(({ type }) => type === 'roll').length;
    expect(await verifyDice(horse, record, proof)).toEqual({ ok: true, state, throws });
  });

  test('passes a game that was cut short, with a state that shows it', async () => {
    const check = await verifyDice(horse, withActions(record.actions[0]), proof);
    expect(check).toMatchObject({ ok: true, throws: 1, state: { result: null } });
  });

  test('checks the largest throw to its last die', async () => {
    const large = await fairRecord(aces, { players: 3, startingDice: [78, 1, 1] });
    const [first] = large.actions;
    const faces = first.faces.with(77, (first.faces[77] % 6) + 1);
    const forged = { ...large, actions: [{ ...first, faces }] };
    expect((await verifyDice(aces, large, proof)).ok).toBe(true);
    expect(await verifyDice(aces, forged, proof)).toEqual({ ok: false, reason: 'faces', index: 0 });
  });

  test.each([
    ['no faces', { faces: undefined }],
    ['an empty list of faces', { faces: [] }],
    ['faces as text', { faces: '6' }],
    ['true faces, but too many', { faces: due(proof, 0).slice(0, 2) }],
    ['true faces, out of turn', { seat: 1 }],
  ])('fails an action with %s', async (_, change) => {
    const forged = withActions({ ...record.actions[0], ...change });
    expect(await verifyDice(horse, forged, proof)).toMatchObject({
      ok: false,
      reason: 'illegal',
      index: 0,
      refusal: { code: expect.any(String) },
    });
  });

  test('names the action in which one die was changed', async () => {
    const throws = [...record.actions.entries()].filter(([, { faces }]) => faces);
    expect(throws.length).toBeLessThan(record.actions.length);
    for (const [index, action] of throws) {
      const die = index % action.faces.length;
      const faces = action.faces.with(die, (action.faces[die] % 6) + 1);
      const forged = withActions(...record.actions.with(index, { ...action, faces }));
      expect(await verifyDice(horse, forged, proof)).toEqual({ ok: false, reason: 'faces', index });
    }
  });

  test('fails other seeds, and a secret that was not committed to', async () => {
    const swapped = { ...proof, seeds: proof.seeds.toReversed() };
    expect(await verifyDice(horse, record, swapped)).toEqual({
      ok: false,
      reason: 'faces',
      index: 0,
    });
    expect(await verifyDice(horse, record, { ...proof, commitment: sha256('another') })).toEqual({
      ok: false,
      reason: 'commitment',
    });
  });

  test.each([[[]], [undefined]])('fails a record whose actions are %j', async (actions) => {
    const check = await verifyDice(horse, { ...record, actions }, proof);
    expect(check).toEqual({ ok: false, reason: 'no-throws' });
  });

  test.each([
    ['record', 'record must be an object, not "{}".', '{}'],
    ['options', 'options must be an object, not undefined.', horse.start({ players: 2 })],
    ['game', 'game must be "horse", not "aces".', { ...record, game: 'aces' }],
    ['actions', 'actions must be a list, not null.', { ...record, actions: null }],
  ])('refuses a record with a bad %s', async (field, cause, value) => {
    expect(await rejection(verifyDice(horse, value, proof))).toEqual(
      badStored('record', field, cause),
    );
  });

  test.each([
    ['proof', undefined],
    ['commitment', { ...proof, commitment: proof.commitment.slice(1) }],
    ['secret', { ...proof, secret: undefined }],
  ])('refuses a malformed %s, and blames no host for it', async (field, value) => {
    const refusal = await rejection(verifyDice(horse, record, value));
    expect(refusal).toMatchObject({ code: 'bad-options', details: { field } });
  });
});

test.each([undefined, null, {}, { getRandomValues: () => undefined }])(
  'a platform whose crypto is %o cannot have fair dice',
  async (crypto) => {
    vi.stubGlobal('crypto', crypto);
    const record = recordOf(horse, { players: 2 }, []);
    for (const call of [
      newSecret,
      () => fairDice(proof, 0),
      () => verifyDice(horse, record, proof),
    ]) {
      expect(await rejection(call())).toMatchObject({
        code: 'unsupported',
        message: expect.stringMatching(/no Web Crypto.*needs? crypto\./),
        details: { feature: 'crypto' },
      });
    }
  },
);
