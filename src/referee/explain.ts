import { refuseValue } from '../core/bad-input.js';
import { parseFaces } from '../core/faces.js';
import type { Refusal, RefusalCode } from '../core/refusal.js';
import { printable } from '../core/show.js';
import type { AcesEvent } from '../games/aces/types.js';
import type { HorseEvent } from '../games/horse/types.js';
import { CATEGORIES, HAND_SIZE, type Hand } from '../games/horse/hands/hand.js';
import type { EventOf, GameEvent, Language, Namer } from './languages/language.js';
import { namerOf, parseWording, type Wording } from './wording.js';

/**
 * Words an event or a refusal as sentences for the players, or a hand as a phrase such as
 * `two pair (sixes and twos)`. The result is plain text, and may hold the players' names.
 *
 * @throws {@link RuleError} `bad-options`, for a wrong wording or any other kind of item.
 * @group Referee
 */
export function explain(item: AcesEvent | HorseEvent | Refusal | Hand, wording?: Wording): string {
  const voice = parseWording(wording);
  const { language } = voice;
  const name = namerOf(voice);
  try {
    // Looking the words up is the check: an item of another kind has none, or lacks their fields.
    if ('code' in item && Object.hasOwn(language.refusals, item.code)) {
      return printable(explainRefusal(item, language, name));
    }
    if ('type' in item && Object.hasOwn(language.events, item.type)) {
      const text = explainEvent(item.type, item, language, name);
      // The word may be a player's name, so look again with the names left out.
      const lacksField =
        text.includes('undefined') &&
        explainEvent(item.type, item, language, () => '').includes('undefined');
      if (!lacksField) return printable(text);
    }
    if ('category' in item && CATEGORIES.includes(item.category)) {
      return language.hand({ ...item, faces: parseFaces(item.faces, HAND_SIZE) });
    }
  } catch {
    // Refused below.
  }
  refuseValue(
    'bad-options',
    'item',
    item,
    "an event of Aces or Horse, an error's refusal, or a hand",
  );
}

/** Words an event. It takes the type apart so that TypeScript can pair the two. */
export function explainEvent<Type extends GameEvent['type']>(
  type: Type,
  event: EventOf<Type>,
  language: Language,
  name: Namer,
): string {
  return language.events[type](event, name);
}

/** Words a refusal, with its line if it has one. */
export function explainRefusal<Code extends RefusalCode>(
  refusal: Refusal<Code>,
  language: Language,
  name: Namer,
): string {
  const text = language.refusals[refusal.code](refusal, name);
  const { line } = refusal.details;
  return line === undefined ? text : language.atLine(line, text);
}
