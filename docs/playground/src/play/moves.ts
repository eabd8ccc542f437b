// What pressing a button at the table has in common.
import { signal } from '@preact/signals';
import type { GameState, Refusal } from 'pubdice';
import { current, typeIn } from '../game/current.js';
import type { Match } from '../game/saved.js';
import { question, type Question } from '../messages.js';
import { changeSettings, settings } from '../storage/settings.js';
import { explain, say } from '../words/words.js';

/** Why the latest move was refused, and the game as it then stood. */
export const refused = signal<{ readonly match: Match | null; readonly refusal: Refusal } | null>(
  null,
);

/** Shows why a move was refused, if it was, until the game changes. It tells whether it was made. */
export function report(refusal: Refusal | null): boolean {
  refused.value = refusal && { match: current.value, refusal };
  return !refusal;
}

/** Whether a game takes what a turn or a round made, in place of its throws. */
export function allowsTotals({ rules }: GameState): boolean {
  return 'totals' in rules && rules.totals === true;
}

/** Whether the person to move keeps score that way. */
export function keepsTotals({ state, real, person, draft }: Match): boolean {
  const typesDice = settings.value.typeDice || draft.faces.length > 0;
  return allowsTotals(state) && person !== null && real[person] && !typesDice;
}

/** Goes over to typing each throw. What is half entered would otherwise come back in another's turn. */
export function turnToDice(): void {
  typeIn({ total: '', buncos: [] });
  changeSettings({ typeDice: true });
}

/** Does something that would drop the typed dice. If there are any, it asks first. */
export function unlessTyped(
  { table, draft }: Match,
  act: () => void,
  others: Question['answers'] = [],
): void {
  if (draft.faces.length === 0) return act();
  const drop = (): void => {
    table.enter([]);
    act();
  };
  question.value = {
    text: say('ask.typed', { faces: draft.faces.join(' ') }),
    answers: [...others, { label: say('ask.dropTyped'), act: drop }],
  };
}

/** Why a move is refused. The library's words for a malformed total are meant for programmers. */
export function whyRefused(refusal: Refusal, state: GameState): string {
  const fault = refusal.code === 'bad-action' && refusal.details;
  return fault && fault.field === 'numbers' && fault.reason === 'range'
    ? say('play.badTotal', { min: fault.min, max: fault.max })
    : explain(refusal, state);
}
