// The options with which a game goes on when players leave or join.
import { isList } from '../core/checks.js';
import type { GameState } from '../core/game.js';
import { refuse } from '../core/rule-error.js';
import type { Seat } from '../core/seating.js';
import type { Kit } from '../kits/kit.js';
import type { KitOptions } from '../kits/parts.js';

/** The options that pick up a game without some seats. */
export function without(kit: Kit, state: GameState, seats: readonly Seat[]): KitOptions {
  const message = 'Nobody can leave or join this game. Someone else can play the seat.';
  return (
    kit.carryOn?.(state, { without: seats }) ??
    refuse('unsupported', { feature: 'carryOn' }, message, 'table.leaving')
  );
}

/** The options that pick up a game with one more seat, which has what it would in a new game. */
export function withNewcomer(
  kit: Kit,
  state: GameState,
  name: string,
  firstOptions: object,
): KitOptions {
  const players = [...state.players, name];
  const options: Record<string, unknown> = { ...without(kit, state, []) };
  const houseRules = Object.entries(firstOptions).filter(([option, value]) => {
    const spec = Object.hasOwn(kit.options, option) && kit.options[option];
    return spec && !spec.resumes && spec.kind !== 'seat' && !isList(value);
  });
  const newGame = kit.game.start({ ...Object.fromEntries(houseRules), players });
  const fresh: Record<string, unknown> = { ...without(kit, newGame, []) };

  for (const [option, spec] of Object.entries(kit.options)) {
    const [bySeat, atStart = spec.default] = [options[option], fresh[option]];
    if (!isList(bySeat) || spec.kind === 'seats') continue;
    options[option] = [...bySeat, isList(atStart) ? atStart.at(-1) : atStart];
  }
  return { ...options, players };
}
