// What a reading comes to, in a few sentences.
import type { GameState } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import { sentences } from '../kits/phrases.js';
import type { Namer } from '../kits/words.js';
import { explainEvent } from './explain.js';
import type { Glossary } from './glossary.js';
import type { Reading } from './notation/read.js';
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
  glossary: Glossary,
  name: Namer,
): string {
  const { say } = glossary;
  const last = steps.at(-1)?.events.at(-1);
  const opening =
    state.turn === null
      ? sentences(say.finished, last && explainEvent(last, glossary, name))
      : say.unfinished(name(state.turn));
  return sentences(opening, standing(state, glossary, name));
}

/** What follows the cause of a fault: the rule, and if it was broken, the remedy and the position. */
export function afterFault(
  refusal: Refusal,
  { state, steps }: Reading,
  glossary: Glossary,
  name: Namer,
): string {
  const { say, kit } = glossary;
  const cited = refusal.rule === null ? undefined : glossary.rule(refusal.rule);
  const citation = cited && refusal.rule && say.cite(cited.title, refusal.rule);
  if (!state || outcomeOf(refusal) !== 'broken') return sentences(citation);

  const table = tableAt(refusal, state, glossary);
  const overlooked = kit.overlooked?.(table, refusal);
  const position = steps.at(-1)?.standIn
    ? say.handUnknown
    : sentences(
        glossary.find((words) => words.aftermath?.(table, refusal, name)),
        status(table, glossary, name),
      );
  return sentences(
    overlooked && glossary.rule(overlooked, state.rules)?.text,
    citation,
    remedyFor(refusal, glossary),
    position,
  );
}

function remedyFor({ code, details }: Refusal, { say }: Glossary): string | null {
  if (code === 'bad-faces') return say.throwAgain;
  return code === 'bad-notation' && details.reason === 'round-early' ? null : say.doesNotCount;
}

/** A player who jumps the queue ends nobody's turn, but is told who would be next if they had. */
function tableAt({ code, details }: Refusal, state: GameState, { kit }: Glossary): GameState {
  const { implied } = kit.notation;
  if (code !== 'out-of-turn' || details.turn === state.turn || !implied) return state;
  const step = kit.game.step(state, { type: implied });
  return step.ok ? step.state : state;
}
