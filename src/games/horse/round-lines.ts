import type { PlayLine, RoundLine, Sheet } from '../../kits/notation.js';
import { firstRoundOf } from './options.js';
import { opensRound } from './rounds.js';
import type { HorseMove, HorseState } from './types.js';

/** Why no round can start in each phase. */
const UNFINISHED = {
  'roll-off': 'horse.roll-off',
  round: 'horse.horse',
  playoff: 'horse.ties',
  over: null,
} as const;

/** The Round lines of a text. From its first one on, it must have them all. */
export class RoundLines {
  readonly exist: boolean;
  /** The round of the first Round line. */
  private readonly first: number;
  /** The round of the latest. */
  private marked = 0;

  constructor(entries: readonly (PlayLine | RoundLine)[]) {
    const first = entries.find((entry) => entry.kind === 'round');
    this.exist = first !== undefined;
    this.first = first ? (first.round ?? 2) : Infinity;
  }

  /** Whether a round may open now, with no more Round lines. */
  allow(round: number): boolean {
    return round === this.marked || (this.marked === 0 && round < this.first);
  }

  /** Checks a Round line. The first round may take in the roll-off. */
  mark(sheet: Sheet<HorseState, HorseMove>, { line, round: written }: RoundLine): void {
    const { state } = sheet;
    const round = state.round || firstRoundOf(state.rules);
    const text = `${written ?? ''}`;
    this.marked = round;
    if (state.turn === null) return;
    if (state.actionCount > 0 && !opensRound(state)) {
      sheet.refuse(line, 'round-early', {
        text,
        hint: state.players[state.turn],
        rule: UNFINISHED[state.phase],
      });
    }
    if (written !== null && written !== round)
      sheet.refuse(line, 'round-number', { text, hint: `${round}` });
  }
}
