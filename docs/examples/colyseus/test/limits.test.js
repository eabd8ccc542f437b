import assert from 'node:assert/strict';
import { once } from 'node:events';
import { get } from 'node:http';
import { after, before, test } from 'node:test';
import { Client } from '@colyseus/sdk';
import { Player } from '../client.js';
import { LIMITS } from '../protocol.js';
import { startCluster } from './cluster.js';
import { begun, BY_HAND, kitOf, PAIR, Party, ROLL, storedActions, until } from './party.js';

let cluster;
before(async () => (cluster = await startCluster(1)));
after(() => cluster.stop());

async function begin(t, game = 'horse', options = PAIR) {
  const party = await Party.open(cluster, kitOf(game), options);
  const connections = [];
  party.seat(0, { ...BY_HAND, onConnection: (isOpen) => connections.push(isOpen) });
  party.seat(1, BY_HAND);
  t.after(() => party.stop());
  await party.reach(begun);
  return { party, connections, kari: party.guests[0].player, ticket: party.tickets[0] };
}

const times = (count, make) => Array.from({ length: count }, make);

test('a message of 5 kB gets one refusal, and the player plays on', async (t) => {
  const { party, kari, connections } = await begin(t);
  const { updates } = party.guests[0];
  const before = updates.length;
  assert.equal((await kari.play({ ...ROLL, note: 'x'.repeat(5000) })).code, 'too-large');
  assert.deepEqual(await kari.play(ROLL), { ok: true });
  assert.equal(updates.length - before, 1);
  assert.deepEqual(connections, [true, false, true]);
});

test('of 2,000 messages at once, those past the limit are refused unread', async (t) => {
  const { party, kari } = await begin(t);
  const answers = await Promise.all(times(2000, () => kari.play({ type: 'stand' })));
  const read = answers.filter(({ code }) => code !== 'too-fast');
  // The burst may straddle two of the server's seconds.
  assert.ok(read.length <= 2 * (LIMITS.messagesPerSecond + 1), `${read.length} were read.`);
  assert.deepEqual(await kari.play(ROLL), { ok: true });
  assert.equal((await storedActions(party)).length, 1);
});

test('a matchmaking body is refused if it is 20 MB, or of no stated length', async (t) => {
  const { ticket } = await begin(t);
  const [{ url }] = cluster.servers;
  const language = 'x'.repeat(20e6);
  const player = new Player({ servers: [url], ticket, language, onUpdate() {} });
  await assert.rejects(player.room, { code: 413, message: /at most 4096 bytes/ });

  const { status } = await fetch(`${url.replace('ws', 'http')}/matchmake/joinOrCreate/table`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: new Blob([JSON.stringify(ticket)]).stream(),
    duplex: 'half',
  });
  assert.equal(status, 413);
});

test('one ticket gets no room from `create`, and at most two from 30 calls at once', async () => {
  const { tickets } = await Party.open(cluster, kitOf('horse'), PAIR);
  const { http } = new Client(cluster.servers[0].url);
  const call = (method) => http.post(`/matchmake/${method}/table`, { body: tickets[0] });
  const roomsFrom = async (calls) => {
    const replies = (await Promise.allSettled(calls)).filter(({ value }) => value);
    return new Set(replies.map(({ value }) => value.data.roomId)).size;
  };
  assert.equal(await roomsFrom(times(30, () => call('create'))), 0);
  assert.match(String(await roomsFrom(times(30, () => call('joinOrCreate')))), /^[12]$/);

  // Even if Colyseus forgets its rooms, and so makes new ones.
  await cluster.redis.del('roomcaches');
  await call('joinOrCreate').catch(() => {});
  await cluster.redis.del('roomcaches');
  await assert.rejects(call('joinOrCreate'), /has a room/);
});

test('one connection too many closes the player’s oldest, which stays away', async (t) => {
  const { party, kari } = await begin(t);
  const first = await kari.room;
  for (let opened = 0; opened < LIMITS.connectionsPerPlayer; opened++) {
    assert.ok(first.connection.isOpen);
    const { player } = party.seat(0, BY_HAND);
    t.after(() => player.stop());
    await party.reach(begun);
  }
  await until(() => first.connection.transport.ws.readyState === WebSocket.CLOSED);
  assert.equal((await kari.play(ROLL)).code, 'replaced');
  assert.deepEqual(await party.guests[0].player.play(ROLL), { ok: true });
});

test('a frame that is cut short does not end the server', async (t) => {
  const { party, ticket } = await begin(t);
  const ola = await party.guests[1].player.room;
  const client = new Client(cluster.servers[0].url);
  // Each kind of frame, alone or with the start of a long text or a number.
  for (const rest of [[], [0xdb], [0xdb, 0xff, 0xff, 0xff, 0x7f], [0xcb], [1, 0xdb]]) {
    for (let kind = 9; kind <= 24; kind++) {
      const room = await client.joinOrCreate('table', ticket);
      room.reconnection.enabled = false;
      room.onMessage('*', () => {});
      room.connection.send(Uint8Array.of(kind, ...rest));
      await room.leave();
    }
  }
  assert.deepEqual(await ola.request('revealed'), []);
});

test('a request with a malformed Host header does not end the server', async (t) => {
  const { kari } = await begin(t);
  const url = cluster.servers[0].url.replace('ws', 'http');
  const request = get(url, { headers: { host: 'not a host' }, timeout: 1000 }).on(
    'error',
    () => {},
  );
  await once(request, 'timeout');
  request.destroy();
  assert.deepEqual(await kari.play(ROLL), { ok: true });
});
