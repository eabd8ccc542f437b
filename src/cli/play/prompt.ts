import { referee, RuleError, type GameState } from 'pubdice';
import { Exit, EXIT } from '../exit.js';
import type { Screen } from '../screen.js';
import { normalize, printable } from '../text.js';
import { WORDS, type Words } from '../words/languages.js';

/** What an answer comes to if it was understood and dealt with, but the question still stands. */
export const ASK_AGAIN = Symbol('ask again');

type Reading<Answer> = Answer | typeof ASK_AGAIN | undefined;

/**
 * Asks until `understand` makes something of the answer. If it throws a refusal, that is explained,
 * with the names at the `table`. A person can quit at any question.
 */
export async function prompt<Answer>(
  screen: Screen,
  question: string,
  understand: (answer: string) => Reading<Answer> | Promise<Reading<Answer>>,
  table?: GameState,
): Promise<Answer> {
  for (;;) {
    const line = await screen.host.readLine(`${printable(question)} `);
    if (line === null) screen.print();
    if (line === null || isRequest(line, 'quit')) throw new Exit(EXIT.ok);
    try {
      const answer = await understand(line.trim());
      if (answer === undefined) screen.paragraph(screen.words.again);
      else if (answer !== ASK_AGAIN) return answer;
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      screen.paragraph(referee.explain(error.refusal, { ...table, language: screen.language }));
    }
  }
}

/** Whether an answer makes some request, in any language. */
export function isRequest(answer: string, request: keyof Words['requests']): boolean {
  return Object.values(WORDS).some(({ requests }) => requests[request].includes(normalize(answer)));
}
