import { cryptoDice, kits, playGame, referee, seededDice, type Kit } from 'pubdice';
import type { Call, Command } from '../command.js';
import { EXIT, misuse } from '../exit.js';
import { valueOf } from '../flags.js';
import { findKit, parseKit } from '../find-kit.js';
import { hasPerson } from '../host.js';
import { wholeOffer } from '../house-rules.js';
import { ask } from '../play/ask.js';
import { personAt } from '../play/person.js';
import { setTable } from '../play/seats.js';
import { playAloud } from '../play/table.js';
import type { Screen } from '../screen.js';
import { fold } from '../text.js';

const LEVELS = ['easy', 'normal', 'hard'] as const;

/** `pubdice play [GAME]`: a game between people and computers, or computers alone in a pipe. */
export const play: Command = {
  name: 'play',
  flags: {
    players: { type: 'string' },
    computers: { type: 'string' },
    level: { type: 'string' },
    seed: { type: 'string' },
  },
  offer(operands, words) {
    if (operands.length === 0) return undefined;
    // The value of an unknown flag lands among the operands, and it is the flag that is at fault.
    return wholeOffer(findKit(operands[0]) ?? parseKit(operands.join(' '), words));
  },
  async run(call) {
    const { screen, flags } = call;
    const typed = valueOf(flags, 'level') ?? 'normal';
    const level =
      LEVELS.find((name) => name === fold(typed)) ??
      misuse(screen.words.badValue('--level', screen.words.oneOf(LEVELS), typed));
    const seed = valueOf(flags, 'seed');
    const dice = seed === undefined ? cryptoDice() : seededDice(seed);

    const attended = hasPerson(screen.host) && !call.json;
    const kit = await chooseKit(call, attended);
    const { start, people } = await setTable(kit, call, attended);
    const bot = kit.bot(level);
    if (call.json) {
      const options = { players: start.players, ...start.rules };
      screen.json(playGame(kit.game, options, { dice, bot }).record);
      return EXIT.ok;
    }

    const { title, summary } = referee.describe(start.game, { language: screen.language });
    if (attended) screen.print();
    screen.stress(`== ${title} ==`);
    if (attended) screen.say(`${summary} ${screen.words.welcome(start.players)}`);
    const person = personAt(kit, screen);
    const players = start.players.map((_, seat) => (seat < people ? person : bot));
    await playAloud(kit, start, players, dice, screen);
    return EXIT.ok;
  },
};

async function chooseKit({ operands, screen }: Call, attended: boolean): Promise<Kit> {
  if (operands.length > 0) return parseKit(operands.join(' '), screen.words);
  return attended ? askKit(screen) : kits[0];
}

function askKit(screen: Screen): Promise<Kit> {
  const { words, language } = screen;
  screen.table(
    kits.map(({ game }, at) => ({
      term: String(at + 1),
      text: referee.describe(game.id, { language }).title,
    })),
  );
  return ask(
    screen,
    words.chooseGame,
    (answer) => kits.find((_, at) => answer === String(at + 1)) ?? findKit(answer),
  );
}
