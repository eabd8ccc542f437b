import type { ActionOf, DiceSecret, KitMove, KitOptions, Seat } from 'pubdice';
import type { Redis } from 'ioredis';

/** The start of a record. Each has a secret of its own, since the one before is now revealed. */
export interface Start extends DiceSecret {
  readonly options: KitOptions;
}

/** The first entry in a table's log. */
export interface Opened extends Start {
  readonly type: 'opened';
  readonly game: string;
  readonly turnMs: number;
  /** The name that each ticket's key stands for. */
  readonly names: Readonly<Record<string, string>>;
}

/** Something that happened at a table. Entries hold secrets, so no client is ever sent one. */
export type Entry =
  | Opened
  | { readonly type: 'seeded'; readonly name: string; readonly seed: string }
  | { readonly type: 'played'; readonly seat: Seat; readonly action: ActionOf<KitMove> }
  | { readonly type: 'timed-out'; readonly names: readonly string[] }
  | ({ readonly type: 'carried-on' } & Start)
  | { readonly type: 'closed' };

const KEPT_SECONDS = 7 * 24 * 60 * 60;

const APPEND = `
  if redis.call('LLEN', KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
  if (redis.call('LINDEX', KEYS[1], -1) or '') ~= ARGV[2] then return 0 end
  redis.call('RPUSH', KEYS[1], ARGV[3])
  return redis.call('EXPIRE', KEYS[1], ARGV[4])`;

/** All that is stored of a table: a list in Redis that only grows, until a week after its last entry. */
export class Log {
  readonly table: string;
  readonly key: string;
  readonly #redis: Redis;

  constructor(redis: Redis, table: string) {
    this.table = table;
    this.key = `table:${table}`;
    this.#redis = redis;
  }

  /** The first entry, or `null` if there is no such table. */
  async opened(): Promise<Opened | null> {
    const text = await this.#redis.lindex(this.key, 0);
    return text === null ? null : (JSON.parse(text) as Opened);
  }

  /** The entries from an index on. */
  async read(from: number): Promise<Entry[]> {
    const texts = await this.#redis.lrange(this.key, from, -1);
    return texts.map((text) => JSON.parse(text) as Entry);
  }

  /** Writes an entry if the log still has `length` entries and ends with `last`, or gives `false`. */
  async append(entry: Entry, length = 0, last?: Entry): Promise<boolean> {
    const texts = [last ? JSON.stringify(last) : '', JSON.stringify(entry)];
    return (await this.#redis.eval(APPEND, 1, this.key, length, ...texts, KEPT_SECONDS)) === 1;
  }

  /** Ends the table, whatever the log holds. */
  async close(): Promise<void> {
    await this.#redis.rpushx(this.key, JSON.stringify({ type: 'closed' } satisfies Entry));
  }
}
