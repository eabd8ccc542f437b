import { Client, CloseCode, ErrorCode, MatchMakeError, type Room } from '@colyseus/sdk';
import type { KitMove } from 'pubdice';
import {
  LIMITS,
  REPLACED,
  type Answer,
  type Revealed,
  type Ticket,
  type Update,
} from './protocol.js';
import { Witness, type Seen } from './witness.js';

const FIRST_ATTEMPTS = 30;
const PAUSE_MS = 500;
const SENDS = 3;

/** Trying again helps neither a wrong ticket nor a request that is too large. */
const FINAL_CODES = [ErrorCode.AUTH_FAILED, 413];

/** A request waits while Redis is away. This is the longest delay that a timer takes. */
const PATIENT = { timeout: 2 ** 31 - 1 };

/** By the code that a server closes a connection with, the limit that the client went past. */
const PAST_LIMIT: Partial<Record<number, Answer>> = {
  1009: { ok: false, code: 'too-large', text: `A message holds at most ${LIMITS.bytes} bytes.` },
  [CloseCode.WITH_ERROR]: {
    ok: false,
    code: 'too-fast',
    text: `Send at most ${LIMITS.messagesPerSecond} messages a second.`,
  },
  [REPLACED]: { ok: false, code: 'replaced', text: 'You have opened this table somewhere else.' },
};

const STOPPED: Answer = { ok: false, code: 'stopped', text: 'You left before the answer came.' };

/** Where to play, and whom to tell. */
export interface Settings {
  /** The servers' URLs, in the order to try them. */
  readonly servers: readonly string[];
  readonly ticket: Ticket;
  readonly language?: string;
  /** After a reload, what `witness.seen` held at the last update. */
  readonly seen?: readonly Seen[];
  /** Gets each update once, in order. It may be async, but is not waited for. */
  readonly onUpdate: (update: Update) => unknown;
  /** Hears when a connection is made, and when it is lost. */
  readonly onConnection?: (isOpen: boolean) => void;
}

/** A player at a table. It gives its seeds unasked, and finds another server when one fails. */
export class Player {
  /** The connection. It rejects for a wrong ticket, or if no server answers to begin with. */
  room: Promise<Room>;
  readonly witness: Witness;
  readonly #settings: Settings;
  readonly #closeCodes = new WeakMap<Room, number>();
  #latest: Update | undefined;
  #stopped = false;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.witness = new Witness(settings.seen);
    this.room = this.#connect(FIRST_ATTEMPTS);
  }

  /** Makes the move that was chosen on an update. If it had to be sent again, it may be `stale`. */
  async play(move: KitMove, { version }: Update): Promise<Answer> {
    const message = { seen: version, move };
    for (let sends = 1; ; sends++) {
      const room = await this.room;
      try {
        return await room.request<unknown, Answer>('move', message, PATIENT);
      } catch (error) {
        const refusal = PAST_LIMIT[this.#closeCodes.get(room) ?? 0];
        if (refusal) return refusal;
        // The update that ends a game can come before the answer to its last move.
        if (this.#stopped) return STOPPED;
        // Sending again is safe, as the table refuses a move that it has played.
        if (sends === SENDS) throw error;
      }
    }
  }

  /** The table's finished games, for the `witness` to check. */
  async revealed(): Promise<Revealed[]> {
    return (await this.room).request<unknown, Revealed[]>('revealed');
  }

  /** Disconnects. The ticket gets the seat back, until the clock runs out. */
  async stop(): Promise<void> {
    this.#stopped = true;
    const room = await this.room.catch(() => null);
    if (room?.connection.isOpen) await room.leave();
  }

  async #connect(attempts: number): Promise<Room> {
    const { servers, ticket, language } = this.#settings;
    for (let attempt = 1; ; attempt++) {
      try {
        const client = new Client(servers[(attempt - 1) % servers.length]);
        return this.#listen(await client.joinOrCreate('table', { ...ticket, language }));
      } catch (error) {
        const refused = error instanceof MatchMakeError && FINAL_CODES.includes(error.code);
        if (refused || this.#stopped || attempt === attempts) throw error;
        if (attempt >= servers.length) await new Promise((done) => setTimeout(done, PAUSE_MS));
      }
    }
  }

  #listen(room: Room): Room {
    // Colyseus would only retry the same room, which may have died with its process.
    room.reconnection.enabled = false;
    room.onLeave((code) => {
      this.#closeCodes.set(room, code);
      if (!this.#stopped && code !== REPLACED) {
        this.room = this.#connect(Infinity);
        // A failure is reported by the next request.
        this.room.catch(() => undefined);
      }
      this.#settings.onConnection?.(false);
    });
    room.onMessage('update', (update: Update) => {
      const seed = this.witness.see(update);
      // A seed that is lost with its connection is asked for again by the next update.
      if (seed !== null) room.send('seed', { commitment: update.commitment, seed });
      if (this.#latest && !isNews(update, this.#latest)) return;
      this.#latest = update;
      this.#settings.onUpdate(update);
    });
    this.#settings.onConnection?.(true);
    return room;
  }
}

/** Each new connection repeats the table. One that has lost entries may close at an old version. */
function isNews({ version, phase }: Update, latest: Update): boolean {
  return latest.phase !== 'closed' && (version > latest.version || phase === 'closed');
}
