import { newSecret, parseInteger, type Kit, type KitOptions } from 'pubdice';
import type { Redis } from 'ioredis';
import { Log } from './log.js';
import type { Ticket } from './protocol.js';

/** A longer delay overflows `setTimeout`, which then fires at once. */
const MAX_TURN_MS = 2 ** 31 - 1;

/**
 * Opens a table, and gives a ticket for each seat. Call it from your lobby.
 *
 * @param turnMs - How long the table waits for a seed or a move.
 */
export async function openTable(
  redis: Redis,
  { game }: Kit,
  options: KitOptions,
  turnMs = 60_000,
): Promise<Ticket[]> {
  const { players } = game.start(options);
  const table = crypto.randomUUID();
  const tickets = players.map(() => ({ table, key: crypto.randomUUID() }));
  await new Log(redis, table).append({
    type: 'opened',
    game: game.id,
    options,
    turnMs: parseInteger('turnMs', turnMs, 1, MAX_TURN_MS),
    names: Object.fromEntries(tickets.map(({ key }, seat) => [key, players[seat]])),
    ...(await newSecret()),
  });
  return tickets;
}
