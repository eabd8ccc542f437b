import { RuleError, type Refusal } from 'pubdice';

type Outcome<Value> =
  | { readonly value: Value; readonly refusal: null }
  | { readonly value: null; readonly refusal: Refusal };

/** Calls the library, and turns a refusal into a value to show. Any other error is a bug. */
export function attempt<Value>(work: () => Value): Outcome<Value> {
  try {
    return { value: work(), refusal: null };
  } catch (error) {
    if (error instanceof RuleError) return { value: null, refusal: error.refusal };
    throw error;
  }
}
