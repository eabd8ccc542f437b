import { refusalOf } from '../core/bad-input.js';
import type { Refusal } from '../core/refusal.js';
import type { AcesRuleId } from '../games/aces/rule-id.js';
import type { HorseRuleId } from '../games/horse/rule-id.js';
import type { AcesState } from '../games/aces/types.js';
import type { HorseState } from '../games/horse/types.js';
import { explainEvent } from './explain.js';
import { readNotation, type Reading } from './notation/read.js';
import { notesOn } from './notes.js';
import { faultText, standingText } from './summary.js';
import { namerOf, parseWording, type Voice, type Wording } from './wording.js';

/**
 * What the referee makes of a jotted game. Lines count from 1.
 *
 * @group Referee
 */
export interface Verdict {
  /** The table as it stood at the end or at the fault, or `null` if the header cannot be read. */
  readonly state: AcesState | HorseState | null;
  /** The game retold: each event in words, with the line and the rule behind it. */
  readonly lines: readonly {
    readonly line: number;
    readonly text: string;
    readonly rule: AcesRuleId | HorseRuleId;
  }[];
  /**
   * Where a line could be read another way, who would win if the player on turn stood, and who
   * loses under the other reading of reversed Aces.
   */
  readonly notes: readonly { readonly line: number; readonly text: string }[];
  /** The first line that is unclear or illegal, or `null` if there is none. */
  readonly refused: { readonly line: number; readonly refusal: Refusal } | null;
  /** The verdict in a few sentences. */
  readonly text: string;
}

/**
 * Retells a jotted game up to its first fault, and sums it up. It never throws: even a wrong
 * wording comes back as a refusal, at line 1.
 *
 * @group Referee
 */
export function judge(text: string, wording?: Wording): Verdict {
  let voice: Voice;
  try {
    voice = parseWording(wording);
  } catch (error) {
    return verdictOn({ sheet: null, refusal: refusalOf(error, 'wording') }, text, parseWording());
  }
  return verdictOn(readNotation(text), text, voice);
}

function verdictOn(reading: Reading, text: string, voice: Voice): Verdict {
  const { sheet, refusal } = reading;
  const { language } = voice;
  const name = namerOf(voice, sheet?.state.players);
  const lines: Verdict['lines'][number][] = [];
  for (const { line, events } of sheet?.steps ?? []) {
    for (const event of events) {
      lines.push({ line, text: explainEvent(event.type, event, language, name), rule: event.rule });
    }
  }
  return {
    state: sheet?.state ?? null,
    lines,
    notes: sheet ? notesOn(text, sheet, language, name) : [],
    refused: refusal && { line: refusal.details.line ?? 1, refusal },
    text: reading.refusal
      ? faultText(reading.refusal, sheet?.state, language, name)
      : standingText(reading.sheet.state, lines.at(-1)?.text, language, name),
  };
}
