// The referee of Aces and Horse alone, as functions whose types name just those two games.
import { isFields, isList } from '../core/checks.js';
import { isFace } from '../core/faces.js';
import type { Refusal } from '../core/refusal.js';
import { acesKit } from '../games/aces/kit.js';
import type { AcesOptions } from '../games/aces/options.js';
import type { AcesAction, AcesEvent } from '../games/aces/types.js';
import { hand as english } from '../games/horse/hands/en.js';
import { CATEGORIES, HAND_SIZE, type Hand } from '../games/horse/hands/hand.js';
import { hand as norwegian } from '../games/horse/hands/nb.js';
import { horseKit } from '../games/horse/kit.js';
import type { HorseOptions } from '../games/horse/options.js';
import type { HorseAction, HorseEvent } from '../games/horse/types.js';
import type { GameRecord } from '../records/record.js';
import { parseAudience, type Audience } from '../referee/audience.js';
import { rulebook as rulesOf } from '../referee/describe.js';
import { explain as explainItem } from '../referee/explain.js';
import { Glossary } from '../referee/glossary.js';
import { judge as judgeGame, parseNotation as parseGame } from '../referee/judge.js';
import { formatNotation as formatGame } from '../referee/notation/format.js';
import { Shelf } from '../referee/shelf.js';
import type { RefereeWording } from '../referee/types.js';
import { parseBuiltInWording } from '../referee/wording.js';
import type { Rule, Verdict } from './released-types.js';

const shelf = /* @__PURE__ */ new Shelf([acesKit, horseKit]);

/**
 * Retells a game of Aces or Horse up to its first fault, and sums it up. It never throws: even a
 * wrong wording comes back as a refusal, at line 1. For the other games, use {@link referee}.
 *
 * @group Referee
 */
export function judge(text: string | GameRecord, wording?: RefereeWording): Required<Verdict> {
  // The shelf has only the two games, whose states and events these types list.
  return judgeGame(shelf, text, () => parseBuiltInAudience(wording)) as Required<Verdict>;
}

/**
 * Words an event of Aces or Horse, or a refusal, as sentences for the players, or a hand as a phrase
 * such as `two pair (sixes and twos)`. The result is plain text, and may hold the players' names.
 *
 * @throws {@link RuleError} `bad-options`, for a wrong wording or any other kind of item.
 * @group Referee
 */
export function explain(
  item: AcesEvent | HorseEvent | Refusal | Hand,
  wording?: RefereeWording,
): string {
  if (!isHand(item)) return explainItem(shelf, item, parseBuiltInAudience(wording));
  return { en: english, nb: norwegian }[parseBuiltInWording(wording).language](item);
}

/**
 * Every rule of Aces or Horse, in an order fit for learning it.
 *
 * @throws {@link RuleError} `bad-options`, for an unknown game or language.
 * @group Referee
 */
export function rulebook(game: 'aces' | 'horse', wording?: RefereeWording): readonly Rule[] {
  const kit = shelf.parseKit(game);
  const { language, rules } = parseBuiltInAudience(wording);
  return rulesOf(new Glossary(shelf, kit, language), rules).filter(
    (rule): rule is Rule => rule.id in kit.rules,
  );
}

/**
 * Turns a jotted game of Aces or Horse, in English or Norwegian, into a record. Implied stands become
 * actions.
 *
 * @throws {@link RuleError} At the first line that is unreadable or illegal, with `line` in `details`.
 * @group Referee
 */
export function parseNotation(
  text: string,
): GameRecord<AcesOptions | HorseOptions, AcesAction | HorseAction> {
  return parseGame(shelf, text);
}

/**
 * Writes a record of Aces or Horse as notation, with every Round line and every stand. Options at
 * their defaults are left out. The wording's `players`, if given, replace the record's names.
 *
 * @throws {@link RuleError} As {@link replay} does, and at the first illegal action.
 * @group Referee
 */
export function formatNotation(record: GameRecord, wording?: RefereeWording): string {
  return formatGame(shelf, record, parseBuiltInAudience(wording));
}

/** Unlike a referee's methods, these functions refuse a language that they do not have. */
function parseBuiltInAudience(wording: unknown): Audience {
  return parseAudience(shelf, parseBuiltInWording(wording));
}

function isHand(item: unknown): item is Hand {
  if (!isFields(item) || !CATEGORIES.some((category) => category === item.category)) return false;
  return isList(item.faces) && item.faces.length === HAND_SIZE && item.faces.every(isFace);
}
