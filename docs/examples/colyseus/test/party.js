import { setTimeout as pause } from 'node:timers/promises';
import { kits } from 'pubdice';
import { Player } from '../client.js';
import { openTable } from '../open.js';

const PATIENCE_MS = 120_000;

export const kitOf = (id) => kits.find(({ game }) => game.id === id);

export async function until(holds) {
  for (const deadline = Date.now() + PATIENCE_MS; !holds(); await pause(5)) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${holds}`);
  }
}

/** Real clients at one table. Neighbours go in through different servers. */
export class Party {
  /** By first seat, the client and every update that it got. */
  guests = [];
  /** Each move that a bot chose, with the promise of its answer. */
  sent = [];

  static async open(cluster, kit, options, turnMs = PATIENCE_MS) {
    const tickets = await openTable(cluster.redis, kit, options, turnMs);
    return Object.assign(new Party(), { cluster, kit, tickets });
  }

  /** Connects a client, whose bot moves once in each position of its turn that `plays` allows. */
  seat(seat, { plays = () => true, language } = {}) {
    const urls = this.cluster.servers.map(({ url }) => url);
    const updates = [];
    let answered;
    const player = new Player({
      servers: seat % 2 ? urls.toReversed() : urls,
      ticket: this.tickets[seat],
      language,
      onUpdate: (update) => {
        updates.push(update);
        const { phase, state, you, commitment } = update;
        const position = `${commitment} ${state.actionCount}`;
        if (phase !== 'playing' || state.players[state.turn] !== you) return;
        if (position === answered || !plays(update)) return;
        answered = position;
        const move = this.kit.bot('easy')(state);
        this.sent.push({ move: { ...move, seat: state.turn }, answer: player.play(move) });
      },
    });
    return (this.guests[seat] = { player, updates });
  }

  seatAll(settings) {
    this.tickets.forEach((_, seat) => this.seat(seat, settings));
    return this;
  }

  /** Waits until every client's latest update `holds`, and gives the first client's. */
  async reach(holds) {
    await until(() => this.guests.every(({ updates }) => updates.length && holds(updates.at(-1))));
    return this.guests[0].updates.at(-1);
  }

  finish() {
    return this.reach(({ phase }) => phase === 'over' || phase === 'closed');
  }

  stop() {
    return Promise.all(this.guests.map(({ player }) => player.stop()));
  }
}
