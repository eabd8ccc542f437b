// A table returns its refusals. Inside it they are thrown, and caught here.
import { refusalFromRules } from '../core/bad-input.js';
import type { Refusal } from '../core/refusal.js';
import { RuleError } from '../core/rule-error.js';

/** The value of `work`, or the refusal that it threw. */
export function attempt<Value>(
  work: () => Value,
): { ok: true; value: Value } | { ok: false; refusal: Refusal } {
  try {
    return { ok: true, value: work() };
  } catch (error) {
    if (error instanceof RuleError) return { ok: false, refusal: error.refusal };
    throw error;
  }
}

/** Calls a game's own code, and turns a fault in it into a refusal, as the game's `step` does. */
export function byRules<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new RuleError(refusalFromRules(error));
  }
}
