import { parseArgs } from 'node:util';
import { misuse } from './exit.js';
import { excerpt } from './text.js';
import type { Words } from './phrasebook.js';

/** The flags that are known, each by its name without dashes, and whether it takes a value. */
export type FlagTypes = Readonly<
  Record<string, { readonly type: 'string' | 'boolean'; readonly short?: string }>
>;

/** A flag as it was typed. */
export interface Flag {
  /** Its name, without dashes. */
  readonly name: string;
  /** Its name, with them. */
  readonly rawName: string;
  readonly value: string | undefined;
  /** Whether the value came after `=`. */
  readonly inlineValue: boolean | undefined;
}

/** A command line, split but not yet checked. */
export interface CommandLine {
  /** All that is neither a flag nor a flag's value. */
  readonly operands: readonly string[];
  readonly flags: readonly Flag[];
}

/** The flags of every command. */
export const COMMON_FLAGS = {
  language: { type: 'string' },
  words: { type: 'string' },
  kit: { type: 'string' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

/** Splits a command line. It refuses nothing, as the language to refuse in is not yet known. */
export function splitArguments(args: readonly string[], types: FlagTypes): CommandLine {
  const { positionals, tokens } = parseArgs({
    args: [...args],
    options: types,
    strict: false,
    tokens: true,
  });
  return { operands: positionals, flags: tokens.filter((token) => token.kind === 'option') };
}

/** Refuses a flag that is not among the `types`, lacks its value, or has one that it cannot take. */
export function checkFlags(
  flags: readonly Flag[],
  types: FlagTypes,
  helpLine: string,
  { say }: Words,
): void {
  for (const { name, rawName, value, inlineValue } of flags) {
    const values = { flag: excerpt(rawName), command: helpLine };
    if (!Object.hasOwn(types, name)) misuse(say('misuse.unknownFlag', values));
    if (types[name].type === 'boolean') {
      if (value !== undefined) misuse(say('misuse.needsNoValue', values));
    } else if (value === undefined || (!inlineValue && value.startsWith('--'))) {
      misuse(say('misuse.needsValue', values));
    }
  }
}

/** Refuses what was typed for a flag, and says which `values` it takes. */
export function refuseFlagValue(
  name: string,
  typed: string,
  values: string,
  { say }: Words,
): never {
  misuse(say('misuse.badValue', { flag: `--${name}`, typed: excerpt(typed), values }));
}

/** Whether a flag is given. */
export function hasFlag(flags: readonly Flag[], name: string): boolean {
  return flags.some((flag) => flag.name === name);
}

/** Every value that a flag is given, in order. */
export function flagValues(flags: readonly Flag[], name: string): string[] {
  return flags.flatMap((flag) => (flag.name === name ? (flag.value ?? []) : []));
}

/** The last value that a flag is given. */
export function flagValue(flags: readonly Flag[], name: string): string | undefined {
  return flagValues(flags, name).at(-1);
}
