import { createTable, cryptoDice, seededDice, type BotLevel, type Kit } from 'pubdice';
import type { Command, Invocation } from '../command.js';
import { EXIT, misuse } from '../exit.js';
import { findKit, parseKit } from '../find-kit.js';
import { hasFlag, refuseFlagValue, flagValue } from '../flags.js';
import { isInteractive } from '../host.js';
import { allHouseRules } from '../house-rules.js';
import { playComputers, playWithPeople } from '../play/loop.js';
import { followLog, printTitle } from '../play/narration.js';
import { prompt } from '../play/prompt.js';
import { seatPlayers } from '../play/seats.js';
import { normalize } from '../text.js';

const LEVELS = ['easy', 'normal', 'hard'] as const;

/** `pubdice play [GAME]`: a game between people and computers, or computers alone in a pipe. */
export const play: Command = {
  name: 'play',
  flags: {
    players: { type: 'string' },
    computers: { type: 'string' },
    level: { type: 'string' },
    real: { type: 'boolean' },
    seed: { type: 'string' },
  },
  houseRules(invocation) {
    // The value of an unknown flag lands among the operands, and it is the flag that is at fault.
    const kit = findKit(invocation.operands.at(0) ?? '', invocation) ?? namedKit(invocation);
    return kit && allHouseRules(kit);
  },
  async run(invocation) {
    const { screen, words, flags, json } = invocation;
    const level = parseLevel(invocation);
    const seed = flagValue(flags, 'seed');
    const source = seed === undefined ? cryptoDice() : seededDice(seed);
    const real = hasFlag(flags, 'real');
    const interactive = isInteractive(invocation.host) && !json;
    if (real && !interactive) misuse(words.say('misuse.needsPerson'));

    const kit =
      namedKit(invocation) ?? (interactive ? await askKit(invocation) : invocation.kits[0]);
    const { start, people } = await seatPlayers(kit, { interactive, real }, invocation);
    const bots = start.players.map((_, seat) => (seat < people ? null : level));
    const dice = bots.map((bot) => (real && !bot ? 'real' : source));
    const table = createTable(kit, { ...start.rules, players: start.players }, { bots, dice });

    if (interactive) {
      await playWithPeople(kit, table, invocation);
    } else if (json) {
      playComputers(table);
      screen.json(table.record());
    } else {
      printTitle(start, invocation);
      followLog(kit, table, invocation);
      playComputers(table);
    }
    return EXIT.ok;
  },
};

function parseLevel({ flags, words }: Invocation): BotLevel {
  const typed = flagValue(flags, 'level') ?? 'normal';
  return (
    LEVELS.find((level) => level === normalize(typed)) ??
    refuseFlagValue('level', typed, words.list(LEVELS, 'or'), words)
  );
}

function namedKit(invocation: Invocation): Kit | undefined {
  const { operands, ownKit } = invocation;
  return operands.length > 0 ? parseKit(operands.join(' '), invocation) : ownKit;
}

function askKit(invocation: Invocation): Promise<Kit> {
  const { screen, words, kits, referee, language } = invocation;
  screen.columns(
    kits.map(({ game }, at) => ({
      term: String(at + 1),
      text: referee.describe(game.id, { language }).title,
    })),
  );
  return prompt(
    invocation,
    words.say('play.chooseGame'),
    (answer) => kits.find((_, at) => answer === String(at + 1)) ?? findKit(answer, invocation),
  );
}
