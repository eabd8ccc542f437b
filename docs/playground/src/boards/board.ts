import type { ComponentChildren, VNode } from 'preact';
import type { MoveButton, Odds } from 'pubdice';
import type { Match } from '../game/saved.js';
import type { FaceKeys } from '../ui/pads.js';

/** What a board is drawn from. */
export interface Scene extends Match {
  /** The odds, if they are wanted and have come. */
  readonly odds: Odds | undefined;
}

/** The picture of a game. The buttons, the log and the odds around it are the same for all. */
export interface Board {
  readonly felt: VNode;
  readonly scores?: VNode;
  /** What nobody may miss, such as that these are the last turns. */
  readonly notice?: string | false;
  /** For a game that is kept by totals: what takes the place of the dice, and of whose turn it is. */
  readonly totals?: {
    readonly controls?: ComponentChildren;
    readonly buttons?: ComponentChildren;
    readonly call?: string;
  };
  /** The types of move that have a button. By default all do. */
  readonly moves?: readonly string[];
  /** The keys for dice that have letters. */
  readonly keys?: FaceKeys | undefined;
  /** Words for a move's button that say more than its verb. */
  label?(button: MoveButton): string | undefined;
}
