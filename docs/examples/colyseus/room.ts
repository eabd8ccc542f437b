import { ErrorCode, logger, Room, ServerError, type Client } from '@colyseus/core';
import { referee, RuleError, type KitEvent } from 'pubdice';
import type { Redis } from 'ioredis';
import { forAbsent, onMove, onSeed, onTimeUp, TableError } from './decide.js';
import { Log, type Entry } from './log.js';
import { LIMITS, REPLACED, type Answer, type Ticket } from './protocol.js';
import { Table } from './table.js';

interface Identity {
  readonly table: string;
  readonly name: string;
  readonly language: string;
}
type Guest = Client<{ auth: Identity }> & { readonly auth: Identity };
type Decide = () => Entry | null | Promise<Entry | null>;

/** Colyseus can make a second room for a table, as when a process stalls. No process makes a third. */
const ROOMS_PER_TABLE = 2;

/** Connects a table to its players. It holds nothing that the log does not, so it may die at any time. */
export class TableRoom extends Room<{ client: Guest }> {
  static #redis: Redis;
  static readonly #rooms = new Set<TableRoom>();

  override maxMessagesPerSecond = LIMITS.messagesPerSecond;
  #log!: Log;
  #table!: Table;
  #queue: Promise<unknown> = Promise.resolve();
  #isHeldBack = false;
  #deadline: ReturnType<Room['clock']['setTimeout']> | undefined;

  /** Call this before the server takes any client. */
  static useRedis(redis: Redis): void {
    // Redis may come back with more entries, or fewer. The time that it was away is nobody's turn.
    TableRoom.#redis = redis.on('ready', () => {
      for (const room of TableRoom.#rooms) {
        room.#restartClock();
        room.#inBackground(() => room.#catchUp());
      }
    });
  }

  /** Checks a ticket, before any room is found or made for it. */
  static override async onAuth(
    _token: string,
    options: Record<string, unknown>,
  ): Promise<Identity> {
    const { table, key, language } = options;
    if (typeof table !== 'string' || typeof key !== 'string') refuseTicket();
    const opened = await new Log(TableRoom.#redis, table).opened();
    if (!opened || !Object.hasOwn(opened.names, key)) refuseTicket();
    const wording = typeof language === 'string' ? { language } : {};
    return { table, name: opened.names[key], language: referee.languageOf(wording) };
  }

  override async onCreate({ table }: Ticket): Promise<void> {
    this.#log = new Log(TableRoom.#redis, table);
    const opened = await this.#log.opened();
    if (!opened) refuseTicket();
    const others = [...TableRoom.#rooms].filter((room) => room.#log.table === table);
    if (others.length >= ROOMS_PER_TABLE) throw new Error('This table has a room. Try again.');
    this.#table = new Table(opened);
    TableRoom.#rooms.add(this);

    this.onMessage('seed', (guest: Guest, seed: unknown): unknown =>
      this.#answer(guest, onSeed, seed),
    );
    this.onMessage('move', (guest: Guest, move: unknown): unknown =>
      this.#answer(guest, onMove, move),
    );
    this.onMessage('revealed', () => this.#table.revealed);
    // Colyseus would drop the connection.
    this.onMessage('*', (guest) => {
      guest.send('refused', { ok: false, code: 'bad-message', text: 'No such kind of message.' });
    });

    // This keeps the rooms of one table in step.
    await this.presence.subscribe(this.#log.key, (version: number) => {
      if (version > this.#table.version) this.#inBackground(() => this.#catchUp());
    });
    await this.#inTurn(() => this.#catchUp());
    this.#restartClock();
  }

  override onJoin(guest: Guest): void {
    const { table, name } = guest.auth;
    if (table !== this.#log.table) refuseTicket();
    const own = this.clients.filter((other) => other.auth.name === name);
    for (const old of own.slice(0, -LIMITS.connectionsPerPlayer)) old.leave(REPLACED);
    this.#tell(guest, []);
  }

  /** Only a room can notice that entries are lost, so it looks once more before it goes. */
  override async onDispose(): Promise<void> {
    if (TableRoom.#rooms.delete(this)) await this.#inTurn(() => this.#catchUp()).catch(report);
  }

  async #answer(
    guest: Guest,
    decide: typeof onSeed | typeof onMove,
    message: unknown,
  ): Promise<Answer> {
    const { name, language } = guest.auth;
    try {
      await this.#inTurn(() => this.#commit(() => decide(this.#table, name, message)));
      return { ok: true };
    } catch (error) {
      if (error instanceof TableError) return { ok: false, code: error.code, text: error.message };
      if (error instanceof RuleError) {
        const text = referee.explain(error.refusal, { ...this.#table.state, language });
        return { ok: false, code: error.refusal.code, text };
      }
      report(error);
      return { ok: false, code: 'failed', text: 'The server failed. Try again.' };
    }
  }

  /** Runs one task at a time, and after each one sees to the absent. */
  #inTurn(task: () => Promise<unknown>): Promise<unknown> {
    const done = this.#queue.then(task);
    this.#queue = Promise.allSettled([done])
      .then(async () => {
        while (await this.#commit(() => forAbsent(this.#table)));
        if (this.#isHeldBack) this.#tellAll([]);
      })
      .catch(report);
    return done;
  }

  #inBackground(task: () => Promise<unknown>): void {
    this.#inTurn(task).catch(report);
  }

  /** Stores an entry before anyone hears of it. If another room wrote first, it decides again. */
  async #commit(decide: Decide): Promise<boolean> {
    for (let entry = await decide(); entry; entry = await decide()) {
      if (await this.#log.append(entry, this.#table.version, this.#table.last)) {
        this.#apply(entry);
        await this.presence.publish(this.#log.key, this.#table.version);
        return true;
      }
      await this.#catchUp();
    }
    return false;
  }

  async #catchUp(): Promise<void> {
    if (this.#table.isClosed) return;
    const [last, ...entries] = await this.#log.read(this.#table.version - 1);
    if (JSON.stringify(last) === JSON.stringify(this.#table.last)) {
      for (const entry of entries) this.#apply(entry);
      return;
    }
    // To play on from what is left would throw dice that the players have already seen.
    report(`${this.#log.key} has lost entries, so its table is closed.`);
    await this.#log.close();
    this.#apply({ type: 'closed' });
    await this.presence.publish(this.#log.key, this.#table.version);
  }

  #apply(entry: Entry): void {
    const events = this.#table.apply(entry);
    this.#restartClock();
    // Players hear of a time-out with what comes of it, or a table about to close would seem to play.
    if (entry.type === 'timed-out') this.#isHeldBack = true;
    else this.#tellAll(events);
  }

  #tellAll(events: readonly KitEvent[]): void {
    this.#isHeldBack = false;
    for (const guest of this.clients) this.#tell(guest, events);
  }

  #tell(guest: Guest, events: readonly KitEvent[]): void {
    guest.send('update', this.#table.updateFor(guest.auth.name, guest.auth.language, events));
  }

  /** A new room starts the clock afresh, so a server's failure costs no player their time. */
  #restartClock(): void {
    const { version, opened } = this.#table;
    this.#deadline?.clear();
    // An interval, since time runs out only while someone is connected and Redis is there.
    this.#deadline = this.clock.setInterval(() => {
      const decide: Decide = () => (this.#table.version === version ? onTimeUp(this.#table) : null);
      if (this.clients.length === 0 || TableRoom.#redis.status !== 'ready') return;
      this.#inBackground(() => this.#commit(decide));
    }, opened.turnMs);
  }
}

function refuseTicket(): never {
  throw new ServerError(ErrorCode.AUTH_FAILED, 'That ticket is not for this table.');
}

function report(error: unknown): void {
  logger.error(error);
}
