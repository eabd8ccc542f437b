// A game as it is stored. Its record is there too, so that damage costs only the moves after it.
import { cryptoDice, openTable, replay, type Kit, type Snapshot, type Table } from 'pubdice';
import * as v from 'valibot';
import { attempt } from '../attempt.js';
import { facesUpTo } from '../faces.js';
import { kitOf } from '../kits.js';
import { notify } from '../messages.js';
import { settings } from '../storage/settings.js';

/** How well a computer can play. */
export const LEVELS = ['easy', 'normal', 'hard'] as const;

/** The level of the computer that plays a seat, or `false` for a person. */
export const Computer = v.union([v.picklist(LEVELS), v.literal(false)]);

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A table's result in Bunco. */
export const Result = v.object({
  table: Count,
  winners: Count,
  buncos: v.optional(v.array(Count), []),
});

const Mending = v.object({
  index: Count,
  faces: facesUpTo(1000),
  at: Count,
  total: v.optional(v.string()),
  result: v.optional(Result),
});

/** An entry of the log, as it is being corrected. */
export type Mending = v.InferOutput<typeof Mending>;

/** What is typed into a game, but is not yet the table's. */
export const Typing = v.object({
  mending: v.fallback(v.nullable(Mending), null),
  /** By seat, a new name. */
  names: v.fallback(v.record(v.string(), v.string()), {}),
  /** The digits of a turn's total. */
  total: v.fallback(v.pipe(v.string(), v.regex(/^\d*$/)), ''),
  /** A seat for each bunco, at tables that have not named their winners. */
  buncos: v.fallback(v.array(Count), []),
});

/** See the schema. */
export type Typing = v.InferOutput<typeof Typing>;

/** As much of a stored game as a list of games shows. The library checks the rest. */
export const SavedGame = v.looseObject({
  record: v.looseObject({
    game: v.string(),
    options: v.looseObject({ players: v.array(v.string()) }),
    actions: v.array(v.unknown()),
  }),
});

/** See the schema. */
export type SavedGame = v.InferOutput<typeof SavedGame>;

/** The move that was being put together, in a game that was stored with no table. */
const Entry = v.object({
  faces: v.array(v.number()),
  keep: v.array(v.boolean()),
  numbers: v.array(v.number()),
  seat: v.nullable(v.number()),
});

/** A game as it stands, with its kit and the table to call. */
export interface Match extends Snapshot {
  readonly kit: Kit;
  readonly table: Table;
}

/** A game for storing. */
export function saveGame({ table, state, bots, real }: Match, typing: Typing): SavedGame {
  const record = table.record();
  const options = { ...record.options, players: [...state.players] };
  return {
    record: { ...record, options, actions: [...record.actions] },
    computers: bots.map((bot) => bot ?? false),
    realDice: real[0],
    table: table.save(),
    ...typing,
  };
}

/** Opens a stored game as far as it is sound, and tells of any damage. */
export function openGame(saved: SavedGame): Table | null {
  const kit = kitOf(saved.record.game);
  const whole = attempt(() => openTable(kit, saved.table)).value;
  const table = whole ?? attempt(() => fromRecord(kit, saved)).value;
  if (!table) notify('gameLost');
  return table;
}

function fromRecord(kit: Kit, saved: SavedGame): Table {
  const { state, steps, refused } = replay(kit.game, saved.record);
  if (refused || saved.table !== undefined) notify('gameCut');

  const listed: unknown[] = Array.isArray(saved.computers) ? saved.computers : [];
  const bots = state.players.map((_, seat) => {
    // Before there were levels, `true` was a computer that played its best.
    const computer = listed[seat] === true ? 'hard' : listed[seat];
    if (v.is(Computer, computer)) return computer || null;
    notify('seatsLost');
    return null;
  });
  const real = typeof saved.realDice === 'boolean' ? saved.realDice : settings.peek().realDice;
  const record = { ...saved.record, actions: steps.map(({ action }) => action) };
  const open = (waiting: unknown): Table =>
    openTable(kit, { ...record, waiting }, { bots, dice: real ? 'real' : cryptoDice() });
  const table = attempt(() => open(saved.waiting)).value ?? open([]);

  if (!refused && v.is(Entry, saved.entry)) {
    const { faces, keep, numbers, seat } = saved.entry;
    table.select({
      keep: keep.length > 0 ? keep : table.get().view.kept,
      numbers,
      seat: seat ?? undefined,
    });
    table.enter(faces);
  }
  return table;
}
