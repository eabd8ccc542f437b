import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import { kits, referee, replay } from 'pubdice';
import { Player } from '../client.js';
import { Witness } from '../witness.js';
import { startCluster } from './cluster.js';
import {
  assertWhole,
  begun,
  BY_HAND,
  kitOf,
  PAIR,
  Party,
  ROLL,
  storedActions,
  until,
} from './party.js';

const [aces, horse, bunco] = ['aces', 'horse', 'bunco'].map(kitOf);
const TURN_MS = 5000;

let cluster;
before(async () => (cluster = await startCluster()));
after(() => cluster.stop());

async function open(t, ...table) {
  const party = await Party.open(cluster, ...table);
  t.after(() => party.stop());
  return party;
}

const serverOf = (room) =>
  cluster.servers.find(({ url }) => room.connection.url.includes(`${url}/`));

describe('whole games through two servers', { concurrency: true }, () => {
  for (const kit of kits) {
    test(kit.game.id, async (t) => {
      const party = (await open(t, kit, { players: Math.max(kit.players.min, 2) })).seatAll();
      await assertWhole(party);
      for (const { answer } of party.sent) assert.deepEqual(await answer, { ok: true });
    });
  }
});

test('each player hears of a move in their own language', async (t) => {
  const party = await open(t, horse, PAIR);
  const languages = ['en-GB', 'nb-NO'];
  const guests = languages.map((language, seat) => party.seat(seat, { ...BY_HAND, language }));
  await party.reach(begun);
  await guests[0].player.play(ROLL);
  await party.reach(({ state }) => state.actionCount === 1);
  const [english, norwegian] = guests.map(({ updates }) => updates.at(-1));
  assert.match(english.events[0].text, /^Kari /);
  assert.notEqual(norwegian.events[0].text, english.events[0].text);
  assert.equal(norwegian.status, referee.status(norwegian.state, { language: 'nb' }));
});

test('two tables of Bunco throw at the same moment', async (t) => {
  const party = (await open(t, bunco, { players: 8 })).seatAll(BY_HAND);
  await party.reach(begun);
  const answers = await Promise.all([4, 0].map((seat) => party.guests[seat].player.play(ROLL)));
  assert.deepEqual(answers, [{ ok: true }, { ok: true }]);
  assert.deepEqual((await storedActions(party)).map(({ seat }) => seat).sort(), [0, 4]);
});

test('illegal, repeated and malformed messages are refused, and the game goes on', async (t) => {
  const party = await open(t, horse, PAIR);
  const kari = await party.seat(0, BY_HAND).player.room;
  const codeOf = async (room, ...request) => (await room.request(...request)).code;
  const { commitment } = await party.reach(({ seeds }) => seeds[0] !== null);
  assert.equal(await codeOf(kari, 'move', { seen: 1, move: ROLL }), 'seeding');
  const ola = await party.seat(1, BY_HAND).player.room;
  const { version } = await party.reach(begun);

  const first = { seen: version, move: { ...ROLL, faces: [7, 7, 7, 7, 7] } };
  assert.deepEqual(await kari.request('move', first), { ok: true });
  const seen = version + 1;
  for (const [code, room, type, message] of [
    ['stale', kari, 'move', first],
    ['out-of-turn', ola, 'move', { seen, move: ROLL }],
    ['out-of-turn', ola, 'move', { seen, move: { ...ROLL, seat: 0 } }],
    ['illegal-move', kari, 'move', { seen, move: { ...ROLL, keep: Array(5).fill(true) } }],
    ['bad-action', kari, 'move', { seen, move: { ...ROLL, keep: 'all' } }],
    ['bad-action', kari, 'move', { seen }],
    ['bad-options', kari, 'move', { seen: seen + 1, move: ROLL }],
    ['bad-options', kari, 'move', { move: ROLL }],
    ['bad-options', kari, 'move', 'roll'],
    ['bad-options', kari, 'move', undefined],
    ['stale', kari, 'seed', { commitment, seed: 'another' }],
    ['bad-seed', kari, 'seed', { commitment, seed: 7 }],
    ['bad-seed', kari, 'seed', { commitment, seed: 'x'.repeat(201) }],
  ]) {
    assert.equal(await codeOf(room, type, message), code, JSON.stringify(message));
  }
  await assert.rejects(kari.request('dance'), /no onMessage/);
  kari.send('dance');
  assert.equal((await new Promise((done) => kari.onMessage('refused', done))).code, 'bad-message');

  assert.deepEqual(await kari.request('revealed'), []);
  assert.deepEqual(await kari.request('move', { seen, move: { type: 'stand' } }), { ok: true });
  assert.deepEqual(await ola.request('move', { seen, move: ROLL }), { ok: true });
  const types = (await storedActions(party)).map(({ type }) => type);
  assert.deepEqual(types, ['roll', 'stand', 'roll']);
});

for (const [game, players, move] of [
  ['farkle', 2, { type: 'total', numbers: [5000] }],
  ['bunco', 4, { type: 'result', table: 0, winners: 0 }],
]) {
  test(`a ${move.type} is refused, even where the rules of ${game} allow one`, async (t) => {
    for (const [totals, code] of [
      [true, 'not-a-choice'],
      [false, 'illegal-move'],
    ]) {
      const party = (await open(t, kitOf(game), { players, totals })).seatAll(BY_HAND);
      await party.reach(begun);
      const [{ player }] = party.guests;
      assert.equal((await player.play(move)).code, code);
      assert.deepEqual(await storedActions(party), []);
      assert.deepEqual(await player.play(ROLL), { ok: true });
    }
  });
}

test('a wrong ticket is turned away', async (t) => {
  const [party, other] = [await open(t, horse, PAIR), await open(t, horse, PAIR)];
  const [{ url }] = cluster.servers;
  for (const slip of [{ key: 'mistyped' }, { table: 'mistyped' }, { key: undefined }]) {
    const ticket = { ...party.tickets[0], ...slip };
    const player = new Player({ servers: [url], ticket, onUpdate() {} });
    await assert.rejects(player.room, /not for this table/);
  }
  const { roomId } = await party.seat(0).player.room;
  await assert.rejects(new Client(url).joinById(roomId, other.tickets[0]), /invalid method/);
});

test('a move that is sent to two rooms of one table is played once', async (t) => {
  const party = (await open(t, horse, PAIR)).seatAll(BY_HAND);
  const { version } = await party.reach(begun);
  // Colyseus drops a room from its list when the room's process stalls.
  await cluster.redis.hdel('roomcaches', (await party.guests[0].player.room).roomId);
  const spare = await new Client(cluster.servers[1].url).joinOrCreate('table', party.tickets[0]);
  t.after(() => spare.leave());
  let latest;
  spare.onMessage('update', (update) => (latest = update));
  const rooms = [await party.guests[0].player.room, spare];
  assert.notEqual(rooms[0].roomId, spare.roomId);

  const message = { seen: version, move: ROLL };
  const answers = await Promise.all(rooms.map((room) => room.request('move', message)));
  assert.deepEqual(answers.map(({ code }) => code).sort(), ['stale', undefined]);
  await party.reach(({ state }) => state.actionCount === 1);
  await party.guests[0].player.play({ type: 'stand' });
  await until(() => latest?.state.actionCount === 2);
  assert.equal((await storedActions(party)).length, 2);
});

test('a player comes back after a dropped connection', async (t) => {
  const party = (await open(t, horse, { ...PAIR, horsesToWin: 5 })).seatAll();
  await party.reach(({ state }) => state.actionCount > 0);
  const { player } = party.guests[1];
  const dropped = await player.room;
  await dropped.leave(false);
  assert.notEqual(await player.room, dropped);
  await assertWhole(party);
});

test('an update comes once, and is answered once, though the connection drops', async (t) => {
  const party = (await open(t, horse, PAIR)).seatAll(BY_HAND);
  const update = await party.reach(begun);
  const [{ player, updates }] = party.guests;
  await (await player.room).leave(false);
  assert.deepEqual(await player.play(ROLL, update), { ok: true });
  await party.reach(({ state }) => state.actionCount === 1);
  assert.equal((await player.play(ROLL, update)).code, 'stale');
  assert.equal(updates.filter(({ version }) => version === update.version).length, 1);
  assert.equal((await storedActions(party)).length, 1);
});

test('a witness does not vouch for a changed proof', async (t) => {
  const party = (await open(t, horse, PAIR)).seatAll();
  await party.finish();
  const [{ player }] = party.guests;
  const [revealed] = await player.revealed();
  const { record } = revealed;
  for (const change of [
    { secret: '0'.repeat(64) },
    { commitment: '0'.repeat(64) },
    { record: { ...record, actions: [] } },
    { record: { ...record, game: 'aces' } },
    { record: { ...record, actions: record.actions.slice(0, -1) } },
    { record: { ...record, actions: [...record.actions, { type: 'stand' }] } },
  ]) {
    const { ok } = await player.witness.check(horse, { ...revealed, ...change });
    assert.equal(ok, false);
  }
});

test('a player who reloads the page vouches for the game, given what they saw', async (t) => {
  const party = await open(t, horse, PAIR);
  const { player } = party.seat(0, BY_HAND);
  party.seat(1);
  await party.reach(begun);
  const stored = JSON.stringify(player.witness.seen);
  await player.stop();

  const reloaded = party.seat(0, { seen: JSON.parse(stored) }).player;
  await assertWhole(party);
  const [revealed] = await reloaded.revealed();
  assert.equal((await new Witness().check(horse, revealed)).code, 'not-seen');
});

test('a page on plain HTTP plays, and says that it cannot check the dice', async (t) => {
  const party = await open(t, horse, PAIR);
  const getRandomValues = crypto.getRandomValues.bind(crypto);
  t.mock.getter(globalThis, 'crypto', () => ({ getRandomValues }));
  assert.equal((await party.seatAll().finish()).phase, 'over');
  const [{ player }] = party.guests;
  const { code, text } = await player.witness.check(horse, (await player.revealed())[0]);
  assert.equal(code, 'unsupported');
  assert.match(text, /cannot check the dice/);
});

describe('when the clock runs out', { concurrency: true }, () => {
  test('the others carry on with their score, and a new secret', async (t) => {
    const options = { players: ['Kari', 'Ola', 'Per'], first: 0, horsesToWin: 3 };
    const party = await open(t, horse, options, TURN_MS);
    party.seatAll({ plays: ({ you, state }) => you !== 'Ola' || state.round === 1 });
    const { state, absent } = await party.finish();
    assert.deepEqual([state.players, absent], [['Kari', 'Per'], ['Ola']]);

    const [kari, ola] = party.guests.map(({ player }) => player);
    const games = await kari.revealed();
    assert.equal(games.length, 2);
    assert.notEqual(games[0].secret, games[1].secret);
    const left = replay(horse.game, games[0].record).state;
    const resumed = horse.game.start(games[1].record.options);
    assert.deepEqual([left.round, resumed.horses], [2, left.horses.toSpliced(1, 1)]);
    for (const game of games) assert.deepEqual(await kari.witness.check(horse, game), { ok: true });
    assert.equal((await ola.play(ROLL)).code, 'absent');
  });

  test('a table with too few left closes', async (t) => {
    const party = await open(t, aces, { players: ['Kari', 'Ola', 'Per'] }, TURN_MS);
    const [{ player }] = [0, 1].map((seat) => party.seat(seat));
    const { phase, absent } = await party.finish();
    assert.deepEqual([phase, absent], ['closed', ['Per']]);
    assert.equal(party.guests[0].updates.some(begun), false);
    assert.equal((await player.play(ROLL)).code, 'closed');
    assert.deepEqual(await player.witness.check(aces, (await player.revealed())[0]), { ok: true });
  });

  test('the server throws for an empty seat in Bunco', async (t) => {
    const party = await open(t, bunco, { players: ['A', 'B', 'C', 'D'], sets: 1 }, TURN_MS);
    const [{ player }] = [0, 1, 2].map((seat) => party.seat(seat));
    const { phase, absent } = await party.finish();
    assert.deepEqual([phase, absent], ['over', ['D']]);
    const [game] = await player.revealed();
    assert.ok(game.record.actions.some(({ seat }) => seat === 3));
    assert.deepEqual(await player.witness.check(bunco, game), { ok: true });
  });
});

// This one is last, as it leaves a single server.
test('games go on when their server is killed, with no action lost or doubled', async (t) => {
  const parties = [];
  const rooms = [];
  while (rooms.length < 4 || new Set(rooms.map(serverOf)).size < 2) {
    assert.ok(rooms.length < 40, 'Each server should have been given a room.');
    // A room goes to the server with the fewest, but each server tells its count only once a second.
    if (rooms.length >= 4) await pause(1100);
    parties.push(await open(t, horse, { ...PAIR, horsesToWin: 9 }));
    rooms.push(await parties.at(-1).seat(0).player.room);
  }
  const victim = serverOf(rooms[0]);

  // The kill comes as a move goes out, while the other tables are in full flow.
  let killed;
  const killInPassing = ({ state }) => {
    if (state.actionCount >= 10) killed ??= victim.kill();
    return true;
  };
  parties.forEach((party, table) => party.seat(1, table === 0 ? { plays: killInPassing } : {}));

  for (const party of parties) {
    await assertWhole(party);
    assert.notEqual(serverOf(await party.guests[0].player.room), victim);
  }
  await killed;
});
