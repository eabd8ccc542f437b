// The smallest client: `npm run bot -- TABLE KEY` plays the seat of a ticket.
import { setTimeout as pause } from 'node:timers/promises';
import { kits, type GameState, type KitMove } from 'pubdice';
import { Player } from './client.js';

const { PORT = '2567' } = process.env;
const [table, key] = process.argv.slice(2);

const player: Player = new Player({
  servers: [`http://127.0.0.1:${PORT}`],
  ticket: { table, key },
  async onUpdate(update) {
    const { phase, state, you, status } = update;
    console.log(status);
    if (phase === 'over' || phase === 'closed') return player.stop();
    if (phase !== 'playing' || state.turn !== state.players.indexOf(you)) return;
    const answer = await player.play(await chooseMove(state), update);
    if (!answer.ok && answer.code !== 'stopped') console.log(answer.text);
  },
});

async function chooseMove(state: GameState): Promise<KitMove> {
  // A bot that moved at once would pass the limit on messages.
  await pause(100);
  const [kit] = kits.filter(({ game }) => game.id === state.game);
  return kit.bot('normal')(state);
}
