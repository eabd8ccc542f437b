import type { ComponentChildren, VNode } from 'preact';
import type { GameState, MoveButton, Odds, Seat } from 'pubdice';
import type { Match } from '../game/saved.js';
import type { Letters } from '../ui/dice.js';

/** What a board is drawn from. */
export interface Scene<State extends GameState = GameState> extends Match {
  readonly state: State;
  /** The odds, if they are wanted and have come. */
  readonly odds: Odds | undefined;
}

/** What a seat shows beside its player's name and chance. */
export interface Standing {
  /** By default it is the count that the kit puts first. */
  readonly score?: ComponentChildren;
  readonly holding?: ComponentChildren;
  /** What to say of a seat that has not won, if not that it lost. */
  readonly ending?: string;
  /** What a finished game ranks it by, after the winners. Higher is better. */
  readonly merit?: number;
  /** Its place in the style sheet's grid, if not the next. */
  readonly area?: string;
}

/** The picture of a game. The buttons, the log and the odds around it are the same for all. */
export interface Board {
  readonly felt: VNode;
  /** For the scoreboard. A board that has its seats on the felt has none. */
  readonly standingOf?: (seat: Seat) => Standing;
  /** Whether on a phone the scoreboard is a small strip above the felt. */
  readonly strip?: boolean;
  /** What nobody may miss, such as that these are the last turns. */
  readonly notice?: string | false;
  /** For a game that is kept by totals: what takes the place of the dice, and of whose turn it is. */
  readonly totals?: { readonly controls?: VNode; readonly call?: string } | undefined;
  /** The types of move that have a button. By default all do. */
  readonly moves?: readonly string[];
  readonly letters?: Letters | undefined;
  /** Words for a move's button that say more than its verb. */
  readonly label?: (button: MoveButton) => string | undefined;
}

/** Whether a scene is of a game. */
export function isSceneOf<State extends GameState>(
  game: { readonly id: string; parseState(value: unknown): State },
  scene: Scene,
): scene is Scene<State> {
  return scene.state.game === game.id;
}
