// Keeps slow results in the user's cache folder. It is only ever a short cut, so no failure matters.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Host } from './host.js';
import { packageVersion } from './version.js';

/** What `make` gave for a key in an earlier run of this version, or else what it gives now. */
export async function cached(
  key: string,
  { env }: Host,
  make: () => Promise<object>,
): Promise<object> {
  const folder = env.XDG_CACHE_HOME || env.LOCALAPPDATA || join(homedir(), '.cache');
  const file = join(folder, 'pubdice', sha256(`${packageVersion()} ${key}`));
  const found = read(file, key);
  if (found) return found;
  const made = await make();
  write(file, key, JSON.stringify(made));
  return made;
}

/** A file is a checksum and a line of JSON. One changed digit would otherwise give wrong odds. */
function read(file: string, key: string): object | undefined {
  try {
    const [checksum, json] = readFileSync(file, 'utf8').split('\n');
    return checksum === sha256(key + json) ? (JSON.parse(json) as object) : undefined;
  } catch {
    return undefined;
  }
}

function write(file: string, key: string, json: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${sha256(key + json)}\n${json}\n`);
  } catch {
    // The next run makes it again.
  }
}

function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
