// The smallest lobby: `npm run lobby -- horse Kari Ola` opens a table, and prints a ticket for each.
import { kits } from 'pubdice';
import { localRedisUrl } from './local-redis.js';
import { openTable } from './open.js';
import { connect } from './redis.js';

const [id, ...players] = process.argv.slice(2);
const kit = kits.find(({ game }) => game.id === id);
if (!kit) refuse(`Name a game first: ${kits.map(({ game }) => game.id).join(', ')}.`);
const flag = players.find((name) => name.startsWith('-'));
if (flag) refuse(`This lobby takes names, not flags such as ${flag}. Give options to openTable.`);
const turnMs = process.env.TURN_MS ? Number(process.env.TURN_MS) : undefined;

const redis = connect(process.env.REDIS_URL ?? localRedisUrl());
const tickets = await openTable(redis, kit, { players }, turnMs);
const named = tickets.map((ticket, seat) => ({ name: players[seat], ...ticket }));
console.log(JSON.stringify(named, null, 2));
await redis.quit();

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}
