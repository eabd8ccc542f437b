// The page's own words are in the catalogues. All about rules, moves and hands is the referee's.
import { computed } from '@preact/signals';
import {
  phrasebook,
  referee,
  type GameState,
  type MessageKey,
  type Values,
  type Wording,
} from 'pubdice';
import { settings } from '../storage/settings.js';
import en from './en.json';
import nb from './nb.json';

const CATALOGUES = { en: { messages: en }, nb: { messages: nb } };

/** The reader's language. */
export const language = computed(() => settings.value.language);

/** The phrasebook of that language. */
export const words = computed(() => phrasebook('playground', CATALOGUES, language.value));

/** One of the page's messages. */
export function say(key: MessageKey<typeof en>, values?: Values): string {
  return words.value.say(key, values);
}

/** What the referee needs to speak of a table, or of none, in the reader's language. */
export function wording(at: Partial<Pick<GameState, 'game' | 'players' | 'rules'>> = {}): Wording {
  return { game: at.game, players: at.players, rules: at.rules, language: language.value };
}

/** The referee's words for an event, a refusal or a hand. */
export function explain(
  item: Parameters<typeof referee.explain>[0],
  at?: Parameters<typeof wording>[0],
): string {
  return referee.explain(item, wording(at));
}

/** Words from the middle of a sentence, fit to stand alone. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
