import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { after, before, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { freePort, newFolder, startCluster, startServer } from './cluster.js';
import { begun, BY_HAND, kitOf, PAIR, Party, ROLL } from './party.js';

let cluster;
before(async () => (cluster = await startCluster(1)));
after(() => cluster.stop());

function run(...args) {
  const env = { REDIS_URL: cluster.store.url, PORT: cluster.servers[0].port };
  return promisify(execFile)(process.execPath, ['--import', 'tsx', ...args], { env });
}

test('the lobby refuses flags', async () => {
  await assert.rejects(run('lobby.ts', 'horse', 'Kari', 'Ola', '--aces', 'wild'), {
    code: 1,
    stderr: /not flags such as --aces/,
  });
});

test('two bots play a game with the lobby’s tickets', async () => {
  const tickets = JSON.parse((await run('lobby.ts', 'horse', 'Kari', 'Ola')).stdout);
  const bots = await Promise.all(tickets.map(({ table, key }) => run('bot.ts', table, key)));
  for (const { stdout } of bots) assert.match(stdout, /(wins|won) the game/);
});

test('a server whose port is taken exits with 1, and stops its Redis', async () => {
  const env = { DATA_DIR: newFolder(), REDIS_PORT: await freePort() };
  const taken = startServer({ ...env, PORT: cluster.servers[0].port });
  await assert.rejects(taken, /ended early with 1:[^]*EADDRINUSE/);
  // If the first Redis were left running, the second could not take its port.
  await (await startServer(env)).kill('SIGTERM');
});

test('players wait for a server that is away for 20 s', async (t) => {
  const party = (await Party.open(cluster, kitOf('horse'), PAIR)).seatAll(BY_HAND);
  t.after(() => party.stop());
  await party.reach(begun);
  const [{ port, kill }] = cluster.servers;
  await kill();
  const answer = party.guests[0].player.play(ROLL);
  await pause(20_000);
  cluster.servers[0] = await startServer({ REDIS_URL: cluster.store.url, PORT: port });
  assert.deepEqual(await answer, { ok: true });
  await party.reach(({ state }) => state.actionCount === 1);
});
