// Reads a record as the judge reads notation, with each action as a line.
import { parseFields } from '../core/checks.js';
import { refuse } from '../core/rule-error.js';
import { readStored } from '../core/stored.js';
import type { Kit } from '../kits/kit.js';
import { replay } from '../records/replay.js';
import type { Reading } from './notation/read.js';
import type { Registry } from './registry.js';

/** How a record begins as JSON, or, if something stands before it, what only a record holds. */
const RECORD = /^\s*\{\s*["}]|"actions": ?\[/;

/** Whether a text is meant as a JSON record. */
export function looksLikeRecord(text: string): boolean {
  return RECORD.test(text);
}

/** The value of a JSON text. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    refuse('bad-record', { field: 'JSON' }, 'Bad record: it is not valid JSON.');
  }
}

/** The kit of a record's game. */
export function parseKitOfRecord(registry: Registry, record: unknown): Kit {
  return readStored('bad-record', 'record', record, ({ game }) => registry.parseKit(game));
}

/** Plays a record up to its first illegal action. It throws if the game cannot be started. */
export function readRecord(registry: Registry, record: unknown, overrides?: object): Reading {
  const kit = parseKitOfRecord(registry, record);
  const stored = parseFields('record', record);
  const changed = overrides && {
    ...stored,
    options: { ...parseFields('options', stored.options), ...overrides },
  };
  const { state, steps, refused } = replay(kit.game, changed ?? stored);
  const details = refused && { ...refused.refusal.details, line: refused.index + 1 };
  return {
    kit,
    state,
    steps: steps.map(({ action, events }, index) => ({
      line: index + 1,
      action,
      events,
      standIn: false,
    })),
    settings: {},
    notes: [],
    doubts: [],
    refusal: refused && Object.assign({ ...refused.refusal }, { details }),
  };
}
