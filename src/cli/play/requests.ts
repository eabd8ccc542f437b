// What a player can type at any point of a game, in place of a move.
import type { Kit, Table } from 'pubdice';
import type { Invocation } from '../command.js';
import { printReview } from '../print-review.js';
import { printRules } from '../print-rules.js';
import type { Solve } from '../solutions.js';
import { ASK_AGAIN, isRequest } from './prompt.js';
import { writeNotation } from './saving.js';

/** A game that people play at the terminal. */
export interface CurrentGame {
  readonly kit: Kit;
  readonly table: Table;
  readonly solve: Solve;
}

/** What an answer comes to if it changed the game, so that the question no longer stands. */
export const CHANGED = Symbol('changed');

/** Does what an answer asks for. It gives `undefined` if the answer is no request. */
export async function serveRequest(
  answer: string,
  { kit, table, solve }: CurrentGame,
  invocation: Invocation,
): Promise<typeof CHANGED | typeof ASK_AGAIN | undefined> {
  const { screen, words, referee, language } = invocation;
  const { state, canUndo, canRedo } = table.get();
  const [verb] = answer.split(' ', 1);
  const file = answer.slice(verb.length).trim();

  if (isRequest(answer, 'undo', words)) {
    table.undo();
    if (canUndo) return CHANGED;
    screen.paragraph(words.say('play.nothingToUndo'));
  } else if (isRequest(answer, 'redo', words)) {
    table.redo();
    if (canRedo) return CHANGED;
    screen.paragraph(words.say('play.nothingToRedo'));
  } else if (isRequest(answer, 'rules', words)) {
    printRules(referee.rulebook(state.game, { language, rules: state.rules }), invocation);
  } else if (isRequest(answer, 'status', words)) {
    screen.paragraph(referee.status(state, { language }));
  } else if (isRequest(answer, 'review', words)) {
    await printReview(kit, table.record(), solve, invocation);
  } else if (isRequest(verb, 'save', words) && !/^[\d\s,]+$/.test(file)) {
    // Faces name no file: someone who types them means to keep dice.
    writeNotation(table, invocation, file);
  } else {
    return undefined;
  }
  return ASK_AGAIN;
}
