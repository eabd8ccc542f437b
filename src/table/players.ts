// Changes to who plays, and with what dice.
import { isList, parseChoice, parseList } from '../core/checks.js';
import type { Kit } from '../kits/kit.js';
import { add } from './history.js';
import { playerAt } from './moves.js';
import { extend, rewind, withPlayer } from './sitting.js';
import type { Entry, Player, Sitting } from './sitting.js';

const BOTS = ['easy', 'normal', 'hard', 'own'] as const;

/** Checks a computer from outside. A function is one's `'own'`. */
export function parseBot(bot: unknown): Player['bot'] {
  if (bot === null || bot === undefined) return null;
  return typeof bot === 'function' ? 'own' : parseChoice('bots', bot, BOTS);
}

/** Lets the players in some seats go. */
export function leave(kit: Kit, sitting: Sitting, seats: unknown): Sitting {
  const leaving = parseList('seats', seats, 0, sitting.seated.length).map((seat) =>
    playerAt(sitting, seat),
  );
  const players = sitting.seated.filter((id) => leaving.includes(id));
  return players.length > 0 ? change(kit, sitting, { change: 'leave', players }) : sitting;
}

/** Seats a person last. */
export function join(kit: Kit, sitting: Sitting, name: string, dice: Player['dice']): Sitting {
  const players = [...sitting.players, { name, bot: null, dice, typed: [] }];
  return change(kit, { ...sitting, players }, { change: 'join', players: [players.length - 1] });
}

function change(kit: Kit, sitting: Sitting, entry: Entry): Sitting {
  const real = sitting.seated.some((id) => sitting.players[id].dice === 'real');
  return add(kit, sitting, { ...entry, ...(real && { real }) });
}

/** Gives a player another name. Every state holds the names, so all is played again. */
export function rename(kit: Kit, sitting: Sitting, seat: unknown, name: string): Sitting {
  const renamed = withPlayer(sitting, playerAt(sitting, seat), { name });
  const { keep, numbers } = sitting;
  return { ...extend(kit, rewind(kit, renamed, 0), sitting.played), keep, numbers };
}

/** Hands out dice: the same to all, or those in a list by seat. */
export function handOut(
  sitting: Sitting,
  dice: unknown,
  keep: (source: unknown) => Player['dice'],
): Sitting {
  const { seated } = sitting;
  const bySeat = isList(dice) && parseList('dice', dice, seated.length, seated.length);
  const players = sitting.players.map((player, id) => {
    if (!bySeat) return { ...player, dice: keep(dice) };
    return seated.includes(id) ? { ...player, dice: keep(bySeat[seated.indexOf(id)]) } : player;
  });
  return { ...sitting, players };
}
