import { referee, type OptionSpec } from 'dicecup';
import type { Command } from './command.js';
import { flagFor, isSwitch, type Offer } from './house-rules.js';
import { formatValues } from './option-values.js';
import type { Row, Screen } from './screen.js';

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

/** The help for `dicecup` as a whole. */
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
export function commandHelp(command: Command, offer: Offer | undefined, screen: Screen): Help {
  const { titles, commonFlags, commands } = screen.words;
  const { usage, summary, more, flags, examples } = commands[command.name];
  const sections = [{ title: titles.flags, rows: [...flags, ...commonFlags] }];
  return {
    usage: `dicecup ${usage}`,
    about: `${summary}. ${more}`,
    sections: offer ? [...sections, ...houseRuleSections(offer, screen)] : sections,
    examples,
  };
}

/** Prints a page of help. */
export function printHelp({ usage, about, sections, examples }: Help, screen: Screen): void {
  screen.stress(usage);
  screen.say(`\n${about}`);
  for (const { title, rows } of sections) {
    screen.stress(`\n${title}`);
    screen.table(rows);
  }
  screen.stress(`\n${screen.words.titles.examples}`);
  for (const example of examples) screen.print(`  dicecup ${example}`);
}

function houseRuleSections({ kit, options, presets }: Offer, screen: Screen): Help['sections'] {
  const { words, language } = screen;
  const labels = referee.describe(kit.game.id, { language });
  const optionRows = options.map((option) => {
    const spec = kit.options[option];
    const { label, help } = labels.options[option];
    const flag = flagFor(option);
    const about = help || `${label}.`;
    if (isSwitch(spec)) {
      const usual = spec.default ? `--${flag}` : `--no-${flag}`;
      return { term: `--[no-]${flag}`, text: `${about} ${words.byDefault(usual)}` };
    }
    const plain = typeof spec.default !== 'object';
    const usual = String(spec.kind === 'seat' ? Number(spec.default) + 1 : spec.default);
    const sentences = [about, words.give(formatValues(spec, words))];
    if (plain) sentences.push(words.byDefault(usual));
    return { term: `--${flag} ${PLACEHOLDERS[spec.kind]}`, text: sentences.join(' ') };
  });
  const presetRows = presets.map((name) => ({
    term: `--preset ${name}`,
    text: labels.presets[name],
  }));
  return [
    { title: words.titles.houseRules(labels.title), rows: optionRows },
    { title: words.titles.presets, rows: presetRows },
  ].filter(({ rows }) => rows.length > 0);
}
