// What the checks state their demands with. Each throws a plain error, which any test runner shows.
import { RuleError, type Refusal } from 'pubdice';

/** Enough of a value to find the fault by. */
const MOST_SHOWN = 2000;

/** Named checks of one subject. Each name says what must hold. */
export type Checks<Subject> = Readonly<Record<string, (subject: Subject) => void>>;

/** A value for a message. */
export function shown(value: unknown): string {
  const plain = (_: string, part: unknown): unknown =>
    typeof part === 'bigint' || typeof part === 'symbol' ? String(part) : part;
  return value === undefined ? 'undefined' : JSON.stringify(value, plain).slice(0, MOST_SHOWN);
}

/** Fails unless something holds. `about` is what shows the fault. */
export function verify(holds: boolean, fault: string, about?: unknown): asserts holds {
  if (!holds) throw new Error(about === undefined ? fault : `${fault}: ${shown(about)}`);
}

/** Fails unless two values are the same, and names the first place where they differ. */
export function verifySame(what: string, found: unknown, expected: unknown): void {
  const difference = differenceOf(found, expected);
  if (difference !== null) throw new Error(`${what}${difference}`);
}

/** Whether two values are the same in every part. A `Map` is not its JSON, nor -0 the same as 0. */
export function isSame(one: unknown, other: unknown): boolean {
  return differenceOf(one, other) === null;
}

function differenceOf(found: unknown, expected: unknown): string | null {
  if (Object.is(found, expected)) return null;
  if (!isObject(found) || !isObject(expected)) {
    return ` is ${Object.is(found, -0) ? '-0' : shown(found)}, not ${shown(expected)}`;
  }
  if (Object.getPrototypeOf(found) !== Object.getPrototypeOf(expected)) {
    return ` is another kind of object than ${shown(expected)}`;
  }
  for (const key of new Set([...Object.keys(expected), ...Object.keys(found)])) {
    const difference = differenceOf(found[key], expected[key]);
    if (difference !== null) return `.${key}${difference}`;
    if (key in found !== key in expected) return `.${key} is undefined, which JSON leaves out`;
  }
  return null;
}

/** Whether a value is an object or a list. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** What comes of a call: its `value`, or its `refusal`. Any other error is a fault. */
export function attempt<Value>(
  call: () => Value,
): { value: Value; refusal?: never } | { value?: never; refusal: Refusal } {
  try {
    return { value: call() };
  } catch (error) {
    if (error instanceof RuleError) return { refusal: error.refusal };
    throw error;
  }
}

/** A game or a kit whose functions, if they crash, say where and what they were given. */
export function naming<Members extends object>(members: Members): Members {
  const named = Object.entries(members).flatMap(([name, member]: [string, unknown]) => {
    if (typeof member !== 'function') return [];
    const call = (...given: unknown[]): unknown => {
      try {
        return Reflect.apply(member, undefined, given);
      } catch (cause) {
        if (cause instanceof RuleError || !(cause instanceof Error)) throw cause;
        const [place = ''] = /\n\s+at .*/.exec(cause.stack ?? '') ?? [];
        const values = given.filter((value) => typeof value !== 'function').map(shown);
        const fault = `${name} threw ${String(cause)}${place}\nIt was given ${values.join(' and ')}`;
        throw new Error(fault, { cause });
      }
    };
    return [[name, call] as const];
  });
  return { ...members, ...Object.fromEntries(named) };
}

/** Fails unless a call is refused with one of the `codes`. */
export function verifyRefused(
  what: string,
  codes: readonly Refusal['code'][],
  call: () => unknown,
): Refusal {
  const { refusal } = attempt(call);
  verify(refusal !== undefined, `${what} is accepted`);
  verify(codes.includes(refusal.code), `${what} is not refused as ${codes.join(' or ')}`, refusal);
  return refusal;
}
