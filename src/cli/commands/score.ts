import { farkle, farkleKit, settleFarkle } from 'pubdice';
import type { Command } from '../command.js';
import { EXIT, misuse } from '../exit.js';
import { smallestGame, wholeOffer } from '../house-rules.js';
import { facesIn } from '../text.js';

const MAX_DICE = 6;

/** The rules whose options change what a throw is worth. */
const SCORING_RULES = ['farkle.scoring', 'farkle.table'];

/** `pubdice score FACES`: what a throw is worth in Farkle, and why. */
export const score: Command = {
  name: 'score',
  offer: () => ({
    ...wholeOffer(farkleKit),
    options: [...new Set(SCORING_RULES.flatMap((id) => farkleKit.rules[id].options ?? []))],
  }),
  run(call) {
    const { screen } = call;
    const faces = facesIn(call.operands.join(' '));
    if (faces.length === 0 || faces.length > MAX_DICE) misuse(screen.words.needsThrow);
    const { rules } = farkle.parseState(smallestGame(farkleKit, call));
    const settlement = settleFarkle(faces, rules, { language: screen.language });
    if (call.json) screen.json(settlement);
    else screen.say(settlement.text);
    return EXIT.ok;
  },
};
