import type { OptionSpec } from 'pubdice';
import type { Command, HouseRules } from './command.js';
import type { Context } from './context.js';
import { COMMON_FLAGS, type FlagTypes } from './flags.js';
import { flagFor, formatFlag, isSwitch } from './house-rules.js';
import { describeValues } from './option-values.js';
import type { Row } from './screen.js';
import type { CommandName, Words } from './phrasebook.js';

/** What stands for the value of each kind of option. */
const PLACEHOLDERS: Readonly<Record<OptionSpec['kind'], string>> = {
  choice: 'X',
  integer: 'N',
  seat: 'X',
  seats: 'X,X…',
  'per-seat': 'N[,N…]',
  sheets: 'N,N…/N,N…',
};

/** The commands whose first example the general help shows. */
const SHOWN_FIRST: readonly CommandName[] = ['play', 'judge', 'ask', 'settle', 'score', 'rules'];

/** A page of help. */
export interface Help {
  readonly usage: string;
  readonly about: string;
  readonly sections: readonly { readonly title: string; readonly rows: readonly Row[] }[];
  readonly examples: readonly string[];
}

/** The help for `pubdice` as a whole. */
export function generalHelp(commands: readonly Command[], words: Words): Help {
  const { say } = words;
  const rows = commands.map(({ name }) => ({
    term: usageOf(name, words),
    text: say(`commands.${name}.summary`),
  }));
  return {
    usage: say('help.usage'),
    about: say('help.about'),
    sections: [
      { title: say('help.commands'), rows },
      { title: say('help.flags'), rows: flagRows('flags', COMMON_FLAGS, words) },
    ],
    examples: SHOWN_FIRST.map((name) => examplesOf(name, words)[0]),
  };
}

/** The help for one command, with the house rules that it takes. */
export function commandHelp(
  { name, flags = {} }: Command,
  houseRules: HouseRules | undefined,
  context: Context,
): Help {
  const { words } = context;
  const rows = [
    ...flagRows(`commands.${name}.flags`, flags, words),
    ...flagRows('flags', COMMON_FLAGS, words),
  ];
  return {
    usage: `pubdice ${usageOf(name, words)}`,
    about: words.say(`commands.${name}.about`),
    sections: [
      { title: words.say('help.flags'), rows },
      ...(houseRules ? houseRuleSections(houseRules, context) : []),
    ],
    examples: examplesOf(name, words),
  };
}

/** Prints a page of help. */
export function printHelp(help: Help, { screen, words }: Context): void {
  screen.bold(help.usage);
  screen.paragraph(`\n${help.about}`);
  for (const { title, rows } of help.sections) {
    screen.bold(`\n${title}`);
    screen.columns(rows);
  }
  screen.bold(`\n${words.say('help.examples')}`);
  for (const example of help.examples) screen.print(`  pubdice ${example}`);
}

function usageOf(name: CommandName, words: Words): string {
  return `${name} ${sayIfAny(`commands.${name}.operands`, words)}`.trimEnd();
}

function examplesOf(name: CommandName, { say }: Words): string[] {
  return say(`commands.${name}.examples`).split('\n');
}

/** A row for each flag, from the messages under `path`. */
function flagRows(path: string, flags: FlagTypes, words: Words): Row[] {
  return Object.entries(flags).map(([name, { short }]) => {
    const spelling = short ? `-${short}, --${name}` : `--${name}`;
    return {
      term: `${spelling} ${sayIfAny(`${path}.${name}.value`, words)}`.trimEnd(),
      text: sayIfAny(`${path}.${name}.text`, words),
    };
  });
}

function sayIfAny(key: string, { has, say }: Words): string {
  return has(key) ? say(key) : '';
}

function houseRuleSections(
  { kit, options, presets }: HouseRules,
  { referee, language, words }: Context,
): Help['sections'] {
  const labels = referee.describe(kit.game.id, { language });
  const optionRows = options.map((option) => {
    const { label, help } = labels.options[option];
    return optionRow(option, kit.options[option], help || `${label}.`, words);
  });
  const presetRows = presets.map((name) => {
    const flags = Object.entries(kit.presets[name])
      .filter(
        ([option, value]) => options.includes(option) && value !== kit.options[option].default,
      )
      .map(([option, value]) => formatFlag(option, value))
      .join(' ');
    const key = flags ? 'help.preset' : 'help.defaultPreset';
    return {
      term: `--preset ${name}`,
      text: words.say(key, { label: labels.presets[name], flags }),
    };
  });
  return [
    { title: words.say('help.houseRules', { game: labels.title }), rows: optionRows },
    { title: words.say('help.presets'), rows: presetRows },
  ].filter(({ rows }) => rows.length > 0);
}

function optionRow(option: string, spec: OptionSpec, about: string, words: Words): Row {
  const { say } = words;
  if (isSwitch(spec)) {
    const usual = say('help.default', { value: formatFlag(option, spec.default) });
    return { term: `--[no-]${flagFor(option)}`, text: `${about} ${usual}` };
  }
  const sentences = [about, say('help.give', { values: describeValues(spec, words) })];
  if (typeof spec.default !== 'object') {
    const usual = spec.kind === 'seat' ? spec.default + 1 : spec.default;
    sentences.push(say('help.default', { value: String(usual) }));
  }
  return { term: `--${flagFor(option)} ${PLACEHOLDERS[spec.kind]}`, text: sentences.join(' ') };
}
