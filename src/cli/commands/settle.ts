import { horse, horseKit, settle as settleHands } from 'pubdice';
import type { Command } from '../command.js';
import { EXIT, misuse } from '../exit.js';
import { flagValue } from '../flags.js';
import { startWithAnyPlayers } from '../house-rules.js';
import { printAnswer } from '../print-rules.js';
import { facesIn, splitList } from '../text.js';

const HAND_SIZE = 5;

/** `pubdice settle HAND HAND`: which of two hands wins in Horse, and why. */
export const settle: Command = {
  name: 'settle',
  flags: { players: { type: 'string' } },
  houseRules: () => ({ kit: horseKit, options: ['aces', 'kickers', 'ties'], presets: [] }),
  run(invocation) {
    const { words, language, translation } = invocation;
    const hands = invocation.operands.map((hand) => facesIn(hand));
    if (hands.length !== 2 || hands.some(({ length }) => length !== HAND_SIZE)) {
      misuse(words.say('misuse.needsHands'));
    }
    const names = flagValue(invocation.flags, 'players');
    const players = names === undefined ? undefined : splitList(names);
    if (players && players.length !== 2) misuse(words.say('misuse.needsTwoNames'));

    const [a, b] = hands;
    const { rules } = horse.parseState(startWithAnyPlayers(horseKit, invocation));
    const settlement = settleHands(a, b, rules, { language: translation ?? language, players });
    printAnswer(settlement, invocation);
    return EXIT.ok;
  },
};
