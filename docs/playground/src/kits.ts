// The page knows a game by its kit. Only the boards and the tapped disputes know one by name.
import { computed } from '@preact/signals';
import {
  kits,
  referee,
  type Description,
  type GameState,
  type Kit,
  type KitEvent,
  type Seat,
  type StepResult,
} from 'pubdice';
import { capitalised, say, wording, words } from './words/words.js';

/** The id of every game. */
export const GAME_IDS = kits.map(({ game }) => game.id);

const descriptions = Object.fromEntries(
  GAME_IDS.map((id) => [id, computed(() => referee.describe(id, wording()))]),
);

/** The kit of a game. For an unknown id it is the first, which refuses what is not its own. */
export function kitOf(id: string): Kit {
  return kits.find(({ game }) => game.id === id) ?? kits[0];
}

/** A game's names and labels, in the reader's language. */
export function describe(id: string): Description {
  return descriptions[id].value;
}

/** A game's title. One that is named for its target, as "10 000" is, says so if it has another. */
export function titleOf(id: string, rules: object): string {
  if (!GAME_IDS.includes(id)) return id;
  const { title, otherNames } = describe(id);
  const target = 'target' in rules ? String(rules.target) : '';
  const named = title.replace(/\D/g, '');
  return target && named && named !== target
    ? say('play.titleTo', { title: otherNames[0], target })
    : title;
}

/** The word for a type of move, fit for a button. */
export function verbOf(id: string, type: string): string {
  return capitalised({ [type]: type, ...describe(id).moves }[type]);
}

/** The players in some seats, as a list in words. */
export function namesOf({ players }: GameState, seats: readonly Seat[]): string {
  return words.value.list(seats.map((seat) => players[seat]));
}

/** Some events, with the types that their game gives them. */
export function eventsOf<Event extends KitEvent>(
  game: { readonly id: string; step(state: never, action: never): StepResult<unknown, Event> },
  events: readonly KitEvent[] = [],
): Event[] {
  return events.filter((event): event is Event => event.rule.startsWith(`${game.id}.`));
}
