import type { Command } from '../command.js';
import { EXIT, misuse } from '../exit.js';
import { WITH_GAME_FLAG, wordingOf } from '../game-flag.js';
import { printRules } from '../print-rules.js';

/** `pubdice ask QUESTION`: the rules that answer a question. */
export const ask: Command = {
  name: 'ask',
  ...WITH_GAME_FLAG,
  run(invocation) {
    const { operands, screen, words, referee } = invocation;
    const question = operands.join(' ').trim() || misuse(words.say('misuse.needsQuestion'));
    const wording = wordingOf(invocation);
    const rules = referee.ask(question, wording);
    if (invocation.json) {
      screen.json(rules);
    } else if (rules.length > 0) {
      printRules(rules, invocation);
    } else {
      const command = `pubdice rules ${wording.game ?? ''}`.trimEnd();
      screen.paragraph(words.say('ask.noRule', { command }));
    }
    return rules.length > 0 ? EXIT.ok : EXIT.failed;
  },
};
