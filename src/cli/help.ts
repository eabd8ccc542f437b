import { referee, type OptionSpec } from 'pubdice';
import type { Command, HouseRules } from './command.js';
import { flagFor, isSwitch } from './house-rules.js';
import { formatValues } from './option-values.js';
import type { Screen } from './screen.js';
import type { Row } from './text.js';
import type { Words } from './words/languages.js';

/** What stands for the value of each kind of option. */
const PLACEHOLDERS: Readonly<Record<OptionSpec['kind'], string>> = {
  choice: 'X',
  integer: 'N',
  seat: 'X',
  seats: 'X,X…',
  'per-seat': 'N[,N…]',
  sheets: 'N,N…/N,N…',
};

/** A page of help. */
export interface Help {
  readonly usage: string;
  readonly about: string;
  readonly sections: readonly { readonly title: string; readonly rows: readonly Row[] }[];
  readonly examples: readonly string[];
}

/** The help for `pubdice` as a whole. */
export function generalHelp(commands: readonly Command[], { words }: Screen): Help {
  const pages = commands.map(({ name }) => words.commands[name]);
  const rows = pages.map(({ usage, summary }) => ({ term: usage, text: summary }));
  return {
    ...words.general,
    sections: [
      { title: words.titles.commands, rows },
      { title: words.titles.flags, rows: words.commonFlags },
    ],
    examples: pages.flatMap(({ examples }) => examples.slice(0, 1)).slice(0, 5),
  };
}

/** The help for one command, with the house rules that it offers. */
export function commandHelp(
  command: Command,
  houseRules: HouseRules | undefined,
  screen: Screen,
): Help {
  const { titles, commonFlags, commands } = screen.words;
  const { usage, summary, more, flags, examples } = commands[command.name];
  const sections = [{ title: titles.flags, rows: [...flags, ...commonFlags] }];
  return {
    usage: `pubdice ${usage}`,
    about: `${summary}. ${more}`,
    sections: houseRules ? [...sections, ...houseRuleSections(houseRules, screen)] : sections,
    examples,
  };
}

/** Prints a page of help. */
export function printHelp({ usage, about, sections, examples }: Help, screen: Screen): void {
  screen.bold(usage);
  screen.paragraph(`\n${about}`);
  for (const { title, rows } of sections) {
    screen.bold(`\n${title}`);
    screen.columns(rows);
  }
  screen.bold(`\n${screen.words.titles.examples}`);
  for (const example of examples) screen.print(`  pubdice ${example}`);
}

function houseRuleSections(
  { kit, options, presets }: HouseRules,
  screen: Screen,
): Help['sections'] {
  const { words, language } = screen;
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
      .map(([option, value]) => formatFlag(option, value));
    const text = `${labels.presets[name]}: ${flags.join(' ') || words.defaults}`;
    return { term: `--preset ${name}`, text };
  });
  return [
    { title: words.titles.houseRules(labels.title), rows: optionRows },
    { title: words.titles.presets, rows: presetRows },
  ].filter(({ rows }) => rows.length > 0);
}

function optionRow(option: string, spec: OptionSpec, about: string, words: Words): Row {
  if (isSwitch(spec)) {
    const usual = words.byDefault(formatFlag(option, spec.default));
    return { term: `--[no-]${flagFor(option)}`, text: `${about} ${usual}` };
  }
  const sentences = [about, words.give(formatValues(spec, words))];
  if (typeof spec.default !== 'object') {
    const usual = spec.kind === 'seat' ? spec.default + 1 : spec.default;
    sentences.push(words.byDefault(String(usual)));
  }
  return { term: `--${flagFor(option)} ${PLACEHOLDERS[spec.kind]}`, text: sentences.join(' ') };
}

/** The flag that gives an option some value. */
function formatFlag(option: string, value: unknown): string {
  if (typeof value === 'boolean') return `--${value ? '' : 'no-'}${flagFor(option)}`;
  return `--${flagFor(option)}=${String(value)}`;
}
