// The firm verdict on one playing of a game.
import type { Refusal } from '../core/refusal.js';
import { printable } from '../core/show.js';
import type { Kit } from '../kits/kit.js';
import type { Note } from '../kits/narrator.js';
import { outcomeOf } from '../notation/decide.js';
import { explainEvent } from './explain.js';
import { explainRefusal } from './refusals.js';
import type { Registry } from './registry.js';
import { glossaryOf, namerFor, resolveWording } from './resolve-wording.js';
import { summaryOf, type JudgeContext, type Play } from './summary.js';
import type { Verdict } from './types.js';

/** The verdict on a play, as if nothing were in doubt. */
export function verdictOn(play: Play, context: JudgeContext): Verdict {
  const { kit, state, claims } = play;
  const refusal = play.refusal ?? falseClaimIn(play);
  return {
    outcome: outcomeOf(play),
    state,
    lines: retold(play, context),
    claims,
    passedOver: [],
    notes: gameNotesOn(play, context).map(({ line, text }) => ({ line, text: printable(text) })),
    refused: refusal && {
      line: refusal.details.line ?? 1,
      refusal: worded(refusal, kit, context.wording.registry),
    },
    doubt: null,
    text: summaryOf(play, context),
  };
}

/** A reader's refusal with its message, which is in English and begins with the line. */
export function worded(refusal: Refusal, kit: Kit | undefined, registry: Registry): Refusal {
  const { words } = resolveWording(registry);
  const { line } = refusal.details;
  const cause = refusal.message || explainRefusal(refusal, { registry, words, kit, name: String });
  return { ...refusal, message: line ? words.say('atLine', { line, text: cause }) : cause };
}

function falseClaimIn({ claims }: Play): Refusal | null {
  const claim = claims.find(({ holds }) => !holds);
  if (!claim) return null;
  const { rule, line, text } = claim;
  return { code: 'false-claim', rule, message: '', details: { line, text } };
}

function retold({ kit, state, steps }: Play, { wording }: JudgeContext): Verdict['lines'] {
  if (!kit) return [];
  const name = namerFor(wording, state?.players);
  const glossary = glossaryOf(kit, wording);
  const lines = [];
  for (const { line, events, isStandIn } of steps) {
    if (isStandIn) continue;
    for (const event of events)
      lines.push({ line, text: explainEvent(event, glossary, name), rule: event.rule });
  }
  return lines;
}

/** What the game itself has to say about a play. */
function gameNotesOn(
  { kit, state, steps, settings }: Play,
  { wording, unit, under }: JudgeContext,
): readonly Note[] {
  if (!kit || !state) return [];
  const judged = {
    state,
    isRecord: unit === 'atAction',
    settings,
    line: steps.at(-1)?.line ?? null,
    under(options: object) {
      const other = under(options);
      return other?.state ? { state: other.state, line: other.steps.at(-1)?.line ?? null } : null;
    },
  };
  const { words } = glossaryOf(kit, wording);
  return kit.narrator.notes?.(judged, words, namerFor(wording, state.players)) ?? [];
}
