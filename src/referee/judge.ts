import { refusalFromRules, refusalOf } from '../core/bad-input.js';
import { isFields } from '../core/checks.js';
import type { Refusal } from '../core/refusal.js';
import { RuleError } from '../core/rule-error.js';
import { printable, show } from '../core/show.js';
import { recordOf, type GameRecord } from '../records/record.js';
import { parseAudience, type Audience } from './audience.js';
import { weigh, type Weighed } from './doubts.js';
import { blameLine, faultIn, refuseLine } from './notation/faults.js';
import { rowsOf } from './notation/lines.js';
import { readNotation, refusedReading, type Reading } from './notation/read.js';
import { looksLikeRecord, parseJson, readRecord } from './records.js';
import type { Shelf } from './shelf.js';
import type { RefereeVerdict } from './types.js';
import { verdictOn, worded, type Hearing } from './verdict.js';

/**
 * Judges notation or a record, and never throws.
 *
 * @param parseWording - Checks the wording. What it refuses comes back as the verdict.
 */
export function judge(shelf: Shelf, game: unknown, parseWording: () => Audience): RefereeVerdict {
  let audience: Audience;
  try {
    audience = parseWording();
  } catch (error) {
    return refusing(refusalOf(error, 'wording'), shelf, parseAudience(shelf));
  }
  try {
    if (typeof game === 'string' && looksLikeRecord(game))
      return judgeRecord(shelf, parseJson(game), audience);
    return isFields(game)
      ? judgeRecord(shelf, game, audience)
      : judgeNotation(shelf, game, audience);
  } catch (error) {
    return refusing(refusalFromRules(error), shelf, audience);
  }
}

/** The record of the reading that the judge goes by. It throws that reading's first fault. */
export function parseNotation<Options, Action>(
  shelf: Shelf,
  text: unknown,
): GameRecord<Options, Action> {
  const { kit, state, steps, refusal } = hear(shelf, text, parseAudience(shelf)).reading;
  if (refusal) throw new RuleError(worded(refusal, { kit }, shelf));
  if (!kit || !state) refuseLine(1, 'no-game');
  const record = recordOf(
    kit.game,
    { ...state.rules, players: state.players },
    steps.map(({ action }) => action),
  );
  // The caller names the types of its kits, and this record is of one of them.
  return record as GameRecord<Options, Action>;
}

function judgeNotation(shelf: Shelf, text: unknown, audience: Audience): RefereeVerdict {
  const { reading, doubt, text: doubted, hearing } = hear(shelf, text, audience);
  const verdict = verdictOn(reading, hearing);
  // A doubt that changes nothing is still worth a note, and so is the one that does.
  const doubts = [
    ...reading.doubts.filter(({ line }) => line !== doubt?.line),
    ...(doubt ? [doubt] : []),
  ];
  const notes = [
    ...verdict.notes,
    ...doubts.map(({ line, text }) => ({ line, text: printable(text) })),
  ].sort((a, b) => a.line - b.line);
  return doubt
    ? { ...verdict, outcome: 'unsure', refused: null, notes, doubt, text: doubted }
    : { ...verdict, notes };
}

function hear(shelf: Shelf, text: unknown, audience: Audience): Weighed & { hearing: Hearing } {
  let rows: string[] = [];
  const refusal = faultIn(() => {
    if (typeof text !== 'string') refuseLine(1, 'not-text', { text: show(text) });
    rows = blameLine(1, () => rowsOf(text));
  });
  const source = { shelf, language: audience.language, rows, edits: new Map() };
  const hearing: Hearing = {
    shelf,
    audience,
    unit: 'atLine',
    under: (overrides) => readNotation({ ...source, overrides }),
  };
  return {
    ...weigh(refusal ? refusedReading(refusal) : readNotation(source), source, hearing),
    hearing,
  };
}

function judgeRecord(shelf: Shelf, record: unknown, audience: Audience): RefereeVerdict {
  const under = (overrides?: object): Reading => {
    try {
      return readRecord(shelf, record, overrides);
    } catch (error) {
      return refusedReading(refusalOf(error, 'record'));
    }
  };
  return verdictOn(under(), { shelf, audience, unit: 'atAction', under });
}

function refusing(refusal: Refusal, shelf: Shelf, audience: Audience): RefereeVerdict {
  const reading = refusedReading(refusal);
  return verdictOn(reading, { shelf, audience, unit: 'atLine', under: () => reading });
}
