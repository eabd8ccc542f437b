import { RuleError, type GameState, type Kit, type OptionSpec } from 'pubdice';
import type { HouseRules, Invocation } from './command.js';
import { misuse } from './exit.js';
import { refuseFlagValue, flagValues, type FlagTypes } from './flags.js';
import { describeValues, readValue } from './option-values.js';
import { normalize } from './text.js';

/** Every option and preset of a game. */
export function allHouseRules(kit: Kit): HouseRules {
  return { kit, options: Object.keys(kit.options), presets: Object.keys(kit.presets) };
}

/** The options that hold whoever plays: not those that name seats, or pick up a position. */
export function tableRules(kit: Kit): HouseRules {
  const all = allHouseRules(kit);
  const options = all.options.filter((option) => {
    const { kind, resumes } = kit.options[option];
    return !resumes && kind !== 'seat' && kind !== 'seats';
  });
  return { ...all, options };
}

/** The flag for an option, such as `horses-to-win` for `horsesToWin`. */
export function flagFor(option: string): string {
  return option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** The flag that gives an option some value. */
export function formatFlag(option: string, value: unknown): string {
  if (typeof value === 'boolean') return `--${value ? '' : 'no-'}${flagFor(option)}`;
  return `--${flagFor(option)}=${String(value)}`;
}

/** Whether an option is on or off, and so is set by `--name` or `--no-name`. */
export function isSwitch(spec: OptionSpec): boolean {
  return spec.kind === 'choice' && spec.choices.every((choice) => typeof choice === 'boolean');
}

/** The flags that set some house rules. */
export function flagsOf({ kit, options, presets }: HouseRules): FlagTypes {
  const types: Record<string, FlagTypes[string]> = {};
  if (presets.length > 0) types.preset = { type: 'string' };
  for (const option of options) {
    const flag = flagFor(option);
    if (isSwitch(kit.options[option])) types[flag] = types[`no-${flag}`] = { type: 'boolean' };
    else types[flag] = { type: 'string' };
  }
  return types;
}

/** Starts a game under the house rules that the flags set. */
export function startGame(kit: Kit, players: readonly string[], invocation: Invocation): GameState {
  const options = parseHouseRules(kit, players, invocation);
  try {
    return kit.game.start({ ...options, players });
  } catch (error) {
    if (!(error instanceof RuleError) || error.refusal.code !== 'bad-options') throw error;
    const { field } = error.refusal.details;
    if (!Object.hasOwn(kit.options, field)) throw error;
    // The referee calls an option by its label, which need not be its flag.
    const { referee, language } = invocation;
    const wording = { language, game: kit.game.id, players };
    return misuse(`--${flagFor(field)}: ${referee.explain(error.refusal, wording)}`);
  }
}

/** Like {@link startGame}, for a command that needs the rules in force but has no players. */
export function startWithAnyPlayers(kit: Kit, invocation: Invocation): GameState {
  const players = Array.from({ length: kit.players.min }, (_, seat) => String(seat + 1));
  return startGame(kit, players, invocation);
}

/** The options that the flags set. A flag outranks a preset, wherever it stands. */
export function parseHouseRules(
  kit: Kit,
  players: readonly string[],
  invocation: Invocation,
): object {
  const { words, referee, language } = invocation;
  const labels = referee.describe(kit.game.id, { language });
  const options: Record<string, unknown> = {};

  for (const typed of flagValues(invocation.flags, 'preset')) {
    const presets = Object.keys(kit.presets);
    const preset =
      presets.find((name) =>
        [name, labels.presets[name]].map(normalize).includes(normalize(typed)),
      ) ?? refuseFlagValue('preset', typed, words.list(presets, 'or'), words);
    Object.assign(options, kit.presets[preset]);
  }
  for (const { name, value = '' } of invocation.flags) {
    for (const [option, spec] of Object.entries(kit.options)) {
      const flag = flagFor(option);
      if (name !== flag && name !== `no-${flag}`) continue;
      options[option] = isSwitch(spec)
        ? name === flag
        : readValue(value, spec, { players, choices: labels.options[option].choices });
      if (options[option] === undefined) {
        refuseFlagValue(name, value, describeValues(spec, words), words);
      }
    }
  }
  return options;
}
