// Moves a second that two servers hold: npm run bench -- [tables] [seconds]
import { setTimeout as pause } from 'node:timers/promises';
import { startCluster } from './cluster.js';
import { kitOf, Party, until } from './party.js';

const [tables = 20, seconds = 10] = process.argv.slice(2).map(Number);
if (!Number.isInteger(tables) || !(tables >= 1 && tables <= 500 && seconds > 0 && seconds <= 60)) {
  throw new Error('Give 1 to 500 tables, and up to 60 seconds.');
}
const WARM_UP_MS = 3000;

const cluster = await startCluster();
const parties = [];
let playing = true;
let moves = 0;

/** Plays game after game of four-seat Horse, each move just after the last has arrived. */
async function keepBusy(index) {
  while (playing) {
    const party = await Party.open(cluster, kitOf('horse'), { players: 4, horsesToWin: 9 });
    parties[index] = party.seatAll({ plays: () => playing });
    await party.reach(({ phase }) => phase === 'over' || !playing);
    const answers = await Promise.all(party.sent.map(({ answer }) => answer));
    if (!answers.every(({ ok }) => ok)) throw new Error('A move was refused.');
    moves += party.sent.splice(0).length;
    await party.stop();
  }
}

// A bot moves only when the last move is stored and has reached it, so moves sent are moves held.
const movesSoFar = () => parties.reduce((sum, { sent }) => sum + sent.length, moves);

const busy = Promise.all(Array.from({ length: tables }, (_, index) => keepBusy(index)));
await until(() => parties.filter(({ sent }) => sent.length > 0).length === tables);
await pause(WARM_UP_MS);
const [before, start] = [movesSoFar(), performance.now()];
await pause(seconds * 1000);
const rate = ((movesSoFar() - before) * 1000) / (performance.now() - start);
playing = false;
await busy;
await cluster.stop();
console.log(`${Math.round(rate)} moves a second, at ${tables} tables of four on two servers`);
