import { cryptoDice, kits, playGame, referee, seededDice, type Kit } from 'pubdice';
import type { Invocation, Command } from '../command.js';
import { EXIT, misuse } from '../exit.js';
import { valueOf } from '../flags.js';
import { findKit, parseKit } from '../find-kit.js';
import { isInteractive } from '../host.js';
import { allHouseRules } from '../house-rules.js';
import { prompt } from '../play/prompt.js';
import { personAt } from '../play/person.js';
import { setTable } from '../play/seats.js';
import { playAloud } from '../play/table.js';
import type { Screen } from '../screen.js';
import { normalize } from '../text.js';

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
  houseRules(operands, words) {
    if (operands.length === 0) return undefined;
    // The value of an unknown flag lands among the operands, and it is the flag that is at fault.
    return allHouseRules(findKit(operands[0]) ?? parseKit(operands.join(' '), words));
  },
  async run(invocation) {
    const { screen, flags } = invocation;
    const typed = valueOf(flags, 'level') ?? 'normal';
    const level =
      LEVELS.find((name) => name === normalize(typed)) ??
      misuse(screen.words.badValue('--level', screen.words.oneOf(LEVELS), typed));
    const seed = valueOf(flags, 'seed');
    const dice = seed === undefined ? cryptoDice() : seededDice(seed);

    const interactive = isInteractive(screen.host) && !invocation.json;
    const kit = await chooseKit(invocation, interactive);
    const { start, people } = await setTable(kit, invocation, interactive);
    const bot = kit.bot(level);
    if (invocation.json) {
      const options = { players: start.players, ...start.rules };
      screen.json(playGame(kit.game, options, { dice, bot }).record);
      return EXIT.ok;
    }

    const { title, summary } = referee.describe(start.game, { language: screen.language });
    if (interactive) screen.print();
    screen.bold(`== ${title} ==`);
    if (interactive) screen.paragraph(`${summary} ${screen.words.welcome(start.players)}`);
    const person = personAt(kit, screen);
    const players = start.players.map((_, seat) => (seat < people ? person : bot));
    await playAloud(kit, start, players, dice, screen);
    return EXIT.ok;
  },
};

async function chooseKit({ operands, screen }: Invocation, interactive: boolean): Promise<Kit> {
  if (operands.length > 0) return parseKit(operands.join(' '), screen.words);
  return interactive ? askKit(screen) : kits[0];
}

function askKit(screen: Screen): Promise<Kit> {
  const { words, language } = screen;
  screen.columns(
    kits.map(({ game }, at) => ({
      term: String(at + 1),
      text: referee.describe(game.id, { language }).title,
    })),
  );
  return prompt(
    screen,
    words.chooseGame,
    (answer) => kits.find((_, at) => answer === String(at + 1)) ?? findKit(answer),
  );
}
