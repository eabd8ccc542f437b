import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { kits, referee } from 'pubdice';
import { Player } from '../client.js';
import { Log } from '../log.js';
import { openTable } from '../open.js';
import { LIMITS } from '../protocol.js';

const PATIENCE_MS = 120_000;

/** A bot that moved at once would pass the limit on messages. */
const THINK_MS = 1500 / LIMITS.messagesPerSecond;

export const PAIR = { players: ['Kari', 'Ola'], first: 0 };
export const ROLL = { type: 'roll' };
export const BY_HAND = { plays: () => false };
export const begun = ({ phase }) => phase === 'playing';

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
  seat(seat, { plays = () => true, language, seen, onConnection } = {}) {
    const urls = this.cluster.servers.map(({ url }) => url);
    const updates = [];
    let answered;
    const player = new Player({
      servers: seat % 2 ? urls.toReversed() : urls,
      ticket: this.tickets[seat],
      language,
      seen,
      onConnection,
      onUpdate: (update) => {
        updates.push(update);
        const { phase, state, you, commitment } = update;
        const position = `${commitment} ${state.actionCount}`;
        if (phase !== 'playing' || state.players[state.turn] !== you) return;
        if (position === answered || !plays(update)) return;
        answered = position;
        const move = this.kit.bot('easy')(state);
        const answer = pause(THINK_MS).then(() => player.play(move, update));
        this.sent.push({ move: { ...move, seat: state.turn }, answer });
      },
    });
    // A move by hand answers the latest update, unless a test names another.
    const play = player.play.bind(player);
    player.play = (move, update = updates.at(-1)) => play(move, update);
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

export async function storedActions({ cluster, tickets }) {
  const entries = await new Log(cluster.redis, tickets[0].table).read(0);
  return entries.filter(({ type }) => type === 'played').map(({ action }) => action);
}

/** Checks a game played by bots: Redis holds just the moves sent, and all saw and trust that game. */
export async function assertWhole(party) {
  const { game } = party.kit;
  const { state } = await party.finish();
  const actions = await storedActions(party);
  assert.deepEqual(
    actions.map(game.parseMove),
    party.sent.map(({ move }) => game.parseMove(move)),
  );
  const [revealed] = await party.guests[0].player.revealed();
  assert.deepEqual(revealed.record.actions, actions);
  assert.equal(referee.judge(revealed.record).outcome, 'legal');
  assert.notEqual(state.result, null);

  const states = [game.start(revealed.record.options)];
  for (const action of actions) states.push(game.reduce(states.at(-1), action));
  for (const { player, updates } of party.guests) {
    for (const { state } of updates) assert.deepEqual(state, states[state.actionCount]);
    assert.deepEqual(await player.witness.check(party.kit, revealed), { ok: true });
    assert.equal(JSON.stringify(updates).includes(revealed.secret), false);
  }
}
