import { Client, ErrorCode, MatchMakeError, type Room } from '@colyseus/sdk';
import type { KitMove } from 'pubdice';
import type { Answer, Revealed, Ticket, Update } from './protocol.js';
import { Witness } from './witness.js';

const ATTEMPTS = 30;
const PAUSE_MS = 500;

/** Where to play, and whom to tell. */
export interface Settings {
  /** The servers' URLs, in the order to try them. */
  readonly servers: readonly string[];
  readonly ticket: Ticket;
  readonly language?: string;
  readonly onUpdate: (update: Update) => void;
}

/** A player at a table. It gives its seeds unasked, and finds another server when one fails. */
export class Player {
  /** The connection. It rejects for a wrong ticket, or if no server answers for long. */
  room: Promise<Room>;
  readonly witness = new Witness();
  readonly #settings: Settings;
  #seen = 0;
  #stopped = false;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.room = this.#connect();
  }

  /** Makes a move, on the table as it last arrived. If it had to be sent again, it may be `stale`. */
  play(move: KitMove): Promise<Answer> {
    return this.#request('move', { seen: this.#seen, move });
  }

  /** The table's finished games, for the `witness` to check. */
  revealed(): Promise<Revealed[]> {
    return this.#request('revealed');
  }

  /** Disconnects. The ticket gets the seat back, until the clock runs out. */
  async stop(): Promise<void> {
    this.#stopped = true;
    const room = await this.room.catch(() => null);
    if (room?.connection.isOpen) await room.leave();
  }

  async #connect(): Promise<Room> {
    const { servers, ticket, language } = this.#settings;
    for (let attempt = 1; ; attempt++) {
      try {
        const client = new Client(servers[(attempt - 1) % servers.length]);
        return this.#listen(await client.joinOrCreate('table', { ...ticket, language }));
      } catch (error) {
        const refused = error instanceof MatchMakeError && error.code === ErrorCode.AUTH_FAILED;
        if (refused || this.#stopped || attempt === ATTEMPTS) throw error;
        if (attempt >= servers.length) await new Promise((done) => setTimeout(done, PAUSE_MS));
      }
    }
  }

  #listen(room: Room): Room {
    // Colyseus would only retry the same room, which may have died with its process.
    room.reconnection.enabled = false;
    room.onLeave(() => {
      if (this.#stopped) return;
      this.room = this.#connect();
      // A failure is reported by the next request.
      this.room.catch(() => undefined);
    });
    room.onMessage('update', (update: Update) => {
      this.#seen = update.version;
      const seed = this.witness.see(update);
      // A seed that is lost with its connection is asked for again by the next update.
      if (seed !== null) room.send('seed', { commitment: update.commitment, seed });
      this.#settings.onUpdate(update);
    });
    return room;
  }

  /** Sending again is safe, as the table refuses a move that it has played. */
  async #request<Reply>(type: string, message?: unknown): Promise<Reply> {
    for (;;) {
      const used = this.room;
      try {
        return await (await used).request<unknown, Reply>(type, message);
      } catch (error) {
        if (this.room === used) throw error;
      }
    }
  }
}
