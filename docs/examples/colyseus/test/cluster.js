import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { Redis } from 'ioredis';

const HOST = '127.0.0.1';
const children = new Set();

// However the run ends, it leaves no process behind.
process.on('exit', () => children.forEach((child) => child.kill('SIGKILL')));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

async function freePort() {
  const probe = createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Starts a program and waits until it prints `ready`. It gives a function that kills it. */
async function launch(command, args, options, ready) {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'inherit'] });
  children.add(child);
  let printed = '';
  await new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', () => reject(new Error(`${command} ended early:\n${printed}`)));
    child.stdout.on('data', (text) => (printed += text).includes(ready) && resolve());
  });
  return async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
    children.delete(child);
  };
}

async function startServer(redisUrl) {
  const port = await freePort();
  const address = `${HOST}:${port}`;
  const env = { ...process.env, REDIS_URL: redisUrl, PORT: port, PUBLIC_ADDRESS: address };
  const args = ['--import', 'tsx', 'server.ts'];
  const kill = await launch(process.execPath, args, { env }, 'Listening');
  return { url: `ws://${address}`, kill };
}

/** A Redis that writes no file, and two server processes, all on free ports of loopback. */
export async function startCluster() {
  const port = await freePort();
  const args = ['--bind', HOST, '--port', port, '--save', '', '--dbfilename', `none-${port}.rdb`];
  const killRedis = await launch('redis-server', args, { cwd: tmpdir() }, 'Ready to accept');
  const redisUrl = `redis://${HOST}:${port}`;
  const servers = [await startServer(redisUrl), await startServer(redisUrl)];
  const redis = new Redis(redisUrl);
  return {
    redis,
    servers,
    async stop() {
      redis.disconnect();
      await Promise.all(servers.map((server) => server.kill()));
      await killRedis();
    },
  };
}
