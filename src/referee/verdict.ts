// Puts one reading of a game into words.
import type { Refusal } from '../core/refusal.js';
import { printable } from '../core/show.js';
import { sentences } from '../kits/phrases.js';
import type { Note } from '../kits/narrator.js';
import { explainEvent } from './explain.js';
import type { Reading } from './notation/read.js';
import { explainRefusal } from './refusals.js';
import type { Registry } from './registry.js';
import { namerFor, resolveWording, type ResolvedWording } from './resolve-wording.js';
import { afterFault, allClear, outcomeOf } from './summary.js';
import type { Verdict } from './types.js';

/** What a verdict is given with. */
export interface Hearing {
  readonly wording: ResolvedWording;
  /** Whether its lines are those of notation, or the actions of a record. */
  readonly unit: 'atLine' | 'atAction';
  /** The same game under some other options. */
  readonly under: (options: object) => Reading;
}

/** The verdict on a reading, as if it had no doubts. */
export function verdictOn(reading: Reading, hearing: Hearing): Verdict {
  const { kit, state, steps, refusal } = reading;
  const { wording } = hearing;
  const { registry, words } = wording;
  const name = namerFor(wording, state?.players);
  const glossary = kit && registry.glossary(kit, words);
  const lines = glossary
    ? steps.flatMap(({ line, events, standIn }) =>
        standIn
          ? []
          : events.map((event) => ({
              line,
              text: explainEvent(event, glossary, name),
              rule: event.rule,
            })),
      )
    : [];
  return {
    outcome: outcomeOf(refusal),
    state,
    lines,
    notes: [...reading.notes, ...remarksOn(reading, hearing)].map(({ line, text }) => ({
      line,
      text: printable(text),
    })),
    refused: refusal && {
      line: refusal.details.line ?? 1,
      refusal: worded(refusal, reading, registry),
    },
    doubt: null,
    text: summaryOf(reading, hearing),
  };
}

/** The text of that verdict. */
export function summaryOf(reading: Reading, { wording, unit }: Hearing): string {
  const { kit, state, refusal } = reading;
  const { registry, words } = wording;
  const name = namerFor(wording, state?.players);
  const glossary = kit && registry.glossary(kit, words);
  if (!refusal) return state && glossary ? printable(allClear(state, reading, glossary, name)) : '';
  const { line } = refusal.details;
  const cause = explainRefusal(refusal, { registry, words, kit, name });
  const placed = line === undefined ? cause : words.say(unit, { line, text: cause });
  return printable(sentences(placed, glossary && afterFault(refusal, reading, glossary, name)));
}

/** What the game itself has to say about a reading. */
export function remarksOn(
  { kit, state, steps, settings }: Reading,
  { wording, under }: Hearing,
): readonly Note[] {
  if (!kit || !state) return [];
  const judged = {
    state,
    settings,
    line: steps.at(-1)?.line ?? null,
    under(options: object) {
      const other = under(options);
      return other.state && { state: other.state, line: other.steps.at(-1)?.line ?? null };
    },
  };
  const name = namerFor(wording, state.players);
  return (
    kit.narrator.notes?.(judged, wording.registry.glossary(kit, wording.words).words, name) ?? []
  );
}

/** A reader's refusal with its message, which is in English and begins with the line. */
export function worded(
  refusal: Refusal,
  { kit }: Pick<Reading, 'kit'>,
  registry: Registry,
): Refusal {
  const { words } = resolveWording(registry);
  const { line } = refusal.details;
  const cause = refusal.message || explainRefusal(refusal, { registry, words, kit, name: String });
  return {
    ...refusal,
    message: line === undefined ? cause : words.say('atLine', { line, text: cause }),
  };
}
