import { refuseValue } from '../core/bad-input.js';
import { isFields } from '../core/checks.js';
import type { GameResult } from '../core/game.js';
import { printable } from '../core/show.js';
import type { KitHand, Namer } from '../kits/narrator.js';
import type { KitEvent } from '../kits/parts.js';
import { spaced, eventValues } from '../kits/phrases.js';
import { explainRefusal } from './refusals.js';
import type { GameGlossary } from './registry.js';
import { namerFor, type ResolvedWording } from './resolve-wording.js';
import { titleOf } from './rulebook.js';
import { fits, isEventOf, isRefusal } from './shapes.js';
import { resultText } from './status.js';

/** Words an event, a refusal or a hand, and refuses anything else. */
export function explain(item: unknown, wording: ResolvedWording): string {
  const { registry, words } = wording;
  const name = namerFor(wording);
  if (isRefusal(item)) {
    const { line } = item.details;
    const text = explainRefusal(item, {
      registry,
      words,
      kit: registry.findKit(wording.game),
      name,
    });
    return printable(line ? words.say('atLine', { line, text }) : text);
  }
  const kit = isFields(item) && registry.kitCiting(item.rule);
  if (kit && isEventOf(kit, item)) return explainEvent(item, registry.glossary(kit, words), name);
  const games = registry.kits.map(({ game }) => game.id).join(', ');
  return (
    explainHand(item, wording) ??
    refuseValue(
      'bad-options',
      'item',
      item,
      `an error's refusal, or an event or a hand of a known game (${games})`,
    )
  );
}

/** Words an event of a game, plainly if the game has no words for it. */
export function explainEvent(event: KitEvent, glossary: GameGlossary, name: Namer): string {
  const { kit, words } = glossary;
  const key = `events.${event.type}`;
  return printable(
    kit.narrator.event?.(event, words, name) ??
      (words.has(key)
        ? words.say(key, eventValues(event, words, name, kit.events?.[event.type]))
        : plainly(event, glossary, name)),
  );
}

function explainHand(item: unknown, { registry, words }: ResolvedWording): string | undefined {
  if (!isHand(item)) return undefined;
  return registry.kits
    .map((kit) => kit.narrator.hand?.(item, registry.glossary(kit, words).words))
    .find((text) => text !== undefined);
}

function plainly(event: KitEvent, glossary: GameGlossary, name: Namer): string {
  const { say } = glossary.shared;
  if (isThrow(event))
    return say('events.rolled', { name: name(event.seat), faces: spaced(event.faces) });
  if (isResult(event)) return resultText(event, glossary.shared, name);
  const title = titleOf(event.rule, glossary) ?? event.type;
  return 'seat' in event && typeof event.seat === 'number'
    ? say('events.byPlayer', { name: name(event.seat), title })
    : say('events.atTable', { title });
}

function isHand(item: unknown): item is KitHand {
  return isFields(item) && typeof item.category === 'string' && fits(item, { faces: 'numbers' });
}

function isResult(event: KitEvent): event is KitEvent & GameResult {
  return fits({ ...event }, { winners: 'numbers', losers: 'numbers' });
}

function isThrow(event: KitEvent): event is KitEvent & { seat: number; faces: number[] } {
  return fits({ ...event }, { type: ['rolled'], seat: 'number', faces: 'numbers' });
}
