// The table: a store round a sitting, with the dice sources and bots that JSON cannot hold.
import { refuseValue } from '../core/bad-input.js';
import {
  isFields,
  isList,
  knownOptions,
  parseChoice,
  parseFields,
  parseList,
} from '../core/checks.js';
import { checkSource, type DiceSource } from '../core/faces.js';
import type { GameMove, GameState } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import { readStored, withoutStorageKeys } from '../core/stored.js';
import { cryptoDice } from '../dice/crypto.js';
import type { Kit } from '../kits/kit.js';
import type { KitEvent, KitMove, KitOptions } from '../kits/parts.js';
import { attempt } from './attempt.js';
import { mend, redo, skip, undo } from './history.js';
import { enter, play, playBot, playerAt, select, toggle } from './moves.js';
import { handOut, join, leave, parseBot, rename } from './players.js';
import { listIn, newSitting, openSitting, saveSitting, withRecord } from './saved.js';
import { recordOfSitting, withPlayer, type PlayerId, type Sitting } from './sitting.js';
import { previewMend, snapshotOf } from './snapshot.js';
import { keepSource, openSources, saveSources } from './sources.js';
import { analyse, createStore } from './store.js';
import type { Snapshot, Table, TableSettings } from './types.js';

/**
 * Sets a table for a new game of any kit.
 *
 * @throws {@link RuleError} `bad-options`, for wrong options or settings.
 * @group The table
 */
export function createTable<
  Options,
  State extends GameState,
  Move extends GameMove,
  Action,
  Event extends KitEvent,
>(
  kit: Kit<Options, State, Move, Action, Event>,
  options: NoInfer<Options>,
  settings?: NoInfer<TableSettings<State, Move>>,
): Table<Options, State, Move, Action, Event>;
export function createTable(kit: Kit, options: KitOptions, settings: TableSettings = {}): Table {
  checkArguments(kit, settings);
  const sources: DiceSource[] = [];
  return tableOf(kit, seat(newSitting(kit, options), settings, sources), sources, settings);
}

/**
 * Opens what a table's `save` gave, or goes on from a record. A saved table knows its dice and its
 * computers. From `settings` it takes only bots and dice sources of your own, which JSON cannot hold;
 * without them, the normal bot and {@link cryptoDice} stand in.
 *
 * @param saved - It may come from anywhere. A record may have a list of actions that are `waiting`.
 * @throws {@link RuleError} `bad-state` if it is damaged or of another game, or `bad-options`.
 * @group The table
 */
export function openTable<
  Options,
  State extends GameState,
  Move extends GameMove,
  Action,
  Event extends KitEvent,
>(
  kit: Kit<Options, State, Move, Action, Event>,
  saved: unknown,
  settings?: NoInfer<TableSettings<State, Move>>,
): Table<Options, State, Move, Action, Event>;
export function openTable(kit: Kit, saved: unknown, settings: TableSettings = {}): Table {
  checkArguments(kit, settings);
  return readStored('bad-state', 'table', saved, (stored) => {
    parseChoice('game', stored.game, [kit.game.id]);
    if (stored.players === undefined) {
      // `start` checks the options.
      const options = withoutStorageKeys(parseFields('options', stored.options)) as KitOptions;
      const sources: DiceSource[] = [];
      const sitting = seat(newSitting(kit, options), settings, sources);
      return tableOf(kit, withRecord(kit, sitting, stored), sources, settings);
    }
    const sitting = openSitting(kit, stored);
    const sources = openSources(listIn(stored, 'sources'), (place) => {
      const id = sitting.players.findIndex(({ dice }) => dice === place);
      const given = isList(settings.dice) ? settings.dice[id] : settings.dice;
      if (id < 0 || !given || given === 'real') return undefined;
      checkSource(given);
      return given;
    });
    return tableOf(kit, sitting, sources, settings);
  });
}

function checkArguments(kit: Kit, settings: TableSettings): void {
  if (!isFields(parseFields('kit', kit).game)) {
    refuseValue('bad-options', 'kit', kit, 'a kit, such as horseKit');
  }
  knownOptions(parseFields('settings', settings), ['dice', 'bots']);
}

/** Gives each seat of a new sitting its computer and its dice. */
function seat(sitting: Sitting, settings: TableSettings, sources: DiceSource[]): Sitting {
  const { dice = cryptoDice(), bots = [] } = settings;
  const levels = parseList('bots', bots, 0, sitting.seated.length).map(parseBot);
  const players = sitting.players.map((player, id) => ({ ...player, bot: levels[id] ?? null }));
  return handOut({ ...sitting, players }, dice, (source) => keepSource(sources, source));
}

function tableOf(kit: Kit, first: Sitting, sources: DiceSource[], settings: TableSettings): Table {
  const ownBots = [...(settings.bots ?? [])];
  let sitting = first;
  let snapshot: Snapshot | undefined;
  const [store, changed] = createStore(() => (snapshot ??= snapshotOf(kit, sitting)));

  function update(change: () => Sitting): Refusal | null {
    const next = attempt(change);
    if (!next.ok) return next.refusal;
    if (next.value === sitting) return null;
    sitting = next.value;
    snapshot = undefined;
    changed();
    return null;
  }

  function botMove(id: PlayerId): KitMove {
    const [{ bot }, own] = [sitting.players[id], ownBots[id]];
    if (bot === 'own' && typeof own === 'function') return own(sitting.state);
    return kit.bot(bot === null || bot === 'own' ? 'normal' : bot)(sitting.state);
  }

  function botDice(id: PlayerId): DiceSource {
    const { dice } = sitting.players[id];
    return dice === 'real' ? cryptoDice() : sources[dice];
  }

  /** A newcomer shares the dice of the others, if those all have the same. */
  function newcomersDice(): number | 'real' {
    const [dice, ...others] = sitting.seated.map((id) => sitting.players[id].dice);
    return others.every((each) => each === dice) ? dice : keepSource(sources, cryptoDice());
  }

  return {
    ...store,
    play: (move, faces) => update(() => play(kit, sitting, move, faces, sources)),
    playBot: (move) => update(() => playBot(kit, sitting, move ? () => move : botMove, botDice)),
    toggle: (die) => void update(() => toggle(kit, sitting, die)),
    select: (move) => update(() => select(sitting, move)),
    enter: (faces) => update(() => enter(kit, sitting, faces)),
    undo: () => void update(() => undo(kit, sitting)),
    redo: () => void update(() => redo(kit, sitting)),
    skip: () => void update(() => skip(kit, sitting)),
    mend: (index, action) => update(() => mend(kit, sitting, index, action)),
    previewMend: (index, action) => previewMend(kit, sitting, index, action),
    leave: (seats) => update(() => leave(kit, sitting, seats)),
    join: (name) => update(() => join(kit, sitting, name, newcomersDice())),
    rename: (at, name) => update(() => rename(kit, sitting, at, name)),
    setDice: (dice) => update(() => handOut(sitting, dice, (each) => keepSource(sources, each))),
    setBot: (at, bot) =>
      update(() => {
        const id = playerAt(sitting, at);
        const next = withPlayer(sitting, id, { bot: parseBot(bot) });
        ownBots[id] = bot;
        return next;
      }),
    analyse: (work) => analyse(store, work),
    record: () => recordOfSitting(sitting),
    save: () => saveSitting(kit, sitting, saveSources(sources)),
  };
}
