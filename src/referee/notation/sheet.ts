import type { Game, GameState } from '../../core/game.js';
import { RuleError } from '../../core/rule-error.js';
import type { Seat } from '../../core/seating.js';
import { checkActionCount } from '../../records/record.js';
import { blameLine } from './faults.js';
import type { Header } from './header.js';

/** A game as far as it has been read. */
export class Sheet<State extends GameState, Action, Event> {
  state: State;
  /** Each action played, with the line that it belongs to. */
  readonly steps: { line: number; action: Action; events: readonly Event[] }[] = [];
  /** The lines of five bare faces that could be read another way, and how each was read. */
  readonly doubts: { line: number; seat: Seat; readAs: 'new-round' | 'same-turn' }[] = [];
  readonly header: Header;
  readonly game: Game<unknown, State, unknown, Action, Event>;

  constructor(game: Game<unknown, State, unknown, Action, Event>, header: Header) {
    this.game = game;
    this.header = header;
    this.state = game.start(header.options);
  }

  /** If play has yet to begin and the header does not say who starts, this seat does. */
  offerStart(first: Seat): void {
    if (this.steps.length === 0) this.state = this.game.start({ first, ...this.header.options });
  }

  /** Plays an action, or refuses its line. */
  play(line: number, action: Action): void {
    blameLine(line, () => {
      checkActionCount(this.steps.length + 1);
      const step = this.game.step(this.state, action);
      if (!step.ok) throw new RuleError(step.refusal);
      this.state = step.state;
      this.steps.push({ line, action, events: step.events });
    });
  }
}
