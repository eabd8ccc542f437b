// A game's rulebook, and the labels for its forms.
import { choicesOf } from '../core/options.js';
import { own, type Glossary } from './glossary.js';
import { TABLE_RULES } from './language.js';
import type { Description, RefereeRule } from './types.js';

/** The game's rules, and then those of any table. */
export function rulebook(glossary: Glossary, inForce?: object): RefereeRule[] {
  const specs = glossary.kit.rules;
  // A rule that a kit has only words for is taken to be a ruling if it says why.
  const ids = new Set([
    ...Object.keys(specs),
    ...Object.keys(glossary.find(({ rules }) => rules) ?? {}),
    ...TABLE_RULES,
  ]);
  return Array.from(ids, (id) => {
    const { title = id, text = '', why = null } = glossary.rule(id, inForce) ?? {};
    const { basis = why === null ? 'written' : 'ruling', options = [] } = own(specs, id) ?? {};
    return { id, title, text, basis, why, options: [...options] };
  });
}

/** The words for a menu, a form and a scoreboard. */
export function describe(glossary: Glossary): Description {
  const { game, options, presets, players, view } = glossary.kit;
  const { counts, totals } = view(game.start({ players: players.min }));
  const labelled = glossary.find((words) => words.counts);
  return {
    title: glossary.title,
    otherNames: [
      ...(glossary.find(({ title, otherNames }) => otherNames ?? (title ? [] : undefined)) ?? []),
    ],
    summary: glossary.find(({ summary }) => summary) ?? '',
    options: byKey(options, (name) => ({
      label: glossary.find((words) => own(words.options, name)?.label) ?? name,
      help: glossary.find((words) => own(words.options, name)?.help) ?? '',
      key: glossary.key(name),
      choices: Object.fromEntries(
        choicesOf(options[name]).map((choice) => [String(choice), glossary.choice(name, choice)]),
      ),
    })),
    presets: byKey(presets, (name) => glossary.preset(name)),
    counts: byKey({ ...counts, ...totals, ...labelled }, (name) => glossary.count(name)),
  };
}

function byKey<Value>(table: object, valueOf: (key: string) => Value): Record<string, Value> {
  return Object.fromEntries(Object.keys(table).map((key) => [key, valueOf(key)]));
}
