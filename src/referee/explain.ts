import { refuseValue } from '../core/bad-input.js';
import { isFields } from '../core/checks.js';
import type { GameResult } from '../core/game.js';
import { printable } from '../core/show.js';
import type { KitEvent } from '../kits/parts.js';
import { spaced } from '../kits/phrases.js';
import type { Namer } from '../kits/words.js';
import { namerFor, type Audience } from './audience.js';
import { Glossary } from './glossary.js';
import { explainRefusal } from './refusals.js';
import { fits, isEventOf, isRefusal } from './shapes.js';
import type { Shelf } from './shelf.js';

/** Words an event or a refusal, and refuses anything else. */
export function explain(shelf: Shelf, item: unknown, audience: Audience): string {
  const name = namerFor(audience);
  if (isRefusal(item)) {
    const { line } = item.details;
    const text = explainRefusal(item, {
      shelf,
      language: audience.language,
      kit: shelf.findKit(audience.game),
      name,
    });
    return printable(line ? audience.language.sentences.atLine(line, text) : text);
  }
  const kit = isFields(item) && shelf.kitCiting(item.rule);
  if (kit && isEventOf(kit, item))
    return explainEvent(item, new Glossary(shelf, kit, audience.language), name);
  const games = shelf.kits.map(({ game }) => game.id).join(', ');
  refuseValue(
    'bad-options',
    'item',
    item,
    `an error's refusal, or an event of a known game (${games})`,
  );
}

/** Words an event of a game, plainly if the game has no words for it. */
export function explainEvent(event: KitEvent, glossary: Glossary, name: Namer): string {
  return printable(
    glossary.find((words) => words.event?.(event, name)) ?? plainly(event, glossary, name),
  );
}

function plainly(event: KitEvent, glossary: Glossary, name: Namer): string {
  if (isResult(event)) return glossary.say.result(event.winners.map(name), event.losers.map(name));
  if (isThrow(event)) return glossary.say.rolled(name(event.seat), spaced(event.faces));
  const what = glossary.rule(event.rule)?.title ?? event.type;
  return 'seat' in event && typeof event.seat === 'number'
    ? `${name(event.seat)}: ${what}.`
    : `${what}.`;
}

function isResult(event: KitEvent): event is KitEvent & GameResult {
  return fits({ ...event }, { winners: 'numbers', losers: 'numbers' });
}

function isThrow(event: KitEvent): event is KitEvent & { seat: number; faces: number[] } {
  return fits({ ...event }, { type: ['rolled'], seat: 'number', faces: 'numbers' });
}
