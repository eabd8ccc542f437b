// New moves, undo, redo and mends. A throw that leaves the table waits, until it is redone,
// skipped or replaced.
import { parseFields, parseInteger } from '../core/checks.js';
import { parseFaces, type DiceSource } from '../core/faces.js';
import type { Kit } from '../kits/kit.js';
import type { KitMove } from '../kits/parts.js';
import { checkActionCount } from '../records/record.js';
import { attempt, byRules } from './attempt.js';
import { extend, rewind, step, summaryOf } from './sitting.js';
import type { Entry, Position, Sitting } from './sitting.js';
import { countTurns, playersOf, replacedIn } from './turns.js';

/** The entry of a move, with faces that are given or else drawn. A refused move draws no die. */
export function entryFor(
  kit: Kit,
  position: Position,
  move: KitMove,
  dice: DiceSource | { readonly faces: unknown },
): Entry & { readonly player: number } {
  const { state, seated } = position;
  const count = byRules(() => kit.game.diceToRoll(state, move));
  const source = 'roll' in dice ? dice : { roll: () => parseFaces(dice.faces, count) };
  if (count === 0 && 'faces' in dice) parseFaces(dice.faces ?? [], 0);
  const { seat = state.turn ?? 0, ...action } = kit.game.act(state, move, source);
  const summary = summaryOf(kit, position, { ...action, seat });
  return { player: seated[seat], action, ...(summary && { summary, real: true }) };
}

/**
 * Plays something new. What was undone is given up, unless it happened at a real table. The new throw
 * may then be a forgotten one as well as a correction, so the old one waits until the turn is over.
 */
export function add(kit: Kit, sitting: Sitting, entry: Entry): Sitting {
  checkActionCount(sitting.played.length + 1);
  const waiting = sitting.waiting.filter(({ real = false, displaced }) => real || displaced);

  // Typing what waits is the same as redoing it, or the throw could be counted twice.
  const own = waiting.find((other) => ownerOf(other) === ownerOf(entry));
  const repeated = own && repeats(entry, own) ? own : undefined;
  // Later moves keep dice by their places, so the faces lie as they first did.
  const faces = repeated && facesOf(repeated);
  const same =
    faces && 'action' in entry ? { ...entry, action: { ...entry.action, faces } } : entry;

  const rest = waiting.filter((other) => other !== repeated);
  return withoutReplaced(kit, extend(kit, { ...sitting, waiting: rest, dropped: [] }, [same]));
}

/** Drops what waits from a turn that is now over, or redo would count it in the player's next. */
function withoutReplaced(kit: Kit, sitting: Sitting): Sitting {
  const replaced = replacedIn(kit, sitting);
  const waiting = sitting.waiting.filter((entry) => !replaced.includes(entry));
  const next = resume(kit, { ...sitting, waiting }, 0);
  // A total that is typed again as it was has lost nothing.
  const latest = sitting.played[sitting.played.length - 1];
  const lost = replaced.filter((entry) => !entry.summary || gistOf(entry) !== gistOf(latest));
  return { ...next, dropped: [...sitting.dropped, ...lost, ...next.dropped] };
}

/** Where the latest move by a person, or change of seats, is in the log. It is -1 if there is none. */
export function undoPoint(sitting: Sitting): number {
  let at = sitting.played.length - 1;
  while (at >= 0 && isByComputer(sitting, sitting.played[at])) at--;
  return at;
}

/** Takes back all from the undo point. */
export function undo(kit: Kit, sitting: Sitting): Sitting {
  const at = undoPoint(sitting);
  if (at < 0) return sitting;
  const undone = countTurns(kit, sitting).played.slice(at);
  const focus = 'action' in undone[0] ? undone[0].player : null;
  const waiting = [...undone, ...sitting.waiting];
  return { ...rewind(kit, sitting, at), waiting, focus, dropped: [] };
}

/** Whether something waits, and fits. */
export function canRedo(kit: Kit, sitting: Sitting): boolean {
  return sitting.waiting.length > 0 && attempt(() => step(kit, sitting, sitting.waiting[0])).ok;
}

/** Plays all that a mend displaced, or else one move and the computers' replies. */
export function redo(kit: Kit, sitting: Sitting): Sitting {
  if (!canRedo(kit, sitting)) return sitting;
  const [next, ...rest] = sitting.waiting;
  const replies = leading(rest, (entry) => isByComputer(sitting, entry) && !entry.displaced);
  const focus = 'action' in next ? next.player : null;
  const count = displacedIn(sitting) || 1 + replies;
  return withoutReplaced(kit, resume(kit, { ...sitting, focus }, count));
}

/** Gives up the first that waits. */
export function skip(kit: Kit, sitting: Sitting): Sitting {
  if (sitting.waiting.length === 0) return sitting;
  const { keep, numbers, waiting } = sitting;
  return { ...resume(kit, { ...sitting, waiting: waiting.slice(1) }, 0), keep, numbers };
}

/** Changes or removes an entry of the log, and plays what came after it as far as that fits. */
export function mend(kit: Kit, sitting: Sitting, index: number, action: KitMove | null): Sitting {
  const at = parseInteger('index', index, 0, sitting.played.length - 1);
  const [old, ...later] = countTurns(kit, sitting).played.slice(at);
  let mended = rewind(kit, sitting, at);
  if (action !== null) {
    const { faces } = parseFields('action', action);
    const seat = action.seat ?? ('action' in old ? mended.seated.indexOf(old.player) : undefined);
    const entry = entryFor(kit, mended, { ...action, seat }, { faces });
    mended = extend(kit, mended, [{ ...entry, real: old.real ?? entry.real }]);
  }
  // A turn has one summary, so a new one replaces it. Nobody took the throws back, so they all wait.
  const displaced = later.map((entry) => ({
    ...entry,
    displaced: true,
    turn: entry.summary && entry.turn,
  }));
  const queued = { ...mended, waiting: [...displaced, ...sitting.waiting] };
  return resume(kit, queued, displacedIn(queued));
}

/**
 * Plays up to `count` of the waiting entries, and stops at a throw that does not fit. A mere choice
 * that does not fit, such as a bank after what is now a farkle, is dropped so that it blocks nothing.
 */
function resume(kit: Kit, sitting: Sitting, count: number): Sitting {
  const dropped: Entry[] = [];
  const next = extend(kit, sitting, sitting.waiting.slice(0, count), (entry) => {
    if (!isChoice(entry)) return 'stop';
    dropped.push(entry);
    return 'pass';
  });
  const waiting = sitting.waiting.slice(
    next.played.length - sitting.played.length + dropped.length,
  );
  while (waiting.length > 0 && isChoice(waiting[0]) && !canRedo(kit, { ...next, waiting })) {
    dropped.push(...waiting.splice(0, 1));
  }
  return { ...next, waiting, dropped };
}

/** Whether a computer plays for the player of an entry. */
export function isByComputer({ players }: Sitting, entry: Entry): boolean {
  return 'action' in entry && players[entry.player].bot !== null;
}

function displacedIn({ waiting }: Sitting): number {
  return leading(waiting, ({ displaced = false }) => displaced);
}

/** How many entries in a row, from the first, pass `test`. */
function leading(entries: readonly Entry[], test: (entry: Entry) => boolean): number {
  const end = entries.findIndex((entry) => !test(entry));
  return end < 0 ? entries.length : end;
}

function facesOf(entry: Entry): readonly number[] | undefined {
  return 'action' in entry ? entry.action.faces : undefined;
}

function isChoice(entry: Entry): boolean {
  return 'action' in entry && !entry.summary && !facesOf(entry)?.length;
}

function ownerOf(entry: Entry): string {
  return `${'change' in entry ? entry.change : ''} ${playersOf(entry).join()}`;
}

/** Whether a new entry takes the place of one that waits for the same player. */
function repeats(entry: Entry, waiting: Entry): boolean {
  if (isChoice(entry)) return isChoice(waiting);
  // Totals are often alike, so only its turn tells which one a summary replaces.
  if (entry.summary) return false;
  return entry.real === true && gistOf(entry) === gistOf(waiting);
}

/** What an entry tells, in whatever order its dice lie. */
function gistOf(entry: Entry): string {
  return JSON.stringify(facesOf(entry)?.slice().sort() ?? ('action' in entry && entry.action));
}
