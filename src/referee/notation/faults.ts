import type { NotationFault, Refusal } from '../../core/refusal.js';
import { RuleError } from '../../core/rule-error.js';
import { excerpt } from '../../core/show.js';

/** Room for a whole turn, and for most lists of players. */
const MAX_MEND = 200;

/** The line of a move that is typed by itself. Its refusal is worded with none. */
export const NO_LINE = 0;

/** What there is to say about a line that cannot be read. */
export interface FaultDetails {
  readonly text?: string | undefined;
  readonly hint?: string | undefined;
  readonly rule?: string | null | undefined;
  readonly mend?: string | undefined;
}

/** Refuses a line that cannot be read. The reader words the message once it knows the game. */
export function refuseLine(line: number, reason: NotationFault, fault: FaultDetails = {}): never {
  const { text = '', hint = '', rule = null, mend } = fault;
  const details = {
    line,
    reason,
    text: excerpt(text),
    hint,
    ...(mend && { mend: excerpt(mend, MAX_MEND) }),
  };
  throw new RuleError({ code: 'bad-notation', rule, message: '', details });
}

/** Runs `read`, and lays whatever the rules refuse in it at a line. */
export function blameLine<Value>(
  line: number | ((refusal: Refusal) => number),
  read: () => Value,
): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const { refusal } = error;
    const details = { ...refusal.details, line: typeof line === 'number' ? line : line(refusal) };
    throw new RuleError(Object.assign({ ...refusal }, { details }));
  }
}

/** The refusal that `attempt` throws, if it does. */
export function faultIn(attempt: () => unknown): Refusal | null {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof RuleError) return error.refusal;
    throw error;
  }
}

/** Whether the rules let `attempt` through. */
export function passes(attempt: () => unknown): boolean {
  return faultIn(attempt) === null;
}
