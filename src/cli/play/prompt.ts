import { RuleError, type GameState } from 'pubdice';
import type { Context } from '../context.js';
import { Exit, EXIT } from '../exit.js';
import { normalize, printable } from '../text.js';
import { builtInWords, type Request, type Words } from '../phrasebook.js';

/** What an answer comes to if it was understood and dealt with, but the question still stands. */
export const ASK_AGAIN = Symbol('ask again');

type Reading<Answer> = Answer | typeof ASK_AGAIN | undefined;

/** The requests that a player is told of during a game. */
const LISTED: readonly Request[] = ['hint', 'status', 'rules', 'undo', 'redo', 'save', 'quit'];

/**
 * Asks until `understand` makes something of the answer. If it refuses the answer, that is
 * explained, with the names in `state`. A person can quit at any question.
 */
export async function prompt<Answer>(
  { host, screen, words, referee, language }: Context,
  question: string,
  understand: (answer: string) => Reading<Answer> | Promise<Reading<Answer>>,
  state?: GameState,
): Promise<Answer> {
  for (;;) {
    const line = await host.readLine(`${printable(question)} `);
    if (line === null || isRequest(line, 'quit', words)) throw new Exit(EXIT.ok);
    try {
      const answer = await understand(line.trim());
      if (answer === undefined)
        screen.paragraph(words.say('play.again', { quit: wordFor('quit', words) }));
      else if (answer !== ASK_AGAIN) return answer;
    } catch (error) {
      if (error instanceof RuleError) {
        screen.paragraph(referee.explain(error.refusal, { ...state, language }));
      } else if (error instanceof Exit && error.code === EXIT.misused) {
        screen.paragraph(error.message);
      } else {
        throw error;
      }
    }
  }
}

/** Whether an answer makes some request, in the player's language or a built-in one. */
export function isRequest(answer: string, request: Request, words: Words): boolean {
  return [words, ...builtInWords()].some(({ phrases }) =>
    phrases(`requests.${request}`).map(normalize).includes(normalize(answer)),
  );
}

/** What to type for a request. */
export function wordFor(request: Request, { phrases }: Words): string {
  return phrases(`requests.${request}`)[0];
}

/** "hint, status, … or quit". */
export function listRequests(words: Words, requests = LISTED): string {
  return words.list(
    requests.map((request) => wordFor(request, words)),
    'or',
  );
}
