import type { NotationFault } from '../../core/refusal.js';
import type { HorseRuleId } from '../../games/horse/rule-id.js';
import { RuleError } from '../../core/rule-error.js';
import { excerpt } from '../../core/show.js';
import { en } from '../languages/en.js';

/** Refuses a line that cannot be read. */
export function refuseLine(
  line: number,
  reason: NotationFault,
  text = '',
  hint = '',
  rule: HorseRuleId | null = null,
): never {
  const details = { line, reason, text: excerpt(text), hint };
  const message = en.atLine(line, en.notation.faults[reason](details));
  throw new RuleError({ code: 'bad-notation', rule, message, details });
}

/** Runs `read`, and lays whatever the rules refuse in it at a line. */
export function blameLine<Value>(line: number, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const { refusal } = error;
    // The refusal was made for this call, so nobody else sees the change.
    Object.assign(refusal.details, { line });
    throw new RuleError({ ...refusal, message: en.atLine(line, refusal.message) });
  }
}
