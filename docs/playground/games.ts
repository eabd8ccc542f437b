// The page knows a game by its kit. Only the boards and two of the disputes know one by name.
import { kits, referee } from 'pubdice';
import type { Description, GameState, Kit, KitEvent, StepResult } from 'pubdice';
import type { Text } from './text/en.js';

/** The id of every game. */
export const GAME_IDS = kits.map(({ game }) => game.id);

const descriptions = new Map<string, Description>();

/** The kit of a game. For an unknown id it is the first, which refuses what is not its own. */
export function kitOf(id: unknown): Kit {
  return kits.find(({ game }) => game.id === id) ?? kits[0];
}

/** A game's names and labels, in the reader's language. */
export function describe(id: string, { language }: Text): Description {
  const key = `${id} ${language}`;
  const description = descriptions.get(key) ?? referee.describe(id, { language });
  descriptions.set(key, description);
  return description;
}

/** The word for a type of move, fit for a button. */
export function verbOf(id: string, type: string, { language }: Text): string {
  return capitalised({ [type]: type, ...referee.describe(id, { language }).moves }[type]);
}

/** Words from the middle of a sentence, fit to stand alone. */
export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** What the referee needs to speak of a table in the reader's language. */
export function wordingOf(
  { game, players, rules }: GameState,
  { language }: Text,
): Pick<GameState, 'game' | 'players' | 'rules'> & Pick<Text, 'language'> {
  return { game, players, rules, language };
}

/** Whether a state belongs to a game. */
export function isStateOf<State extends GameState>(
  game: { readonly id: string; parseState(value: unknown): State },
  state: GameState,
): state is State {
  return state.game === game.id;
}

/** Some events, with the types that their game gives them. */
export function eventsOf<Event extends KitEvent>(
  game: { readonly id: string; step(state: never, action: never): StepResult<unknown, Event> },
  events: readonly KitEvent[] = [],
): Event[] {
  return events.filter((event): event is Event => event.rule.startsWith(`${game.id}.`));
}
