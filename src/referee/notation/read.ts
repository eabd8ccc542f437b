import type { GameState } from '../../core/game.js';
import type { Refusal } from '../../core/refusal.js';
import { RuleError } from '../../core/rule-error.js';
import type { Kit } from '../../kits/kit.js';
import type { JudgedGame, Note } from '../../kits/narrator.js';
import type { Registry } from '../registry.js';
import { doubtFalseCall } from './calls.js';
import { parseEntries, type Entry } from './entries.js';
import { faultIn } from './faults.js';
import { parseGame } from './find-game.js';
import { readHeader, type Header } from './header.js';
import { linesOf, type Edits } from './lines.js';
import { playLines } from './play.js';
import type { Reader, Uncertainty } from './reader.js';
import { JottedSheet, type Step } from './sheet.js';
import { doubtCounted, withComments, type Counted } from './titles.js';

/** A game, played as far as it is legal. */
export interface Reading {
  /** There is none if the game is not named. */
  readonly kit: Kit | undefined;
  /** There is none if the game cannot be started. */
  readonly state: GameState | null;
  readonly steps: readonly Step[];
  readonly settings: JudgedGame<never>['settings'];
  readonly notes: readonly Note[];
  readonly doubts: readonly Uncertainty[];
  /** The first fault. Its details have its line. */
  readonly refusal: Refusal | null;
}

/** A text, and how to read it. */
export interface Source {
  readonly registry: Registry;
  readonly language: { readonly tag: string };
  readonly rows: readonly string[];
  readonly edits: Edits;
  /** Options to play by in place of the text's own. */
  readonly overrides?: object;
}

/** A reading of nothing, but for its fault. */
export function refusedReading(refusal: Refusal): Reading {
  return { kit: undefined, state: null, steps: [], settings: {}, notes: [], doubts: [], refusal };
}

/** Plays notation up to its first fault. */
export function readNotation(source: Source): Reading {
  const { reading, counted, reader } = readOnce(source);
  if (!reading.refusal || !reader || counted.length === 0) return reading;
  // The strict form passes over titles and comments, and a text that is legal in it must stay so.
  const doubt = doubtCounted(counted, reading.refusal.details.line ?? 1, reader);
  const { reading: without } = readOnce({
    ...source,
    edits: new Map([...source.edits, ...doubt.taken.edits]),
  });
  return without.refusal ? reading : { ...without, doubts: [doubt, ...without.doubts] };
}

function readOnce({ registry, language, rows, edits, overrides }: Source): {
  reading: Reading;
  counted: Counted[];
  reader: Reader | undefined;
} {
  let reader: Reader | undefined;
  let header: Header | undefined;
  let sheet: JottedSheet | undefined;
  let counted: Counted[] = [];
  const refusal = faultIn(() => {
    const written = linesOf(rows, edits);
    const kit = parseGame(written, registry);
    reader = {
      registry,
      grammar: registry.grammarOf(kit),
      glossary: registry.glossary(kit, language),
      notes: [],
      doubts: [],
    };
    const { lines, counted: found } = withComments(written, reader);
    counted = found;
    header = readHeader(lines, reader);
    sheet = new JottedSheet({ ...header.options, ...overrides }, reader);
    play(sheet, header, reader);
  });
  const reading = {
    kit: reader?.grammar.kit,
    state: sheet?.state ?? null,
    steps: sheet?.steps ?? [],
    settings: header?.settings ?? {},
    notes: sheet ? (reader?.notes ?? []) : [],
    doubts: sheet ? (reader?.doubts ?? []) : [],
    refusal,
  };
  return { reading, counted, reader };
}

/** The lines above one that cannot be read are played first, as one of them may break a rule. */
function play(sheet: JottedSheet, { opening, play: lines, roster }: Header, reader: Reader): void {
  const { kit } = reader.grammar;
  const entries: Entry[] = opening ? [opening] : [];
  const unread = faultIn(() => {
    for (const line of lines) entries.push(...parseEntries(line, entries.at(-1), roster, reader));
  });
  if (kit.notation.play) kit.notation.play(sheet, entries);
  else playLines(kit, sheet, entries);
  doubtFalseCall(entries, sheet, reader);
  if (unread) throw new RuleError(unread);
}
