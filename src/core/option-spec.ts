import type { Seat } from './seating.js';

/**
 * The whole numbers from `min` to `max`.
 *
 * @group Kits
 */
export interface Bounds {
  /** The least. */
  readonly min: number;
  /** The greatest. */
  readonly max: number;
  /** What the number must be a multiple of. The default is 1. */
  readonly step?: number;
}

/**
 * An option of a game, as JSON. `start`, notation and forms all go by it.
 *
 * | `kind` | The value is |
 * | --- | --- |
 * | `'choice'` | One of the `choices` |
 * | `'integer'` | A number within the bounds |
 * | `'seat'` | A seat, or `null` if that is the default |
 * | `'seats'` | A list of different seats |
 * | `'per-seat'` | One number within the bounds for all, or a list with one within `each` for each seat |
 * | `'sheets'` | `null`, or for each seat an object whose `field` lists `length` numbers within the bounds |
 *
 * @group Kits
 */
export type OptionSpec = (
  | {
      readonly kind: 'choice';
      readonly default: string | boolean;
      readonly choices: readonly (string | boolean)[];
    }
  | ({ readonly kind: 'integer'; readonly default: number } & Bounds)
  | { readonly kind: 'seat'; readonly default: Seat | null }
  | { readonly kind: 'seats'; readonly default: readonly Seat[] }
  | ({ readonly kind: 'per-seat'; readonly default: number; readonly each: Bounds } & Bounds)
  | ({
      readonly kind: 'sheets';
      readonly default: null;
      readonly field: string;
      readonly length: number;
    } & Bounds)
) & {
  /**
   * Marks an option that is no house rule, but picks up a game under way, as a score does. At its
   * default it is left out of a state's `rules`.
   */
  readonly resumes?: true;
};

/**
 * Who can play a game, and what they can agree on.
 *
 * @group Kits
 */
export interface Setup {
  /** How many can play. */
  readonly players: Bounds;
  /** The rule to cite for a wrong number of players. */
  readonly playersRule?: string;
  /** Every option but `players`, in the order of a state's `rules`. */
  readonly options: Readonly<Record<string, OptionSpec>>;
}

/**
 * The type of the values that an option takes.
 *
 * @group Your own game
 */
export type OptionValue<Spec extends OptionSpec> = {
  choice: Spec extends { readonly choices: readonly (infer Choice)[] } ? Choice : never;
  integer: number;
  seat: Seat | Extract<Spec['default'], null>;
  seats: readonly Seat[];
  'per-seat': number | readonly number[];
  sheets:
    | readonly Readonly<
        Record<Spec extends { readonly field: string } ? Spec['field'] : never, readonly number[]>
      >[]
    | null;
}[Spec['kind']];

/**
 * The type of a state's `rules`, given a game's options declared `as const`.
 *
 * @group Your own game
 */
export type RulesOf<Specs extends Setup['options']> = {
  readonly [
    Name in keyof Specs as Specs[Name] extends { readonly resumes: true } ? never : Name
  ]: OptionValue<Specs[Name]>;
} & {
  readonly [
    Name in keyof Specs as Specs[Name] extends { readonly resumes: true } ? Name : never
  ]?: OptionValue<Specs[Name]>;
};
