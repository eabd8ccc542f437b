// How a game goes on when players leave or join.
import { isList, type Fields } from '../core/checks.js';
import type { GameState } from '../core/game.js';
import { refuse } from '../core/rule-error.js';
import type { Seat } from '../core/seating.js';
import type { Kit } from '../kits/kit.js';
import type { KitMove, KitOptions } from '../kits/parts.js';
import type { GameRecord } from '../records/record.js';

/**
 * The game without some seats. Where groups play at once and the seats stay, nobody's round need be
 * played again: the game's `record` is played as if they had been empty from the start.
 */
export function afterLeaving(
  kit: Kit,
  state: GameState,
  seats: readonly Seat[],
  record: GameRecord<KitOptions, KitMove>,
): GameState {
  const { start, reduce } = kit.game;
  const next = start(without(kit, state, seats));
  if (next.players.length < state.players.length || kit.view(state).groups.length === 0)
    return next;
  return record.actions.reduce(reduce, start(without(kit, start(record.options), seats)));
}

function without(kit: Kit, state: GameState, seats: readonly Seat[]): KitOptions {
  const message = 'Nobody can leave or join this game.';
  return (
    kit.carryOn?.(state, { without: seats }) ??
    refuse('unsupported', { feature: 'carryOn' }, message, 'table.leaving')
  );
}

/**
 * The options that pick up a game with one more seat. It gets what all began with, if the
 * `firstOptions` gave all the same number, and else what a seat has in a new game.
 */
export function withNewcomer(
  kit: Kit,
  state: GameState,
  name: string,
  firstOptions: Fields,
): KitOptions {
  if (kit.players.step > 1) {
    const message = 'Nobody can join alone, as this game is played in full groups.';
    refuse('unsupported', { feature: 'join' }, message, 'table.leaving');
  }
  const players = [...state.players, name];
  const options: Record<string, unknown> = { ...without(kit, state, []) };
  const newGame: Fields = { ...without(kit, kit.game.start({ players }), []) };

  for (const [option, spec] of Object.entries(kit.options)) {
    const [bySeat, first, fresh] = [options[option], firstOptions[option], newGame[option]];
    if (!isList(bySeat) || spec.kind === 'seats') continue;
    const usual = isList(fresh) ? fresh.at(-1) : spec.default;
    options[option] = [...bySeat, typeof first === 'number' ? first : usual];
  }
  return { ...options, players };
}
