import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRouter, defineRoom, defineServer, matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { startLocalRedis } from './local-redis.js';
import { LIMITS } from './protocol.js';
import { checkSettings, connect } from './redis.js';
import { TableRoom } from './room.js';

const HOST = '127.0.0.1';
const { PORT = '2567', PUBLIC_ADDRESS = `${HOST}:${PORT}` } = process.env;
const redisUrl = process.env.REDIS_URL ?? (await startLocalRedis());

const redis = connect(redisUrl);
await checkSettings(redis);
TableRoom.useRedis(redis);

// `create` would make a new room for every call.
matchMaker.controller.exposedMethods = ['joinOrCreate'];

const http = createServer();
const server = defineServer({
  rooms: { table: defineRoom(TableRoom).filterBy(['table']) },
  routes: createRouter({}, { onRequest: refuseLargeBody }),
  transport: new WebSocketTransport({ server: http, maxPayload: LIMITS.bytes }),
  presence: new RedisPresence(connect(redisUrl)),
  driver: new RedisDriver(connect(redisUrl)),
  // Any server takes a client, and sends it on to this address if its table's room is here.
  publicAddress: PUBLIC_ADDRESS,
  // There is nothing to save, and a graceful shutdown would hang while Redis is away.
  gracefullyShutdown: false,
  greet: false,
});

// If the port is taken, Colyseus only prints the error. `once` throws it, which ends the process.
await Promise.all([once(http, 'listening'), server.listen(Number(PORT), HOST)]);
console.log(`Listening on ${HOST}:${PORT}`);

// Colyseus leaves some calls to Redis, and some requests, with nobody to catch their failure.
process.on('unhandledRejection', (error) => {
  console.error(error);
});

/** Colyseus would read a body of any size. */
function refuseLargeBody({ headers }: Request): Response | undefined {
  const size = headers.has('transfer-encoding') ? Infinity : Number(headers.get('content-length'));
  if (size <= LIMITS.bytes) return undefined;
  const error = `A request must state its length, and hold at most ${LIMITS.bytes} bytes.`;
  return Response.json({ error }, { status: 413 });
}
