import type { Kit, Referee } from '../../src/index.js';
import type { Sample } from './sample.js';

/** The ways in which a game may differ from the rest. */
export interface Traits {
  /** More players than the one on turn may move. */
  readonly playsAtOnce?: boolean;
  /** The number of winners is not known until the end. */
  readonly sharesWins?: boolean;
  /** Its stored format has a list directly in a list, which Firestore refuses. */
  readonly nestsLists?: boolean;
  /** The languages that it has words in. The default is English and Norwegian. */
  readonly languages?: readonly string[];
}

/** What each part of the suite is given. */
export interface Subject extends Traits {
  readonly kit: Kit;
  readonly game: Kit['game'];
  readonly referee: Referee;
  readonly languages: readonly string[];
  /** Whether there is time for the heavy checks. */
  readonly thorough: boolean;
  sample(): Sample;
}
