// Puts what the reader found into words: a reading's claims, and what it took for granted.
import { excerpt, printable } from '../core/show.js';
import type { Note } from '../kits/narrator.js';
import { sentences } from '../kits/phrases.js';
import type { Reading, ReadText } from '../notation/read.js';
import type { Place } from '../notation/scan.js';
import { writeMove } from '../notation/write.js';
import { explainEvent } from './explain.js';
import { glossaryOf, namerFor, type ResolvedWording } from './resolve-wording.js';
import { status } from './status.js';
import { atLine, type Play } from './summary.js';
import type { Stretch } from './types.js';

/** A place with its text. */
export function stretchOf({ source }: ReadText, { line, start, end }: Place): Stretch {
  return { line, start, end, text: printable(source.slice(start, end)) };
}

/** A reading as a game that was played. */
export function playOf(
  { state, steps, claims, fault, table }: Reading,
  text: ReadText,
  wording: ResolvedWording,
): Play {
  const { kit } = text.grammar;
  const glossary = glossaryOf(kit, wording);
  const name = namerFor(wording, state.players);
  const settings = Array.from(
    table.settings,
    ([option, { place }]) => [option, stretchOf(text, place)] as const,
  );
  return {
    kit,
    state,
    steps,
    claims: claims.map(({ place, holds, finding: { rule, events }, state: then, stopping }) => {
      const told = sentences(...events.map((event) => explainEvent(event, glossary, name)));
      const truth = sentences(
        stopping !== null && wording.words.say('verdict.supposing', { name: name(stopping) }),
        told || status(then, glossary, name),
      );
      return { ...stretchOf(text, place), holds, rule, truth: printable(truth) };
    }),
    settings: Object.fromEntries(settings),
    refusal: fault && atLine(fault.refusal, fault.line),
  };
}

/** What was harmless or assumed, where a reader of the verdict may want to know. */
export function notesOn(text: ReadText, wording: ResolvedWording): Note[] {
  const { say, list } = wording.words;
  const { table, steps, state } = text.reading;
  const name = namerFor(wording, state.players);
  const notes = text.asides.map((place) => ({
    line: place.line,
    text: say('reading.aside', { text: excerpt(stretchOf(text, place).text) }),
  }));
  if (!table.seating.isListed) {
    const names = list(state.players.map((_, seat) => name(seat)));
    notes.push({ line: steps.at(0)?.line ?? 1, text: say('reading.playersAssumed', { names }) });
  }
  for (const { line, seat, isFilledIn, before, action } of steps) {
    if (!isFilledIn) continue;
    const move = writeMove(before, action, glossaryOf(text.grammar.kit, wording), action.faces);
    notes.push({ line, text: say('reading.filledIn', { name: name(seat), move }) });
  }
  return notes;
}
