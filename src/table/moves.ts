// Who is to move, the move that they are putting together, and making it.
import { refuseValue } from '../core/bad-input.js';
import { parseFields, parseInteger } from '../core/checks.js';
import { parseFaceList, type DiceSource } from '../core/faces.js';
import { parseKeep, parseNumbers, refuseGameOver } from '../core/moves.js';
import { refuse } from '../core/rule-error.js';
import type { Seat } from '../core/seating.js';
import type { Kit } from '../kits/kit.js';
import type { KitMove } from '../kits/parts.js';
import { byRules } from './attempt.js';
import { add, canRedo, entryFor, isByComputer, redo } from './history.js';
import { withPlayer, type Player, type PlayerId, type Sitting } from './sitting.js';
import type { TableDie } from './types.js';

/** More dice or numbers than a move of any game holds. */
export const MOST_IN_A_MOVE = 1000;

/** The player in a seat that comes from outside. */
export function playerAt({ seated }: Sitting, seat: unknown): PlayerId {
  return seated[parseInteger('seat', seat, 0, seated.length - 1)];
}

/** The seat of the person to move, or `null` if none is. */
export function personToMove(kit: Kit, { state, seated, players, focus }: Sitting): Seat | null {
  if (state.turn === null) return null;
  const { groups } = kit.view(state);
  const seat = seated.indexOf(focus ?? -1);
  const turn = groups.find(({ seats }) => seats.includes(seat))?.turn ?? null;
  // Real dice are typed from one table at a time. On a screen, the tables take turns.
  const stays = turn !== null && (turn === seat || players[seated[turn]].dice === 'real');
  const movers = [stays ? turn : null, state.turn, ...groups.map((group) => group.turn)];
  return movers.find((mover) => mover !== null && !players[seated[mover]].bot) ?? null;
}

/** The seat of the computer to move. It waits while a person could redo a move of their own. */
export function computerToMove(kit: Kit, sitting: Sitting): Seat | null {
  const { state, seated, players, waiting } = sitting;
  if (state.turn === null || !players[seated[state.turn]].bot) return null;
  const isPersons =
    waiting.length > 0 && 'action' in waiting[0] && !isByComputer(sitting, waiting[0]);
  return isPersons && canRedo(kit, sitting) ? null : state.turn;
}

/** The legal moves of the person to move. */
export function movesOpen(kit: Kit, sitting: Sitting): readonly KitMove[] {
  return personToMove(kit, sitting) === null ? [] : kit.game.legalMoves(sitting.state);
}

/** The dice in play. One is locked if no move keeps it, or if it is kept and no move frees it. */
export function diceOf(kit: Kit, sitting: Sitting, legal: readonly KitMove[]): TableDie[] {
  const { faces, kept } = kit.view(sitting.state);
  const keeping = legal.filter(({ type }) => legal.some((move) => move.keep && move.type === type));
  return faces.map((face, die) => {
    const locked = kept[die] ? keeping.every(({ keep }) => keep?.[die]) : keeping.length === 0;
    const marked = locked || !sitting.keep ? kept[die] : (sitting.keep.at(die) ?? false);
    return { face, marked, locked };
  });
}

/** The move of a type, with the marked dice and some numbers if it takes such. */
export function moveOf(
  type: string,
  legal: readonly KitMove[],
  dice: readonly TableDie[],
  numbers: readonly number[] = [],
): KitMove {
  const alike = legal.filter((move) => move.type === type);
  // A type that is not legal yet gets the marks too, so that its refusal speaks of them.
  const takes = (field: keyof KitMove): boolean =>
    alike.length === 0 || alike.some((move) => move[field]);
  const keep = dice.map(({ marked }) => marked);
  return {
    type,
    ...(takes('keep') && keep.includes(true) && { keep }),
    ...(takes('numbers') && numbers.length > 0 && { numbers }),
  };
}

/** Marks a die to keep, or takes its mark off. */
export function toggle(kit: Kit, sitting: Sitting, die: number): Sitting {
  const dice = diceOf(kit, sitting, movesOpen(kit, sitting));
  if (!dice.some(({ locked }, at) => at === die && !locked)) return sitting;
  return { ...sitting, keep: dice.map(({ marked }, at) => marked !== (at === die)) };
}

/** Marks the dice and numbers of a move, and turns to the group of its seat. */
export function select(sitting: Sitting, move: unknown): Sitting {
  const { seat } = parseFields('move', move);
  return {
    ...sitting,
    focus: seat === undefined ? sitting.focus : playerAt(sitting, seat),
    keep: parseKeep(move, 1, MOST_IN_A_MOVE) ?? [],
    numbers: parseNumbers(move, 0, MOST_IN_A_MOVE),
  };
}

/** Sets what the person to move has typed. */
export function enter(kit: Kit, sitting: Sitting, faces: unknown): Sitting {
  const id = sitting.seated[personToMove(kit, sitting) ?? refuseWaiting(sitting)];
  checkReal(sitting.players[id], faces);
  return withPlayer(sitting, id, { typed: parseFaceList('faces', faces, 0, MOST_IN_A_MOVE) });
}

/** Makes a person's move, with real dice or with one of the `sources`. */
export function play(
  kit: Kit,
  sitting: Sitting,
  chosen: KitMove | string,
  given: unknown,
  sources: readonly DiceSource[],
): Sitting {
  const legal = movesOpen(kit, sitting);
  const wanted =
    typeof chosen === 'string'
      ? moveOf(chosen, legal, diceOf(kit, sitting, legal), sitting.numbers)
      : chosen;
  const { seat = personToMove(kit, sitting) ?? refuseWaiting(sitting) } = byRules(() =>
    kit.game.parseMove(wanted),
  );
  const move = { ...wanted, seat };
  const throws = byRules(() => kit.game.diceToRoll(sitting.state, move)) > 0;

  const id = playerAt(sitting, seat);
  const { dice, typed, bot } = sitting.players[id];
  const faces = given ?? ('faces' in move ? move.faces : undefined);
  if (faces !== undefined) checkReal(sitting.players[id], faces);
  const source = dice === 'real' ? { faces: faces ?? (throws ? typed : []) } : sources[dice];
  const entry = { ...entryFor(kit, sitting, move, source), ...(dice === 'real' && { real: true }) };
  const next = add(kit, { ...sitting, focus: bot ? sitting.focus : id }, entry);
  return throws ? withPlayer(next, id, { typed: [] }) : next;
}

/** Makes the computer's move. If a mend has left one of its moves waiting, that is the move. */
export function playBot(
  kit: Kit,
  sitting: Sitting,
  choose: (id: PlayerId) => KitMove,
  sourceOf: (id: PlayerId) => DiceSource,
): Sitting {
  const seat = computerToMove(kit, sitting);
  if (seat === null) return sitting;
  const next = sitting.waiting.at(0);
  if (next?.displaced && 'action' in next && canRedo(kit, sitting)) return redo(kit, sitting);
  const id = sitting.seated[seat];
  return add(kit, sitting, entryFor(kit, sitting, { ...choose(id), seat }, sourceOf(id)));
}

function checkReal({ dice }: Player, faces: unknown): void {
  if (dice !== 'real')
    refuseValue('bad-faces', 'faces', faces, 'left out unless the dice are real');
}

/** Refuses a person's move when none is to move. */
function refuseWaiting({ state, seated, players }: Sitting): never {
  const { turn } = state;
  if (turn === null) refuseGameOver();
  const seat = Math.max(
    0,
    seated.findIndex((id) => !players[id].bot),
  );
  const message = `It is the turn of ${state.players[turn]}, a computer. Call playBot.`;
  refuse('out-of-turn', { seat, turn }, message);
}
