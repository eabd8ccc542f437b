import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { SAFE_SETTINGS } from '../redis.js';

const HOST = '127.0.0.1';
const ROOT = mkdtempSync(join(tmpdir(), 'pubdice-colyseus-'));
const children = new Set();

// However the run ends, it leaves no process or file behind.
process.on('exit', () => {
  for (const child of children) child.kill();
  rmSync(ROOT, { recursive: true, maxRetries: 5 });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

export const newFolder = () => mkdtempSync(join(ROOT, 'data-'));

export async function freePort() {
  const probe = createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Starts a program and waits until it prints `ready`. It gives a function that kills it. */
async function launch(command, args, options, ready) {
  const child = spawn(command, args, options);
  children.add(child);
  let printed = '';
  await new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (code) =>
      reject(new Error(`${command} ended early with ${code}:\n${printed}`)),
    );
    for (const output of [child.stdout, child.stderr]) {
      output.on('data', (text) => (printed += text).includes(ready) && resolve());
    }
  });
  return async (signal = 'SIGKILL') => {
    if (child.kill(signal)) await once(child, 'exit');
    children.delete(child);
  };
}

/** What `npm start` runs, on a free port. `settings` are its environment variables. */
export async function startServer(settings) {
  const PORT = settings.PORT ?? (await freePort());
  const env = { PATH: process.env.PATH, PORT, ...settings };
  const kill = await launch(
    process.execPath,
    ['--import', 'tsx', 'server.ts'],
    { env },
    'Listening',
  );
  return { url: `ws://${HOST}:${PORT}`, port: PORT, kill };
}

/** A Redis on a free port. After `kill`, `start` brings it back from its files. */
export async function startRedis(settings = SAFE_SETTINGS) {
  const [port, cwd] = [await freePort(), newFolder()];
  const args = Object.entries({ ...settings, bind: HOST, port }).flatMap(([name, value]) => [
    `--${name}`,
    value,
  ]);
  const redis = {
    url: `redis://${HOST}:${port}`,
    start: async () =>
      (redis.kill = await launch('redis-server', args, { cwd }, 'Ready to accept')),
  };
  await redis.start();
  return redis;
}

/** A Redis and some server processes, all on loopback. */
export async function startCluster(size = 2) {
  const store = await startRedis();
  const starting = Array.from({ length: size }, () => startServer({ REDIS_URL: store.url }));
  const servers = await Promise.all(starting);
  // Some tests kill Redis, so a failure to connect is no news.
  const redis = new Redis(store.url, { maxRetriesPerRequest: null }).on('error', () => {});
  return {
    store,
    redis,
    servers,
    async stop() {
      redis.disconnect();
      await Promise.all(servers.map((server) => server.kill()));
      await store.kill();
    },
  };
}
