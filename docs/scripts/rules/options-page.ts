import type { Bounds, Description, Kit, OptionSpec } from 'pubdice';
import { LANGUAGES } from './frames.js';
import { blocks, code, plain, section, table } from './markdown.js';
import { changesOf } from './presets.js';
import type { Source } from './rules-page.js';

const OPENING = `Every game's \`start\` takes \`players\`, a count or a list of names, and the options below. A preset is a set
of options to spread among the others, as in \`{ ...kit.presets[name], players }\`.

[The reference](../src/index.ts) says what each option means, under types such as \`HorseOptions\`, and so does
\`pubdice play horse --help\`. Each game's rules page explains its house rules to players.

In [notation](notation.md) an option is a line of \`key: value\`, and a preset is named on a \`Rules\`
line. The tables give those words in English, and then in Norwegian.`;

const COLUMNS = ['Values', 'Default', 'In notation'];

/** The options and presets of every game. */
export function optionsPage(referee: Source, kits: readonly Kit[]): string {
  return blocks('# Options and presets', OPENING, ...kits.map((kit) => partOf(referee, kit)));
}

function partOf(referee: Source, kit: Kit): string {
  const { id } = kit.game;
  const described = LANGUAGES.map((language) => referee.describe(id, { language }));
  const inEach = (word: (words: Description) => string): string =>
    described.map((words) => plain(word(words))).join(' / ');
  const rowOf = ([name, spec]: [string, OptionSpec]): string[] => [
    code(name),
    valuesOf(spec, (choice) => inEach((words) => words.options[name].choices[choice])),
    literal(spec.default),
    inEach((words) => words.options[name].key),
  ];
  const options = Object.entries(kit.options);
  const houseRules = options.filter(([, spec]) => !spec.resumes).map(rowOf);
  const pickingUp = options.filter(([, spec]) => spec.resumes).map(rowOf);
  const presets = Object.entries(kit.presets).map(([name, preset]) => [
    code(name),
    inEach((words) => words.presets[name]),
    differencesOf(kit, preset),
  ]);
  return section(
    plain(referee.describe(id).title),
    blocks(
      `For ${rangeOf(kit.players, ' players')}. See [the rules](rules/${id}.en.md).`,
      table(['Option', ...COLUMNS], houseRules),
      table(['Preset', 'In notation', 'Differs from the defaults by'], presets),
      table(['To pick a game up', ...COLUMNS], pickingUp),
    ),
  );
}

function valuesOf(spec: OptionSpec, wordsFor: (choice: string) => string): string {
  switch (spec.kind) {
    case 'choice':
      return spec.choices
        .map((choice) =>
          typeof choice === 'string' ? `${literal(choice)} (${wordsFor(choice)})` : literal(choice),
        )
        .join(', ');
    case 'integer':
      return rangeOf(spec);
    case 'seat':
      return spec.default === null ? 'A seat, or `null`' : 'A seat';
    case 'seats':
      return 'A list of seats';
    case 'per-seat':
      if (rangeOf(spec) === rangeOf(spec.each))
        return `${rangeOf(spec)}; or a list of those by seat`;
      return `${rangeOf(spec)}; or a list by seat, each ${rangeOf(spec.each)}`;
    case 'sheets':
      return `A list by seat of \`{ ${spec.field} }\`, with ${spec.length} counts of ${rangeOf(spec)}`;
  }
}

function rangeOf({ min, max, step = 1 }: Bounds, noun = ''): string {
  const range = `${min} to ${max}${noun}`;
  return step > 1 ? `${range}, in steps of ${step}` : range;
}

function differencesOf(kit: Kit, preset: object): string {
  const changes = changesOf(kit, preset).map(([name, value]) => code(`${name}: ${written(value)}`));
  return changes.join(', ') || 'Nothing';
}

function literal(value: unknown): string {
  return code(written(value));
}

function written(value: unknown): string {
  return typeof value === 'string' ? `'${value}'` : JSON.stringify(value);
}
