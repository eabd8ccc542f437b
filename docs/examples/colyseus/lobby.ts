// The smallest lobby: `npm run lobby -- horse Kari Ola` opens a table, and prints a ticket for each.
import { kits } from 'pubdice';
import { localRedisUrl } from './local-redis.js';
import { openTable } from './open.js';
import { connect } from './redis.js';

const [id, ...players] = process.argv.slice(2);
const kit = kits.find(({ game }) => game.id === id);
if (!kit) throw new Error(`Name a game first: ${kits.map(({ game }) => game.id).join(', ')}.`);

const redis = connect(process.env.REDIS_URL ?? localRedisUrl());
console.log(JSON.stringify(await openTable(redis, kit, { players }), null, 2));
await redis.quit();
