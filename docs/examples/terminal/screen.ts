import { WORDS, type Language } from './words.js';

/** Where a game is shown, and in which language. */
export interface Screen {
  readonly language: Language;
  print(text: string): void;
}

/** A screen with a person in front of it. */
export interface Terminal extends Screen {
  readLine(prompt: string): Promise<string>;
}

/** Asks until `understand` makes something of the answer. */
export async function ask<Answer>(
  terminal: Terminal,
  question: string,
  understand: (answer: string) => Answer | undefined,
): Promise<Answer> {
  for (;;) {
    const answer = understand((await terminal.readLine(`${question} `)).trim());
    if (answer !== undefined) return answer;
    terminal.print(WORDS[terminal.language].again);
  }
}
