import type { KitMove } from 'pubdice';
import type { Choices } from '../play/choices.js';
import type { Match } from '../play/match.js';
import type { Text } from '../text/en.js';
import type { Tag } from '../ui/dom.js';

/** What a board is drawn from. */
export interface Scene {
  readonly match: Match;
  readonly choices: Choices;
  readonly t: Text;
}

/** The picture of a game. The buttons, the log and the odds around it are the same for all. */
export interface Board {
  /** What stands above the buttons, and what stands below them. */
  readonly felt: Tag;
  readonly scores: readonly (Tag | null)[];
  /** Words for a move's button that say more than its verb. */
  label?(move: KitMove): string | undefined;
}
