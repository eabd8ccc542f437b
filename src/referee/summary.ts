// What a reading comes to, in a few sentences.
import type { GameState } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import { sentences } from '../kits/phrases.js';
import type { Namer } from '../kits/narrator.js';
import { explainEvent } from './explain.js';
import type { Reading } from './notation/read.js';
import type { GameGlossary } from './registry.js';
import { findRule, houseRulesOf } from './rulebook.js';
import { standing, status } from './status.js';
import type { Outcome } from './types.js';

/** Whether a fault is the players' or the text's. */
export function outcomeOf(refusal: Refusal | null): Exclude<Outcome, 'unsure'> {
  if (!refusal) return 'legal';
  const { code, details, rule } = refusal;
  // No die shows a 7, so that is a slip of the pen.
  if (code === 'bad-faces')
    return details.reason === 'length' && details.length !== undefined ? 'broken' : 'unreadable';
  if (code === 'bad-notation' && details.reason === 'not-on-table') return 'broken';
  return code === 'game-over' || code === 'out-of-turn' || code === 'illegal-move' || rule !== null
    ? 'broken'
    : 'unreadable';
}

/** The verdict on a legal game. The last event of a finished one says who won. */
export function allClear(
  state: GameState,
  { steps }: Reading,
  glossary: GameGlossary,
  name: Namer,
): string {
  const { say } = glossary.shared;
  const last = steps.at(-1)?.events.at(-1);
  const opening =
    state.turn === null
      ? sentences(say('verdict.finished'), last && explainEvent(last, glossary, name))
      : say('verdict.unfinished', { name: name(state.turn) });
  return sentences(opening, standing(state, glossary, name));
}

/** What follows the cause of a fault: the rule, and if it was broken, the remedy and the position. */
export function afterFault(
  refusal: Refusal,
  { state, steps }: Reading,
  glossary: GameGlossary,
  name: Namer,
): string {
  const { kit, words } = glossary;
  const { say } = glossary.shared;
  const cited = refusal.rule === null ? undefined : findRule(refusal.rule, glossary);
  const citation = cited && say('cite', { title: cited.title });
  if (!state || outcomeOf(refusal) !== 'broken') return sentences(citation);

  const table = tableAt(refusal, state, glossary);
  const overlooked = kit.overlooked?.(table, refusal);
  const position = steps.at(-1)?.standIn
    ? say('verdict.handUnknown')
    : sentences(
        kit.narrator.aftermath?.(table, refusal, words, name),
        status(table, glossary, name),
      );
  return sentences(
    overlooked && findRule(overlooked, glossary, houseRulesOf(kit, state.rules))?.text,
    citation,
    remedyFor(refusal, glossary),
    position,
  );
}

function remedyFor({ code, details }: Refusal, { shared: { say } }: GameGlossary): string | null {
  if (code === 'bad-faces') return say('verdict.throwAgain');
  return code === 'bad-notation' && details.reason === 'round-early'
    ? null
    : say('verdict.doesNotCount');
}

/** A player who jumps the queue ends nobody's turn, but is told who would be next if they had. */
function tableAt({ code, details }: Refusal, state: GameState, { kit }: GameGlossary): GameState {
  const { implied } = kit.notation;
  if (code !== 'out-of-turn' || details.turn === state.turn || !implied) return state;
  const step = kit.game.step(state, { type: implied });
  return step.ok ? step.state : state;
}
