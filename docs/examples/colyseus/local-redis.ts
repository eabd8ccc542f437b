import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { SAFE_SETTINGS } from './redis.js';

const { DATA_DIR = 'data', REDIS_PORT = '6380' } = process.env;
const PASSWORD_FILE = `${DATA_DIR}/redis-password`;

const password = (): string => readFileSync(PASSWORD_FILE, 'utf8');

/** The address of the Redis that `startLocalRedis` runs. */
export function localRedisUrl(): string {
  return `redis://:${password()}@127.0.0.1:${REDIS_PORT}`;
}

/** Starts a Redis for this machine alone, and gives its address. It and this process end together. */
export async function startLocalRedis(): Promise<string> {
  // The files hold the secrets of the dice, so no other user may read them.
  mkdirSync(DATA_DIR, { recursive: true, mode: 0o700 });
  if (!existsSync(PASSWORD_FILE))
    writeFileSync(PASSWORD_FILE, crypto.randomUUID(), { mode: 0o600 });
  const settings = {
    ...SAFE_SETTINGS,
    bind: '127.0.0.1',
    port: REDIS_PORT,
    requirepass: password(),
  };

  // Settings go in on standard input, since other users can read a command line.
  const redis = spawn('redis-server', ['-'], { cwd: DATA_DIR, stdio: ['pipe', 'pipe', 'inherit'] });
  redis.stdin.end(
    Object.entries(settings)
      .map((line) => line.join(' '))
      .join('\n'),
  );
  redis.stdout.pipe(process.stdout);

  redis.on('close', () => process.exit(1));
  process.on('exit', () => redis.kill());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());

  await new Promise<void>((resolve, reject) => {
    redis.on('error', (cause) => {
      reject(new Error('Install redis-server, or set REDIS_URL.', { cause }));
    });
    redis.stdout.on('data', (text: Buffer) => {
      if (text.includes('Ready to accept connections')) resolve();
    });
  });
  return localRedisUrl();
}
