import { defineRoom, defineServer } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { Redis } from 'ioredis';
import { TableRoom } from './room.js';

const HOST = '127.0.0.1';
const { REDIS_URL, PORT = '2567', PUBLIC_ADDRESS = `${HOST}:${PORT}` } = process.env;
if (!REDIS_URL) throw new Error('Set REDIS_URL to the Redis that the servers share.');

TableRoom.redis = new Redis(REDIS_URL);

const server = defineServer({
  rooms: { table: defineRoom(TableRoom).filterBy(['table']) },
  transport: new WebSocketTransport(),
  presence: new RedisPresence(REDIS_URL),
  driver: new RedisDriver(REDIS_URL),
  // Any server takes a client, and sends it on to this address if its table's room is here.
  publicAddress: PUBLIC_ADDRESS,
  greet: false,
});

await server.listen(Number(PORT), HOST);
console.log(`Listening on ${HOST}:${PORT}`);
