// The unsure verdict: it reads the game back, and says what was passed over or guessed.
import { excerpt, printable } from '../core/show.js';
import { sentences } from '../kits/phrases.js';
import { outcomeOf } from '../notation/decide.js';
import type { Reading, ReadText } from '../notation/read.js';
import type { Place } from '../notation/scan.js';
import { writeReading } from '../notation/write.js';
import { playOf, stretchOf } from './readings.js';
import type { RefereeWords } from './registry.js';
import { summaryOf, type JudgeContext } from './summary.js';
import type { Doubt, Verdict } from './types.js';
import { worded } from './verdict.js';

/** The most doubts, stretches and lines that the verdict's text tells of. Its fields have them all. */
const MAX_DOUBTS = 2;
const MAX_QUOTED = 6;
const MAX_READ_BACK = 24;

/** The fields in which an unsure verdict differs from the firm one on its likeliest reading. */
export function inDoubt(
  text: ReadText,
  context: JudgeContext,
): Pick<Verdict, 'outcome' | 'refused' | 'doubt' | 'passedOver' | 'text'> {
  const { registry, words } = context.wording;
  const { say, list, quoted } = words;
  const passedOver = joined(text).map((place) => stretchOf(text, place));
  const quote = (place: Place): string => excerpt(stretchOf(text, place).text);
  const [first] = [...text.doubts.map(({ place }) => place), ...passedOver.slice(0, 1)].sort(
    (a, b) => a.start - b.start,
  );
  const readings = [text.reading, ...text.others].map((reading) => offer(reading, text, context));

  const quotes = [
    ...passedOver.slice(0, MAX_QUOTED).map((place) => quoted(quote(place))),
    ...(passedOver.length > MAX_QUOTED ? ['…'] : []),
  ];
  const skipped =
    passedOver.length > 0 &&
    say('reading.passedOver', {
      words: list(quotes, passedOver.length > MAX_QUOTED ? 'comma' : 'and'),
    });
  const doubts = text.doubts.slice(0, MAX_DOUBTS).map(({ kind, place }) =>
    say('atLine', {
      line: place.line,
      text: say(`reading.doubts.${kind}`, { text: quote(place) }),
    }),
  );
  const details = { line: first.line, text: quote(first) };
  return {
    outcome: 'unsure',
    refused: {
      line: first.line,
      refusal: worded(
        { code: 'unsure', rule: null, message: '', details },
        text.grammar.kit,
        registry,
      ),
    },
    doubt: { line: first.line, text: sentences(skipped, ...doubts), readings },
    passedOver,
    text: printable(
      sentences(
        say('reading.readAs', { game: readBack(readings[0].notation) }),
        skipped,
        ...doubts,
        say('reading.ifRight', { answer: readings[0].answer }),
        ...readings
          .slice(1, 2)
          .map(({ label, answer }) => say('reading.otherwise', { label, answer })),
      ),
    ),
  };
}

function offer(reading: Reading, text: ReadText, context: JudgeContext): Doubt['readings'][number] {
  const { registry, words } = context.wording;
  const glossary = registry.glossary(text.grammar.kit, words);
  const notation = writeReading(reading, text.grammar, glossary);
  return {
    label: labelOf(
      reading,
      text,
      notation,
      (other) => writeReading(other, text.grammar, glossary),
      words,
    ),
    outcome: outcomeOf(reading),
    answer: summaryOf(playOf(reading, text, context.wording), context),
    notation,
  };
}

/** The likeliest reading is only called that. Another is known by the first of its lines that differs. */
function labelOf(
  reading: Reading,
  text: ReadText,
  notation: string,
  write: (reading: Reading) => string,
  { say }: RefereeWords,
): string {
  if (reading === text.reading) return say('reading.likeliest');
  const usual = write(text.reading).split('\n');
  const line = notation.split('\n').find((each, at) => each !== '' && each !== usual[at]);
  return line === undefined ? say('reading.another') : say('reading.with', { line: excerpt(line) });
}

/** The strict form on one line. Of a long game, only the header and the end. */
function readBack(notation: string): string {
  const lines = notation.split('\n').filter(Boolean);
  const half = MAX_READ_BACK / 2;
  return (
    lines.length > MAX_READ_BACK ? [...lines.slice(0, half), '…', ...lines.slice(-half)] : lines
  ).join('; ');
}

/** The places that were passed over, with those that only spaces and marks part made one. */
function joined({ passedOver, source }: ReadText): Place[] {
  const places: Place[] = [];
  for (const place of passedOver) {
    const last = places.at(-1);
    const touches =
      last?.line === place.line && /^[ '’-]*$/.test(source.slice(last.end, place.start));
    if (touches) places[places.length - 1] = { ...last, end: Math.max(last.end, place.end) };
    else places.push(place);
  }
  return places;
}
