import { horse, horseKit, settle as settleHands } from 'pubdice';
import type { Command } from '../command.js';
import { EXIT, misuse } from '../exit.js';
import { valueOf } from '../flags.js';
import { startWithAnyPlayers } from '../house-rules.js';
import { facesIn, splitList } from '../text.js';

const HAND_SIZE = 5;

/** `pubdice settle HAND HAND`: which of two hands wins in Horse, and why. */
export const settle: Command = {
  name: 'settle',
  flags: { players: { type: 'string' } },
  houseRules: () => ({ kit: horseKit, options: ['aces', 'kickers', 'ties'], presets: [] }),
  run(invocation) {
    const { screen } = invocation;
    const { words, language } = screen;
    const hands = invocation.operands.map(facesIn);
    if (hands.length !== 2 || hands.some(({ length }) => length !== HAND_SIZE)) {
      misuse(words.needsHands);
    }
    const names = valueOf(invocation.flags, 'players');
    const players = names === undefined ? undefined : splitList(names);
    if (players && players.length !== 2) misuse(words.needsTwoNames);

    const [a, b] = hands;
    const { rules } = horse.parseState(startWithAnyPlayers(horseKit, invocation));
    const settlement = settleHands(a, b, rules, { language, players });
    if (invocation.json) screen.json(settlement);
    else screen.paragraph(settlement.text);
    return EXIT.ok;
  },
};
