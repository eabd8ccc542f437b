import { refusalFromRules, refusalOf } from '../core/bad-input.js';
import { isFields } from '../core/checks.js';
import type { Refusal } from '../core/refusal.js';
import { RuleError } from '../core/rule-error.js';
import { printable, show } from '../core/show.js';
import { recordOf, type GameRecord } from '../records/record.js';
import { weigh, type Weighed } from './doubts.js';
import { blameLine, faultIn, refuseLine } from './notation/faults.js';
import { rowsOf } from './notation/lines.js';
import { readNotation, refusedReading, type Reading } from './notation/read.js';
import { looksLikeRecord, parseJson, readRecord } from './records.js';
import type { Registry } from './registry.js';
import { resolveWording, type ResolvedWording } from './resolve-wording.js';
import type { Verdict } from './types.js';
import { verdictOn, worded, type Hearing } from './verdict.js';

/** Judges notation or a record, and never throws: a wrong wording comes back as the verdict. */
export function judge(registry: Registry, game: unknown, given: unknown): Verdict {
  let wording: ResolvedWording;
  try {
    wording = resolveWording(registry, given);
  } catch (error) {
    return refusing(refusalOf(error, 'wording'), resolveWording(registry));
  }
  try {
    if (typeof game === 'string' && looksLikeRecord(game))
      return judgeRecord(parseJson(game), wording);
    return isFields(game) ? judgeRecord(game, wording) : judgeNotation(game, wording);
  } catch (error) {
    return refusing(refusalFromRules(error), wording);
  }
}

/** The record of the reading that the judge goes by. It throws that reading's first fault. */
export function parseNotation<Options, Action>(
  registry: Registry,
  text: unknown,
): GameRecord<Options, Action> {
  const { kit, state, steps, refusal } = hear(text, resolveWording(registry)).reading;
  if (refusal) throw new RuleError(worded(refusal, { kit }, registry));
  if (!kit || !state) refuseLine(1, 'no-game');
  const record = recordOf(
    kit.game,
    { ...state.rules, players: state.players },
    steps.map(({ action }) => action),
  );
  // The caller names the types of its kits, and this record is of one of them.
  return record as GameRecord<Options, Action>;
}

function judgeNotation(text: unknown, wording: ResolvedWording): Verdict {
  const { reading, doubt, text: doubted, hearing } = hear(text, wording);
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

function hear(text: unknown, wording: ResolvedWording): Weighed & { hearing: Hearing } {
  let rows: string[] = [];
  const refusal = faultIn(() => {
    if (typeof text !== 'string') refuseLine(1, 'not-text', { text: show(text) });
    rows = blameLine(1, () => rowsOf(text));
  });
  const source = { registry: wording.registry, language: wording.words, rows, edits: new Map() };
  const hearing: Hearing = {
    wording,
    unit: 'atLine',
    under: (overrides) => readNotation({ ...source, overrides }),
  };
  return {
    ...weigh(refusal ? refusedReading(refusal) : readNotation(source), source, hearing),
    hearing,
  };
}

function judgeRecord(record: unknown, wording: ResolvedWording): Verdict {
  const under = (overrides?: object): Reading => {
    try {
      return readRecord(wording.registry, record, overrides);
    } catch (error) {
      return refusedReading(refusalOf(error, 'record'));
    }
  };
  return verdictOn(under(), { wording, unit: 'atAction', under });
}

function refusing(refusal: Refusal, wording: ResolvedWording): Verdict {
  const reading = refusedReading(refusal);
  return verdictOn(reading, { wording, unit: 'atLine', under: () => reading });
}
