// A sitting from options, from a record or from a saved table, and back to JSON.
import { parseChoice, parseFields, parseInteger, parseList, type Fields } from '../core/checks.js';
import { parseFaceList } from '../core/faces.js';
import { parsePlayers } from '../core/players.js';
import { RuleError } from '../core/rule-error.js';
import { ensure, withoutStorageKeys } from '../core/stored.js';
import type { Kit } from '../kits/kit.js';
import type { KitOptions } from '../kits/parts.js';
import { MAX_ACTIONS } from '../records/record.js';
import { replay } from '../records/replay.js';
import { MOST_IN_A_MOVE, select } from './moves.js';
import { parseBot } from './players.js';
import { extend, opening, summaryOf, type Entry, type Player, type Sitting } from './sitting.js';
import type { SavedTable } from './types.js';

/** A sitting of people with real dice, in which nothing is played yet. */
export function newSitting(kit: Kit, options: KitOptions): Sitting {
  const { players: names, rules } = kit.game.start(options);
  const players = names.map((name): Player => ({ name, bot: null, dice: 'real', typed: [] }));
  return begin(kit, { ...rules, players: names.length }, players);
}

function begin(kit: Kit, options: Sitting['options'], players: readonly Player[]): Sitting {
  const nothingYet = { played: [], log: [], waiting: [], dropped: [], numbers: [] };
  return { options, ...opening(kit, { options, players }), ...nothingYet, focus: null, keep: null };
}

/** A new sitting with the actions of a record played, and those in its `waiting` left to wait. */
export function withRecord(kit: Kit, sitting: Sitting, record: Fields): Sitting {
  const { steps, refused } = replay(kit.game, record);
  if (refused) throw new RuleError(refused.refusal);
  const entryOf = (action: unknown, turn?: number | null): Entry => {
    const { seat: player = turn } = parseFields('action', action);
    const { dice, bot } =
      sitting.players[parseInteger('seat', player, 0, sitting.seated.length - 1)];
    return parseEntry(kit, sitting, { player, action, real: dice === 'real' && !bot });
  };

  let { state } = sitting;
  const played = steps.map(({ action }) => {
    const entry = entryOf(action, state.turn);
    const summary = summaryOf(kit, { ...sitting, state }, action);
    state = kit.game.reduce(state, action);
    return summary ? { ...entry, summary, real: true } : entry;
  });
  const waiting = listIn(record, 'waiting').map((action) => entryOf(action));
  return { ...extend(kit, sitting, played), waiting };
}

/** A sitting as JSON that shares nothing with it. */
export function saveSitting(kit: Kit, sitting: Sitting, sources: readonly unknown[]): SavedTable {
  const { options, players, played, waiting, focus, keep, numbers } = sitting;
  const saved = { options, players, sources, played, waiting, focus, keep, numbers };
  return JSON.parse(JSON.stringify({ game: kit.game.id, format: 1, ...saved })) as SavedTable;
}

/** Checks a saved sitting, and plays it. Some databases drop a `null` or an empty list. */
export function openSitting(kit: Kit, saved: Fields): Sitting {
  const sources = listIn(saved, 'sources').length;
  const players = listIn(saved, 'players').map((value): Player => {
    const { name, bot, dice, typed } = parseFields('players', value);
    return {
      name: parsePlayers([name], 1, 1)[0],
      bot: parseBot(bot),
      dice: dice === 'real' ? dice : parseInteger('dice', dice, 0, sources - 1),
      typed: parseFaceList('typed', typed, 0, MOST_IN_A_MOVE),
    };
  });
  const options = withoutStorageKeys(parseFields('options', saved.options));
  const size = parseInteger('players', options.players, 1, players.length);
  const start = begin(kit, { ...options, players: size }, players);

  const [played, waiting] = ['played', 'waiting'].map((field) =>
    listIn(saved, field).map((entry) => parseEntry(kit, start, entry)),
  );
  const { focus = null, keep = null, numbers } = saved;
  const marked = select(extend(kit, start, played), { keep: keep ?? [], numbers });
  return {
    ...marked,
    waiting,
    focus: focus === null ? null : parseInteger('focus', focus, 0, players.length - 1),
    keep: keep === null ? null : marked.keep,
  };
}

/** A list in stored data, which is empty if it is missing. */
export function listIn(stored: Fields, field: string): unknown[] {
  return parseList(field, stored[field] ?? [], 0, MAX_ACTIONS);
}

function parseEntry({ game }: Kit, { players }: Sitting, value: unknown): Entry {
  const stored = parseFields('entry', value);
  const parseId = (id: unknown): number => parseInteger('player', id, 0, players.length - 1);
  const summary = listIn(stored, 'summary').map(parseId);
  const flags = {
    real: stored.real === true || undefined,
    summary: summary.length > 0 ? summary : undefined,
    turn: stored.turn === undefined ? undefined : parseInteger('turn', stored.turn, 0, MAX_ACTIONS),
    displaced: stored.displaced === true || undefined,
  };
  if (stored.change !== undefined) {
    const change = parseChoice('change', stored.change, ['leave', 'join'] as const);
    const ids = listIn(stored, 'players').map(parseId);
    ensure('players', change === 'join' ? ids.length === 1 : ids.length > 0);
    return { change, players: ids, ...flags };
  }
  const { faces, ...fields } = parseFields('action', stored.action);
  const thrown = parseFaceList('faces', faces, 0, MOST_IN_A_MOVE);
  const move = game.parseMove({ ...fields, seat: undefined });
  const action = { ...move, ...(thrown.length > 0 && { faces: thrown }) };
  return { player: parseId(stored.player), action, ...flags };
}
