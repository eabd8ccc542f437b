import { ALL_DICE } from '../options.js';
import { cellOf } from './choice-tree.js';
import type { Throws } from './throws.js';

/** A worth that falls by no more than this, as the points rise, falls by rounding alone. */
const NOISE = 1e-9;

/** What a bank that the rules forbid is worth. */
export const NO_BANK = -Infinity;

/** What the ends of a turn are worth, in any measure. Points are counted in steps of 50. */
export interface Stakes {
  /** The worth of a farkle. */
  readonly farkle: number;
  /** The worth of banking some steps, or {@link NO_BANK}. */
  readonly bank: (steps: number) => number;
  /** The steps past which more are taken to add nothing. A bank must be allowed there. */
  readonly top: number;
  /** No end of the turn is worth more than this. */
  readonly ceiling: number;
}

/** Best play in one turn. It can be weighed again for other stakes, which reuses its cache. */
export class Turn {
  /** The chance of a farkle, sooner or later, after the throw that was last asked about. */
  risk = 0;
  private readonly throws: Throws;
  private farkle = 0;
  private top = 0;
  /** By cell, the worth of the better of banking and throwing on. */
  private worths = new Float64Array(0);
  /** By cell, the chance that best play from there ends in a farkle. */
  private risks = new Float64Array(0);
  /** By steps, the highest level of choices that holds as far as a throw reaches. */
  private levels = new Uint8Array(0);
  /** By node of the tree in hand, the best cell on the path to it. */
  private readonly picks: Int32Array;

  constructor(throws: Throws) {
    this.throws = throws;
    this.picks = new Int32Array(
      Math.max(...throws.byDice.flatMap(({ levels }) => levels.map(({ moves }) => moves.length))),
    );
  }

  /** Works back from the top, since every throw that scores adds points. */
  weigh(stakes: Stakes): this {
    this.fillTop(stakes);
    const { worths, risks, levels } = this;
    const { byDice, reach, forced } = this.throws;
    const { farkle, ceiling, top } = stakes;
    // By level, the fewest steps so far at which the next level does not hold.
    const exceptions = new Int32Array(ALL_DICE + 1).fill(top + reach + 1);
    for (let steps = top - 1; steps >= 0; steps--) {
      let level = 0;
      while (level < ALL_DICE && exceptions[level] > steps + reach) level++;
      levels[steps] = level;
      const banked = stakes.bank(steps);
      for (let dice = 1, cell = cellOf(steps, 1); dice <= ALL_DICE; dice++, cell++) {
        const bank = forced && dice === ALL_DICE ? NO_BANK : banked;
        // A throw need not be weighed if the bank beats it even when every score brings the ceiling.
        const miss = byDice[dice - 1].farkle;
        const hopeless = bank >= miss * farkle + (1 - miss) * ceiling;
        const thrown = hopeless ? NO_BANK : this.worthOfThrow(steps, dice);
        worths[cell] = thrown > bank ? thrown : bank;
        risks[cell] = thrown > bank ? this.risk : 0;
        if (thrown > bank) exceptions[dice] = steps;
        if (worths[cell] > worths[cell + ALL_DICE] + NOISE) exceptions[0] = steps;
      }
    }
    return this;
  }

  /** The worth of throwing some dice with some steps set aside. It also sets `risk`. */
  worthOfThrow(steps: number, dice: number): number {
    const { worths, risks, picks } = this;
    const { levels, farkle } = this.throws.byDice[dice - 1];
    const { moves, parents, chances } = levels[steps < this.top ? this.levels[steps] : 0];
    const from = Math.min(steps, this.top) * ALL_DICE;
    let worth = farkle * this.farkle;
    let risk = farkle;
    for (let node = 0; node < moves.length; node++) {
      let cell = from + moves[node];
      picks[node] = cell;
      const rival = picks[parents[node]];
      if (worths[rival] > worths[cell]) picks[node] = cell = rival;
      worth += chances[node] * worths[cell];
      risk += chances[node] * risks[cell];
    }
    this.risk = risk;
    return worth;
  }

  /** From the top on, a player banks at the first chance. Only forced hot dice can still go wrong. */
  private fillTop({ top, farkle, bank }: Stakes): void {
    const { byDice, reach, forced } = this.throws;
    const [from, to] = [cellOf(top, 1), cellOf(top + reach + 1, 1)];
    if (this.worths.length < to) {
      this.worths = new Float64Array(to);
      this.risks = new Float64Array(to);
      this.levels = new Uint8Array(top);
    }
    this.top = top;
    this.farkle = farkle;
    const banked = bank(top);
    this.worths.fill(banked, from, to);
    this.risks.fill(0, from, to);
    if (!forced) return;
    const six = byDice[ALL_DICE - 1];
    const risk = six.farkle / (1 - six.onlyHot);
    for (let cell = cellOf(top, ALL_DICE); cell < to; cell += ALL_DICE) {
      this.worths[cell] = risk * farkle + (1 - risk) * banked;
      this.risks[cell] = risk;
    }
  }
}
