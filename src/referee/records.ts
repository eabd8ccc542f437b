// Reads a record as the judge reads notation, with each action as a line.
import { parseFields } from '../core/checks.js';
import { refuse, refuseTooLarge } from '../core/rule-error.js';
import { readStored } from '../core/stored.js';
import type { Kit } from '../kits/kit.js';
import { MAX_ACTIONS } from '../records/record.js';
import { replay } from '../records/replay.js';
import type { Registry } from './registry.js';
import { atLine, type Play } from './summary.js';

/** How a record begins as JSON, or, if something stands before it, what only a record holds. */
const RECORD = /^\s*\{\s*["}]|"actions": ?\[/;

/** An action is an object with two lists at most, and throws 80 dice at most. */
const OPENED_PER_ACTION = 4;
const VALUES_PER_ACTION = 85;

/** Whether a text is meant as a JSON record. */
export function looksLikeRecord(text: string): boolean {
  return RECORD.test(text);
}

/** The value of a JSON text. */
export function parseJson(text: string): unknown {
  checkJsonSize(text);
  try {
    return JSON.parse(text.trim());
  } catch {
    refuse('bad-record', { field: 'JSON' }, 'Bad record: it is not valid JSON.');
  }
}

/** Parsing takes tens of bytes for each value, so a text with too many is refused unparsed. */
function checkJsonSize(text: string): void {
  let [opened, values] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === ',') values++;
    else if (mark === '{' || mark === '[') opened++;
    if (opened > OPENED_PER_ACTION * MAX_ACTIONS || values > VALUES_PER_ACTION * MAX_ACTIONS)
      refuseTooLarge('actions', MAX_ACTIONS);
  }
}

/** The kit of a record's game. */
export function parseKitOfRecord(registry: Registry, record: unknown): Kit {
  return readStored('bad-record', 'record', record, ({ game }) => registry.parseKit(game));
}

/** Plays a record up to its first illegal action. It throws if the game cannot be started. */
export function readRecord(registry: Registry, record: unknown, overrides?: object): Play {
  const kit = parseKitOfRecord(registry, record);
  const stored = parseFields('record', record);
  const changed = overrides && {
    ...stored,
    options: { ...parseFields('options', stored.options), ...overrides },
  };
  const { state, steps, refused } = replay(kit.game, changed ?? stored);
  return {
    kit,
    state,
    steps: steps.map(({ events }, index) => ({ line: index + 1, events, isStandIn: false })),
    claims: [],
    settings: {},
    refusal: refused && atLine(refused.refusal, refused.index + 1),
  };
}
