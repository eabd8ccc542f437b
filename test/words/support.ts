import { kits, playGame, referee, replay, seededDice } from '../../src/index.js';

/** Every text of a catalogue, by its whole key. */
export const flat = (catalogue, prefix = ''): Record<string, string> =>
  Object.assign(
    {},
    ...Object.entries(catalogue).map(([key, entry]) =>
      typeof entry === 'string' ? { [prefix + key]: entry } : flat(entry, `${prefix}${key}.`),
    ),
  );

/** A catalogue with each text changed. */
export const mapped = (catalogue, change) =>
  Object.fromEntries(
    Object.entries(catalogue).map(([key, entry]) => [
      key,
      typeof entry === 'string' ? change(entry) : mapped(entry, change),
    ]),
  );

export const placeholdersIn = (text: string) =>
  [...new Set(Array.from(text.matchAll(/\{\{(\w+)\}\}/g), ([, name]) => name))].sort();

export const stemOf = (key: string) => key.replace(/_(one|other)$/, '');

/** The default table of a kit, each preset, and each single choice that can be played. */
function tablesOf({ game, players, presets, options }) {
  const choices = Object.entries(options).flatMap(([name, { choices = [], default: usual }]) =>
    choices.filter((choice) => choice !== usual).map((choice) => ({ [name]: choice })),
  );
  const names = Array.from({ length: Math.max(3, players.min) }, (_, seat) => `#${seat}`);
  return [{}, ...Object.values(presets), ...choices]
    .map((rules) => ({ ...rules, players: names }))
    .filter((table) => {
      try {
        return game.start(table);
      } catch {
        return false;
      }
    });
}

/** What the referee says in a language about a game at each of a kit's tables. */
export function allSaidAbout(
  kit,
  language,
  { explain, status, rulebook, describe, judge, explainHint } = referee,
) {
  const { game } = kit;
  const { title, summary, options, presets, counts } = describe(game.id, { language });
  const labels = Object.values(options).flatMap(({ label, help }) => [label, help]);
  const said = [title, summary, ...labels, ...Object.values(presets), ...Object.values(counts)];
  for (const [seed, table] of tablesOf(kit).entries()) {
    const settings = {
      dice: seededDice(seed),
      bot: kit.bot('easy'),
      maxActions: seed === 0 ? 1000 : 40,
    };
    const { record } = playGame(game, table, settings);
    let state = game.start(table);
    const wording = { ...state, language };
    said.push(
      ...rulebook(game.id, wording).flatMap(({ title, text, why }) => [title, text, why ?? '']),
    );
    for (const { action, events } of replay(game, record).steps) {
      const slips = [
        { ...action, seat: (state.turn + 1) % table.players.length },
        { ...action, faces: [1, 1, 1, 1, 1, 1, 1] },
      ];
      const refusals = slips.flatMap((slip) => game.step(state, slip).refusal ?? []);
      const before = state;
      state = game.reduce(state, action);
      said.push(
        ...[...events, ...refusals].map((item) => explain(item, wording)),
        status(state, wording),
      );
      if (before.actionCount === 1 && seed === 0)
        said.push(explainHint(before, kit.hint(before), wording));
    }
    for (const actions of [
      record.actions,
      [...record.actions, { ...record.actions[0], seat: 99 }],
    ]) {
      const verdict = judge({ ...record, actions }, { language });
      said.push(verdict.text, ...verdict.notes.map(({ text }) => text));
    }
  }
  return [...new Set(said)];
}

export const everyKit = kits.map((kit) => [kit.game.id, kit]);
