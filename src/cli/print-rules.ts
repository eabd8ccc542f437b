import type { Rule } from 'pubdice';
import type { Invocation } from './command.js';
import type { Context } from './context.js';
import { flagFor } from './house-rules.js';

/** Prints rules, each with its reason, the flags that change it, and its id. */
export function printRules(rules: readonly Rule[], { screen, words }: Context): void {
  rules.forEach(({ id, title, text, why, options }, at) => {
    const flags = options.map((option) => `--${flagFor(option)}`).join(', ');
    const paragraphs = [
      text,
      why && words.say('rules.ruling', { why }),
      flags && words.say('rules.changedBy', { flags }),
      words.say('rules.id', { id }),
    ];
    if (at > 0) screen.print();
    screen.bold(title);
    for (const paragraph of paragraphs) if (paragraph) screen.paragraph(paragraph, '  ');
  });
}

/** Prints the answer to a quarrel, and the rule that decides it. */
export function printAnswer(
  answer: { readonly text: string; readonly rule: string },
  invocation: Invocation,
): void {
  if (invocation.json) {
    invocation.screen.json(answer);
  } else {
    invocation.screen.paragraph(answer.text);
    printRuleId(answer.rule, invocation);
  }
}

/** Prints the id of the rule behind an answer, if there is one, for `pubdice rules` to look up. */
export function printRuleId(id: string | null | undefined, { screen, words }: Context): void {
  if (id) screen.print(words.say('rules.id', { id }));
}
