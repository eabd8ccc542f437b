// A dispute as the query of a link, and back. Whatever a link holds, its sound parts are used.
import { CHOICES, DEFAULT_RULES, type HouseRules } from '../house-rules.js';

/** The house rules that bear on two hands. */
export const HAND_RULES = ['aces', 'kickers', 'ties'] as const;

/** Two hands, as far as they are entered, and the rules to compare them by. */
export interface Hands extends Pick<HouseRules, (typeof HAND_RULES)[number]> {
  readonly a: readonly number[];
  readonly b: readonly number[];
}

const { aces, kickers, ties } = DEFAULT_RULES;

/** No dice yet, under the default rules. */
export const NO_HANDS: Hands = { aces, kickers, ties, a: [], b: [] };

/** Browsers and chat programs fail on links far longer than this. */
const LONGEST_QUERY = 60_000;

/** The hands come last, so a link that is cut short lacks dice, and cannot give a wrong verdict. */
export function handsQuery(hands: Hands): string {
  const rules = HAND_RULES.map((name) => `${name}=${hands[name]}`);
  return [...rules, `a=${hands.a.join('')}`, `b=${hands.b.join('')}`].join('&');
}

/** Reads two hands from a query, and says whether all of it made sense. */
export function readHands(query: URLSearchParams): { hands: Hands; sound: boolean } {
  let hands = NO_HANDS;
  let sound = true;
  for (const [key, text] of query) {
    const rule = HAND_RULES.find((name) => name === key);
    const choice = rule && CHOICES[rule].find((each) => String(each) === text);
    if (choice !== undefined) hands = { ...hands, [key]: choice };
    else if (/^[ab]=[1-6]{0,5}$/.test(`${key}=${text}`)) {
      hands = { ...hands, [key]: Array.from(text, Number) };
    } else sound = false;
  }
  return { hands, sound };
}

/** The length comes first, so a link that is cut short shows it. `null` if the text is too long. */
export function notationQuery(text: string): string | null {
  if (text.length > LONGEST_QUERY) return null;
  const query = new URLSearchParams({ length: String(text.length), text }).toString();
  return query.length > LONGEST_QUERY ? null : query;
}

/** Reads a jotted game from a query, and says whether all of it came. */
export function readNotation(query: URLSearchParams): { notation: string; sound: boolean } {
  const [text, length] = [query.get('text'), query.get('length')];
  const sound = text !== null && (length === null || length === String(text.length));
  return { notation: text ?? '', sound };
}
