import type { Refusal, RefusalCode } from './refusal.js';

// A program may load both the ESM and the CommonJS build. They share this symbol, not the class.
const BRAND = Symbol.for('pubdice.RuleError');

/**
 * The error that the library throws when it refuses something.
 *
 * @group Refusals
 */
export class RuleError extends Error {
  /** What was refused, and why. */
  declare readonly refusal: Refusal;

  /** Wraps a refusal, so that it can be thrown. */
  constructor(refusal: Refusal) {
    super(refusal.message);
    this.name = 'RuleError';
    this.refusal = refusal;
    Object.defineProperty(this, BRAND, {});
  }

  /** Keeps `instanceof` true across the ESM and CommonJS builds. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return this === RuleError ? BRAND in Object(value) : super[Symbol.hasInstance](value);
  }
}

/** Throws a `RuleError`. */
export function refuse<Code extends RefusalCode>(
  code: Code,
  details: Refusal<Code>['details'],
  message: string,
  rule: string | null = null,
): never {
  // The signature has paired the details with their code; TypeScript cannot carry that into a union.
  throw new RuleError({ code, rule, message, details } as Refusal);
}

/** Refuses an amount that passes one of the library's limits. */
export function refuseTooLarge(
  what: Refusal<'too-large'>['details']['what'],
  limit: number,
  unit: string = what,
): never {
  refuse('too-large', { what, limit }, `Too large: the limit is ${limit} ${unit}.`);
}

/** The refusal that a call throws, if it throws one. Any other error is thrown on. */
export function refusalIn(call: () => unknown): Refusal | null {
  try {
    call();
    return null;
  } catch (error) {
    if (error instanceof RuleError) return error.refusal;
    throw error;
  }
}
