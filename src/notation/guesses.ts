import type { Place } from './scan.js';
import type { DoubtKind, Guess } from './script.js';

/** One of the other ways to read something that was guessed. */
export interface OtherWay {
  readonly guess: Guess;
  readonly way: number;
}

/** The guesses of one reading. Each goes its likeliest way, which is 0, but for one at most. */
export class Guesses {
  private readonly byPlace = new Map<string, Guess>();
  private readonly other: OtherWay | undefined;

  constructor(other?: OtherWay) {
    this.other = other;
  }

  get made(): Guess[] {
    return [...this.byPlace.values()];
  }

  /** Notes a guess, and says which way this reading goes. */
  make(kind: DoubtKind, place: Place, ways = 1): number {
    const { guess, way = 0 } = this.other ?? {};
    this.byPlace.set(`${kind} ${place.start}`, { kind, place, ways });
    return guess?.kind === kind && guess.place.start === place.start ? way : 0;
  }

  /** Picks among some ways, the likeliest first. One alone is no guess. */
  pick<Way>(kind: DoubtKind, place: Place, ways: readonly Way[]): Way {
    return ways[ways.length > 1 ? this.make(kind, place, ways.length) : 0];
  }
}
