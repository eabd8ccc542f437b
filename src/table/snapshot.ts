// What a frontend is shown of a sitting.
import type { GameState } from '../core/game.js';
import type { Kit } from '../kits/kit.js';
import type { KitEvent, KitMove } from '../kits/parts.js';
import { attempt, byRules } from './attempt.js';
import { canRedo, mend, undoPoint } from './history.js';
import { computerToMove, diceOf, moveOf, movesOpen, personToMove } from './moves.js';
import { actionOf, type Action, type Sitting } from './sitting.js';
import type { LogEntry, MendPreview, MoveButton, Snapshot } from './types.js';

/** All that there is to draw. */
export function snapshotOf(kit: Kit, sitting: Sitting): Snapshot {
  const { state, log, seated, numbers } = sitting;
  const players = seated.map((id) => sitting.players[id]);
  const person = personToMove(kit, sitting);
  const legal = movesOpen(kit, sitting);
  const dice = diceOf(kit, sitting, legal);
  const keep = dice.map(({ marked }) => marked);
  const points = keep.includes(true) ? (kit.scoreKeep?.(state, keep) ?? null) : null;

  // Moves that differ only in the dice that they keep share a button.
  const moves = legal.map((move) => ({
    ...move,
    keep: undefined,
    ...moveOf(move.type, legal, dice),
    seat: person ?? undefined,
  }));
  const distinct = new Map(moves.map((move) => [JSON.stringify(move), move]));

  return {
    state,
    view: kit.view(state),
    log,
    ...offTheTable(sitting),
    person,
    computer: computerToMove(kit, sitting),
    bots: players.map(({ bot }) => bot),
    real: players.map((player) => player.dice === 'real'),
    dice,
    draft: { faces: person === null ? [] : players[person].typed, numbers, points },
    buttons: Array.from(distinct.values(), (move) => buttonFor(kit, state, move)),
    canUndo: undoPoint(sitting) >= 0,
    canRedo: canRedo(kit, sitting),
  };
}

function buttonFor({ game }: Kit, state: GameState, move: KitMove): MoveButton {
  const dice = attempt(() => byRules(() => game.diceToRoll(state, move)));
  if (!dice.ok) return { move, refusal: dice.refusal, dice: 0, events: [] };
  const step = dice.value === 0 ? game.step(state, move) : null;
  if (step && !step.ok) return { move, refusal: step.refusal, dice: 0, events: [] };
  return { move, refusal: null, dice: dice.value, events: step?.events ?? [] };
}

function offTheTable(sitting: Sitting): Pick<Snapshot, 'waiting' | 'dropped'> {
  return {
    waiting: sitting.waiting.map((entry) => actionOf(sitting, entry)),
    dropped: sitting.dropped.map((entry) => actionOf(sitting, entry)),
  };
}

/** What a mend would change. */
export function previewMend(
  kit: Kit,
  sitting: Sitting,
  index: number,
  action: Action | null,
): MendPreview {
  const mended = attempt(() => mend(kit, sitting, index, action));
  if (!mended.ok) return mended;
  const [before, after] = [sitting, mended.value].map(({ log }) => log.slice(index));
  return {
    ok: true,
    state: mended.value.state,
    ...offTheTable(mended.value),
    removed: eventsOnlyIn(before, after),
    added: eventsOnlyIn(after, before),
  };
}

/** The events of one log that the other lacks, or has fewer times. */
function eventsOnlyIn(
  log: readonly LogEntry[],
  other: readonly LogEntry[],
): { event: KitEvent; state: GameState }[] {
  const unmatched = new Map<string, number>();
  const count = (event: KitEvent, change: number): number => {
    const key = JSON.stringify(event);
    const left = (unmatched.get(key) ?? 0) + change;
    unmatched.set(key, left);
    return left;
  };
  for (const event of other.flatMap(({ events }) => events)) count(event, 1);
  return log.flatMap(({ events, state }) =>
    events.filter((event) => count(event, -1) < 0).map((event) => ({ event, state })),
  );
}
