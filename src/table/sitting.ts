// The JSON value that a table holds, and how one entry of its history is played.
import type { ActionOf } from '../core/define-game.js';
import type { Face } from '../core/faces.js';
import type { GameState } from '../core/game.js';
import { refuse, RuleError } from '../core/rule-error.js';
import type { Kit } from '../kits/kit.js';
import type { BotLevel, KitMove, KitOptions } from '../kits/parts.js';
import type { GameRecord } from '../records/record.js';
import { attempt, byRules } from './attempt.js';
import { afterLeaving, withNewcomer } from './seat-changes.js';
import type { LogEntry, SeatChange } from './types.js';

/** An action of any game. */
export type Action = ActionOf<KitMove>;

/** A place in a sitting's `players`. Unlike a seat, it stays the same when others leave. */
export type PlayerId = number;

/** Someone who sits at the table, or has done. */
export interface Player {
  readonly name: string;
  /** The computer that plays for them, if one does. */
  readonly bot: BotLevel | 'own' | null;
  /** Their dice, as a place among the table's sources. */
  readonly dice: number | 'real';
  /** The real dice that they have typed, and not yet played. */
  readonly typed: readonly Face[];
}

/** One thing that was played. It names players and no seats, so it can never pass to another. */
export type Entry = (
  | { readonly player: PlayerId; readonly action: Action }
  | { readonly change: SeatChange['type']; readonly players: readonly PlayerId[] }
) & {
  /** It happened at a real table, so it is still true after a new move is put before it. */
  readonly real?: boolean | undefined;
  /** Whose play it tells without the faces, as a turn's total does. It counts as their throw. */
  readonly summary?: readonly PlayerId[] | undefined;
  /** While it waits, how many turns its player had finished before it, if a new turn replaces it. */
  readonly turn?: number | undefined;
  /** It waits because of a mend, and not because someone took it back. */
  readonly displaced?: boolean | undefined;
};

/** A game with its history, and the move that is being put together. */
export interface Sitting {
  /** What the game began with. The first `options.players` of the `players` began it. */
  readonly options: { readonly players: number };
  readonly players: readonly Player[];
  readonly played: readonly Entry[];
  readonly waiting: readonly Entry[];
  /** The person who moved last or was picked. Where groups play at once, theirs moves next. */
  readonly focus: PlayerId | null;
  /** The dice that are marked, or `null` until one is tapped. */
  readonly keep: readonly boolean[] | null;
  readonly numbers: readonly number[];

  // These are not saved. All but the last follow from those above.
  readonly state: GameState;
  /** Who sits in each seat. */
  readonly seated: readonly PlayerId[];
  readonly log: readonly LogEntry[];
  readonly dropped: readonly Entry[];
}

/** Where a game stands. */
export type Position = Pick<Sitting, 'state' | 'seated' | 'players'>;

/** Whose play a move sums up, if it is none of the legal moves. */
export function summaryOf(kit: Kit, { state, seated }: Position, move: KitMove): Entry['summary'] {
  if (kit.game.legalMoves(state).some(({ type }) => type === move.type)) return undefined;
  return (kit.seatsOf?.(state, move) ?? [move.seat ?? state.turn ?? 0]).map((seat) => seated[seat]);
}

/** The record of the game as it stands. Most changes of seats start the game's count anew. */
export function recordOfSitting({ state, log }: Sitting): GameRecord<KitOptions, Action> {
  const { game, players, rules, actionCount } = state;
  const all = log.map(({ action }) => action).filter((action) => !('names' in action));
  const actions = all.slice(all.length - actionCount);
  return { game, format: 1, options: { players, ...rules }, actions };
}

/** The position before anything was played. */
export function opening(kit: Kit, sitting: Pick<Sitting, 'options' | 'players'>): Position {
  const { options, players } = sitting;
  const names = players.slice(0, options.players).map(({ name }) => name);
  const state = kit.game.start({ ...options, players: names });
  return { state, seated: [...names.keys()], players };
}

/** Who is seated in the `state` after an entry. A game may keep a leaver's seat, as Bunco does. */
function seatedAfter(
  seated: readonly PlayerId[],
  entry: Entry,
  state: GameState,
): readonly PlayerId[] {
  if ('action' in entry || state.players.length === seated.length) return seated;
  const others = seated.filter((id) => !entry.players.includes(id));
  return entry.change === 'join' ? [...others, ...entry.players] : others;
}

/** An entry as a frontend sees it: with its player's seat, if they have one. */
export function actionOf({ seated, players }: Position, entry: Entry): Action | SeatChange {
  if ('change' in entry) {
    return { type: entry.change, names: entry.players.map((id) => players[id].name) };
  }
  const seat = seated.indexOf(entry.player);
  return seat < 0 ? entry.action : { ...entry.action, seat };
}

/** Plays an entry, or throws why it does not fit. */
export function step(kit: Kit, sitting: Sitting, entry: Entry): LogEntry {
  const { state, seated, players, options } = sitting;
  const seatOf = (id: PlayerId): number =>
    seated.includes(id)
      ? seated.indexOf(id)
      : refuse('bad-state', { field: 'players' }, `${players[id].name} is not at the table.`);

  if ('change' in entry) {
    const next = byRules(() =>
      entry.change === 'leave'
        ? afterLeaving(kit, state, entry.players.map(seatOf), recordOfSitting(sitting))
        : kit.game.start(withNewcomer(kit, state, players[entry.players[0]].name, options)),
    );
    return { action: actionOf(sitting, entry), events: [], state: next };
  }
  const action = { ...entry.action, seat: seatOf(entry.player) };
  const result = kit.game.step(state, action);
  if (!result.ok) throw new RuleError(result.refusal);
  if (entry.summary && String(entry.summary) !== String(summaryOf(kit, sitting, action))) {
    refuse('bad-state', { field: 'summary' }, 'It tells of other players.');
  }
  return { action, events: result.events, state: result.state };
}

/**
 * The sitting with more entries played. It throws at one that does not fit, unless `misfit` says
 * whether to pass over it or to stop.
 */
export function extend(
  kit: Kit,
  sitting: Sitting,
  entries: readonly Entry[],
  misfit?: (entry: Entry) => 'pass' | 'stop',
): Sitting {
  const [played, log] = [[...sitting.played], [...sitting.log]];
  let next: Sitting = { ...sitting, played, log, keep: null, numbers: [] };
  for (const entry of entries) {
    const line = attempt(() => step(kit, next, entry));
    if (line.ok) {
      const { state } = line.value;
      played.push({ ...entry, displaced: undefined, turn: undefined });
      log.push(line.value);
      next = { ...next, state, seated: seatedAfter(next.seated, entry, state) };
    } else if (!misfit) throw new RuleError(line.refusal);
    else if (misfit(entry) === 'stop') break;
  }
  return next;
}

/** The sitting as it was after its first `count` entries, with no dice marked. */
export function rewind(kit: Kit, sitting: Sitting, count: number): Sitting {
  const start = opening(kit, sitting);
  const played = sitting.played.slice(0, count);
  const log = sitting.log.slice(0, count);
  const state = log.at(-1)?.state ?? start.state;
  const seated = played.reduce(
    (ids, entry, at) => seatedAfter(ids, entry, log[at].state),
    start.seated,
  );
  return { ...sitting, played, log, state, seated, keep: null, numbers: [] };
}

/** The sitting with something about one player changed. */
export function withPlayer(sitting: Sitting, id: PlayerId, change: Partial<Player>): Sitting {
  const players = sitting.players.map((each, at) => (at === id ? { ...each, ...change } : each));
  return { ...sitting, players };
}
