// Finds out whether what the reader skipped or assumed could change the verdict.
import { printable } from '../core/show.js';
import { sentences } from '../kits/phrases.js';
import { edited } from './notation/lines.js';
import { readNotation, type Reading, type Source } from './notation/read.js';
import type { Alternative, Uncertainty } from './notation/reader.js';
import { outcomeOf } from './summary.js';
import type { Doubt } from './types.js';
import { remarksOn, summaryOf, type Hearing } from './verdict.js';

/** Each doubt costs more readings of the whole text. Past this many, one is taken to matter. */
const MAX_WEIGHED = 4;

/** The reading to go by, and the doubt that stands in the way of a sure verdict, if one does. */
export interface Weighed {
  readonly reading: Reading;
  readonly doubt: Doubt | null;
  /** The doubt, both answers, and what to type. */
  readonly text: string;
}

/** Reads a text in each way that a doubt allows, until two answers differ. */
export function weigh(reading: Reading, source: Source, hearing: Hearing): Weighed {
  const outcome = outcomeOf(reading.refusal);
  const readAs = ({ edits }: Alternative): Reading => readNotation({ ...source, edits });
  const gist = (each: Reading): string =>
    sentences(summaryOf(each, hearing), ...remarksOn(each, hearing).map(({ text }) => text));

  for (const [at, doubt] of reading.doubts.entries()) {
    const taken = { alternative: doubt.taken, reading };
    const others = doubt.others.map((alternative) => ({
      alternative,
      reading: readAs(alternative),
    }));
    const differing = others.filter((other) => gist(other.reading) !== gist(reading));
    if (outcome === 'legal') {
      const isOpen = differing.length > 0 || doubt.isOpenEnded === true || at >= MAX_WEIGHED;
      if (isOpen)
        return unsure(doubt, [taken, ...[...differing, ...others].slice(0, 1)], source, hearing);
    } else {
      // Where one reading has a fault and another has none, the legal one is the one to go by.
      const legal = differing.find((other) => !other.reading.refusal);
      const broken = differing.find((other) => outcomeOf(other.reading.refusal) === 'broken');
      if (legal) return unsure(doubt, [legal, taken], source, hearing);
      if (broken && outcome === 'broken') return unsure(doubt, [taken, broken], source, hearing);
      if (doubt.isOpenEnded && outcome === 'broken') return unsure(doubt, [taken], source, hearing);
      if (at >= MAX_WEIGHED) break;
    }
  }
  return { reading, doubt: null, text: '' };
}

function unsure(
  { line, text }: Uncertainty,
  ways: readonly { alternative: Alternative; reading: Reading }[],
  { rows }: Source,
  hearing: Hearing,
): Weighed {
  const { say } = hearing.wording.words;
  const readings = ways.map(({ alternative: { label, edits }, reading }) => ({
    label: printable(label.charAt(0).toUpperCase() + label.slice(1)),
    answer: summaryOf(reading, hearing),
    notation: edited(rows, edits),
  }));
  const answers = ways.map(({ alternative: { label, advice } }, at) =>
    say('reading.reading', { reading: label, answer: readings[at].answer, settleBy: advice }),
  );
  return {
    reading: ways[0].reading,
    doubt: { line, text: printable(text), readings },
    text: printable(sentences(say('atLine', { line, text }), ...answers)),
  };
}
