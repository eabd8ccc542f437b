// Plays the lines of a game whose kit does not play them itself.
import type { GameState } from '../../core/game.js';
import type { Seat } from '../../core/seating.js';
import type { Kit } from '../../kits/kit.js';
import type { PlayLine, Sheet } from '../../kits/notation.js';
import type { KitMove } from '../../kits/parts.js';
import type { Entry } from './entries.js';

/** Each phrase is an action. Round lines are only headings. */
export function playLines(
  kit: Kit,
  sheet: Sheet<GameState, KitMove>,
  entries: readonly Entry[],
): void {
  let last: PlayLine | undefined;
  for (const entry of entries) {
    if (entry.kind === 'round') continue;
    sheet.offerStart(entry);
    if (last && entry.seat !== sheet.state.turn) endTurn(kit, sheet, last, entry.seat);
    for (const phrase of entry.phrases) {
      if (phrase.verb === 'keep') {
        const roll = sheet.actionOf(entry, { ...phrase, verb: 'roll' });
        sheet.check(entry.line, () => kit.game.diceToRoll(sheet.state, roll));
      } else {
        sheet.play(entry.line, sheet.actionOf(entry, phrase));
      }
    }
    last = entry;
  }
}

/** Plays the move that the `next` player's line implies, with any dice that the `last` line kept. */
function endTurn(
  { game, notation }: Kit,
  sheet: Sheet<GameState, KitMove>,
  last: PlayLine,
  next: Seat,
): void {
  const { implied } = notation;
  if (implied === undefined || last.seat !== sheet.state.turn) return;
  const held = last.phrases.at(-1);
  const action =
    held?.verb === 'keep'
      ? sheet.actionOf(last, { ...held, verb: implied })
      : { type: implied, seat: last.seat };
  const step = game.step(sheet.state, action);
  if (step.ok && (step.state.turn ?? next) === next) sheet.play(last.line, action);
}
