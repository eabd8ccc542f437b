import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { Log } from '../log.js';
import { checkSettings, SAFE_SETTINGS } from '../redis.js';
import { freePort, newFolder, startCluster, startRedis, startServer } from './cluster.js';
import { assertWhole, begun, BY_HAND, kitOf, PAIR, Party, ROLL, storedActions } from './party.js';

const horse = kitOf('horse');

test('a server does not start on a Redis that can lose a move, and says what to set', async (t) => {
  const store = await startRedis({});
  t.after(() => store.kill());
  await assert.rejects(
    startServer({ REDIS_URL: store.url }),
    /redis.conf:\nappendonly yes\nappendfsync always\n/,
  );
});

for (const [name, value] of [
  ['appendfsync', 'everysec'],
  ['no-appendfsync-on-rewrite', 'yes'],
  ['maxmemory-policy', 'volatile-lru'],
]) {
  test(`${name} ${value} is enough to refuse a Redis`, async (t) => {
    const store = await startRedis({ ...SAFE_SETTINGS, [name]: value });
    const redis = new Redis(store.url);
    t.after(() => redis.quit().then(() => store.kill()));
    await assert.rejects(checkSettings(redis), new RegExp(`conf:\n${name} \\w+$`));
  });
}

test('with no REDIS_URL a server runs a private Redis, and a game outlives them both', async (t) => {
  const env = { DATA_DIR: join(newFolder(), 'data'), REDIS_PORT: await freePort() };
  const cluster = { servers: [await startServer(env)] };
  t.after(() => cluster.servers[0].kill('SIGTERM'));
  assert.equal(statSync(env.DATA_DIR).mode & 0o077, 0);
  const stranger = new Redis(env.REDIS_PORT, '127.0.0.1', { retryStrategy: null });
  await assert.rejects(stranger.on('error', () => {}).keys('*'), /NOAUTH/);
  stranger.disconnect();

  const lobby = ['run', '--silent', 'lobby', '--', 'horse', 'Kari', 'Ola'];
  const tickets = JSON.parse(
    execFileSync('npm', lobby, { env: { PATH: process.env.PATH, ...env } }),
  );
  assert.deepEqual(
    tickets.map(({ name }) => name),
    ['Kari', 'Ola'],
  );
  const party = Object.assign(new Party(), { cluster, kit: horse, tickets }).seatAll(BY_HAND);
  t.after(() => party.stop());
  await party.reach(begun);
  await party.guests[0].player.play(ROLL);
  const { state } = await party.reach(({ state }) => state.actionCount === 1);
  await party.stop();

  // If the first Redis were left running, the second could not take its port.
  await cluster.servers[0].kill('SIGTERM');
  cluster.servers = [await startServer(env)];
  assert.deepEqual((await party.seatAll(BY_HAND).reach(begun)).state, state);
  await party.stop();
});

describe('a running server', () => {
  let cluster;
  before(async () => (cluster = await startCluster(1)));
  after(() => cluster.stop());

  async function open(t, ...table) {
    const party = await Party.open(cluster, horse, ...table);
    t.after(() => party.stop());
    return party;
  }

  test('waits for a Redis that is killed and away for 15 s, and nobody runs out of time', async (t) => {
    const busy = (await open(t, { ...PAIR, horsesToWin: 9 })).seatAll();
    const idle = (await open(t, PAIR, 10_000)).seatAll(BY_HAND);
    await idle.reach(begun);
    await busy.reach(({ state }) => state.actionCount >= 10);
    const [kari] = idle.guests.map(({ player }) => player);
    const room = await kari.room;

    await cluster.store.kill();
    assert.equal(busy.guests[0].updates.at(-1).phase, 'playing');
    await pause(15_000);
    await cluster.store.start();

    assert.deepEqual(await kari.play(ROLL), { ok: true });
    assert.equal(await kari.room, room);
    await assertWhole(busy);
    for (const { answer } of busy.sent) assert.match((await answer).code ?? 'ok', /^(ok|stale)$/);
  });

  /** Kari throws and stands, and then the log loses its last entries, as a restored backup would. */
  async function lose(t, count) {
    const party = (await open(t, PAIR)).seatAll(BY_HAND);
    await party.reach(begun);
    for (const move of [ROLL, { type: 'stand' }]) await party.guests[0].player.play(move);
    await cluster.redis.ltrim(new Log(cluster.redis, party.tickets[0].table).key, 0, -1 - count);
    return party;
  }

  async function assertClosedForGood(party) {
    await party.stop();
    const left = await storedActions(party);
    assert.equal((await party.seatAll(BY_HAND).finish()).phase, 'closed');
    for (const { player } of party.guests) assert.equal((await player.play(ROLL)).code, 'closed');
    assert.deepEqual(await storedActions(party), left);
  }

  for (const count of [1, 2]) {
    test(`closes a table at its next move, if its log is ${count} short`, async (t) => {
      const party = await lose(t, count);
      assert.equal((await party.guests[1].player.play(ROLL)).code, 'closed');
      assert.equal((await party.finish()).state.actionCount, 2);
      await assertClosedForGood(party);
    });
  }

  test('closes such a table as soon as Redis is back', async (t) => {
    const party = await lose(t, 2);
    await cluster.store.kill();
    await cluster.store.start();
    await party.finish();
    await assertClosedForGood(party);
  });

  test('closes such a table when its last player goes', async (t) => {
    await assertClosedForGood(await lose(t, 2));
  });
});
