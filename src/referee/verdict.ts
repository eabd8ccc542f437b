// Puts one reading of a game into words.
import type { Refusal } from '../core/refusal.js';
import { printable } from '../core/show.js';
import { sentences } from '../kits/phrases.js';
import type { Note } from '../kits/words.js';
import { namerFor, type Audience } from './audience.js';
import { explainEvent } from './explain.js';
import { Glossary } from './glossary.js';
import type { Reading } from './notation/read.js';
import { explainRefusal } from './refusals.js';
import type { Shelf } from './shelf.js';
import { afterFault, allClear, outcomeOf } from './summary.js';
import type { RefereeVerdict } from './types.js';

/** What a verdict is given with. */
export interface Hearing {
  readonly shelf: Shelf;
  readonly audience: Audience;
  /** Whether its lines are those of notation, or the actions of a record. */
  readonly unit: 'atLine' | 'atAction';
  /** The same game under some other options. */
  readonly under: (options: object) => Reading;
}

/** The verdict on a reading, as if it had no doubts. */
export function verdictOn(reading: Reading, hearing: Hearing): RefereeVerdict {
  const { kit, state, steps, refusal } = reading;
  const { shelf, audience } = hearing;
  const name = namerFor(audience, state?.players);
  const glossary = kit && new Glossary(shelf, kit, audience.language);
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
      refusal: worded(refusal, reading, shelf),
    },
    doubt: null,
    text: summaryOf(reading, hearing),
  };
}

/** The text of that verdict. */
export function summaryOf(reading: Reading, { shelf, audience, unit }: Hearing): string {
  const { kit, state, refusal } = reading;
  const { language } = audience;
  const name = namerFor(audience, state?.players);
  const glossary = kit && new Glossary(shelf, kit, language);
  if (!refusal) return state && glossary ? printable(allClear(state, reading, glossary, name)) : '';
  const { line } = refusal.details;
  const cause = explainRefusal(refusal, { shelf, language, kit, name });
  const placed = line === undefined ? cause : language.sentences[unit](line, cause);
  return printable(sentences(placed, glossary && afterFault(refusal, reading, glossary, name)));
}

/** What the game itself has to say about a reading. */
export function remarksOn(
  { kit, state, steps, settings }: Reading,
  { shelf, audience, under }: Hearing,
): readonly Note[] {
  if (!kit || !state) return [];
  const account = {
    state,
    settings,
    line: steps.at(-1)?.line ?? null,
    under(options: object) {
      const other = under(options);
      return other.state && { state: other.state, line: other.steps.at(-1)?.line ?? null };
    },
  };
  const name = namerFor(audience, state.players);
  return (
    new Glossary(shelf, kit, audience.language).find((words) => words.notes?.(account, name)) ?? []
  );
}

/** A reader's refusal with its message, which is in English and begins with the line. */
export function worded(refusal: Refusal, { kit }: Pick<Reading, 'kit'>, shelf: Shelf): Refusal {
  const [language] = shelf.languages;
  const { line } = refusal.details;
  const cause = refusal.message || explainRefusal(refusal, { shelf, language, kit, name: String });
  return {
    ...refusal,
    message: line === undefined ? cause : language.sentences.atLine(line, cause),
  };
}
