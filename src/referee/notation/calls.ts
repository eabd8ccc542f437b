// A call such as "bunco" changes nothing, but if the dice do not bear it out, it may be the quarrel.
import { sayings } from './sayings.js';
import { writeName } from './names.js';
import { plain } from './clean.js';
import { Cursor } from './cursor.js';
import type { Entry } from './entries.js';
import { rewriting, type Reader } from './reader.js';
import type { JottedSheet } from './sheet.js';
import { split, stretchOf } from './words.js';

/** Raises a doubt over the first call that the events of its line do not bear out. */
export function doubtFalseCall(
  entries: readonly Entry[],
  { steps, state }: JottedSheet,
  reader: Reader,
): void {
  const { grammar, glossary, doubts } = reader;
  if (!grammar.kit.notation.calls) return;
  let next = 0;
  for (const entry of entries) {
    const first = next;
    while (next < steps.length && steps[next].line <= entry.line) next++;
    if (entry.kind === 'round') continue;
    const events = steps.slice(first, next).flatMap((step) => step.events);
    const text = plain(entry.text);
    for (const cursor = new Cursor(split(text)); !cursor.done;) {
      const { at } = cursor;
      const call = cursor.take(grammar.remarks);
      if (!call) cursor.at++;
      if (typeof call !== 'function' || call(events)) continue;
      const said = stretchOf(text, cursor.words.slice(at, cursor.at));
      const row = `${writeName(state.players[entry.seat], grammar)}: ${text.replace(said, '')}`;
      const say = sayings(glossary);
      const taken = rewriting(say.changesNothing, say.settleBy('remove', said), entry.line, row);
      doubts.push({
        line: entry.line,
        text: say.callDoubt(said),
        taken,
        others: [],
        isOpenEnded: true,
      });
      return;
    }
  }
}
