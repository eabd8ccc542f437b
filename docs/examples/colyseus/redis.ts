import { Redis } from 'ioredis';

/** With these settings, Redis has a move on disk before it answers, and never drops it for space. */
export const SAFE_SETTINGS = {
  appendonly: 'yes',
  appendfsync: 'always',
  'no-appendfsync-on-rewrite': 'no',
  'maxmemory-policy': 'noeviction',
};

/** A connection whose commands wait for as long as Redis is away. By default they fail. */
export function connect(url: string): Redis {
  return new Redis(url, { maxRetriesPerRequest: null }).on('error', ({ message }) => {
    console.error(`Redis: ${message}`);
  });
}

/** Throws if Redis could lose a move. The same dice would come again, to a player who has seen them. */
export async function checkSettings(redis: Redis): Promise<void> {
  const lacking = [];
  for (const [name, safe] of Object.entries(SAFE_SETTINGS)) {
    const [, actual] = (await redis.config('GET', name)) as string[];
    if (actual !== safe) lacking.push(`${name} ${safe}`);
  }
  if (lacking.length > 0) {
    throw new Error(`This Redis can lose a move. Put this in redis.conf:\n${lacking.join('\n')}`);
  }
}
