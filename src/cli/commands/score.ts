import { farkle, farkleKit, settleFarkle } from 'pubdice';
import type { Command } from '../command.js';
import { EXIT, misuse } from '../exit.js';
import { startWithAnyPlayers, allHouseRules } from '../house-rules.js';
import { printAnswer } from '../print-rules.js';
import { facesIn } from '../text.js';

const MAX_DICE = 6;

/** The rules whose options change what a throw is worth. */
const SCORING_RULES = [
  'farkle.scoring',
  'farkle.table',
  'farkle.fixed-scores',
  'farkle.short-straights',
  'farkle.full-house',
];

/** `pubdice score FACES`: what a throw is worth in Farkle, and why. */
export const score: Command = {
  name: 'score',
  houseRules: () => ({
    ...allHouseRules(farkleKit),
    options: [...new Set(SCORING_RULES.flatMap((id) => farkleKit.rules[id].options ?? []))],
  }),
  run(invocation) {
    const { words, language, translation } = invocation;
    const faces = facesIn(invocation.operands.join(' '));
    if (faces.length === 0 || faces.length > MAX_DICE) misuse(words.say('misuse.needsThrow'));
    const { rules } = farkle.parseState(startWithAnyPlayers(farkleKit, invocation));
    const settlement = settleFarkle(faces, rules, { language: translation ?? language });
    printAnswer(settlement, invocation);
    return EXIT.ok;
  },
};
