import { choicesOf } from '../core/options.js';
import type { GameGlossary } from './registry.js';
import type { Description } from './types.js';

/** The words for a menu, a form and a scoreboard. */
export function describe(glossary: GameGlossary): Description {
  const { game, options, presets, players, view } = glossary.kit;
  const { counts, totals } = view(game.start({ players: players.min }));
  // Some counts show only later in a game, or under an option.
  const labelled = glossary.keysUnder('messages', 'counts');
  const moves = glossary.keysUnder('vocabulary', 'verbs');
  return {
    title: glossary.title,
    otherNames: [...(glossary.words.vocabulary.get('names') ?? [])],
    summary: glossary.label('summary') ?? '',
    options: byKey(Object.keys(options), (name) => ({
      label: glossary.label(`options.${name}.label`) ?? name,
      help: glossary.label(`options.${name}.help`) ?? '',
      key: glossary.key(name),
      choices: Object.fromEntries(
        choicesOf(options[name]).map((choice) => [String(choice), glossary.choice(name, choice)]),
      ),
    })),
    moves: byKey(['roll', ...moves], (type) => glossary.verb(type)),
    presets: byKey(Object.keys(presets), (name) => glossary.preset(name)),
    counts: byKey([...Object.keys({ ...counts, ...totals }), ...labelled], (name) =>
      glossary.count(name),
    ),
  };
}

function byKey<Value>(
  keys: readonly string[],
  valueOf: (key: string) => Value,
): Record<string, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)]));
}
