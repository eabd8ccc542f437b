import { MAX_DICE } from '../options.js';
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
  /** The worth of banking some steps with some dice left to throw, or {@link NO_BANK}. */
  readonly bank: (steps: number, dice: number) => number;
  /** Whether those dice change the worth of a bank, as when the next player may take them over. */
  readonly diceMatter?: boolean;
  /** The steps past which more are taken to add nothing. A bank must be allowed there. */
  readonly top: number;
  /** No end of the turn is worth more than this. */
  readonly ceiling: number;
}

/**
 * Best play in one turn, as a table with a cell for each number of points set aside and of dice to
 * throw. It can be weighed again for other stakes, which reuses its memory.
 */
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
  /** By steps, which of a throw's `levels` to use: the highest whose assumptions hold from there. */
  private levels = new Uint8Array(0);
  /** By node of the tree that is being weighed, the best cell on the path to it. */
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
    const { allDice, byDice, reach, forced } = this.throws;
    const { farkle, ceiling, top, diceMatter = false } = stakes;
    // By level, the lowest steps found so far at which the next level's assumption fails.
    const exceptions = new Int32Array(allDice + 1).fill(top + reach + 1);
    for (let steps = top - 1; steps >= 0; steps--) {
      let level = 0;
      while (!diceMatter && level < allDice && exceptions[level] > steps + reach) level++;
      levels[steps] = level;
      let banked = stakes.bank(steps, 1);
      for (let dice = 1, cell = cellOf(steps, 1); dice <= allDice; dice++, cell++) {
        if (diceMatter) banked = stakes.bank(steps, dice);
        const bank = forced && dice === allDice ? NO_BANK : banked;
        // A throw need not be weighed if the bank beats it even when every score brings the ceiling.
        const miss = byDice[dice - 1].farkle;
        const hopeless = bank >= miss * farkle + (1 - miss) * ceiling;
        const thrown = hopeless ? NO_BANK : this.worthOfThrow(steps, dice);
        worths[cell] = thrown > bank ? thrown : bank;
        risks[cell] = thrown > bank ? this.risk : 0;
        if (thrown > bank) exceptions[dice] = steps;
        if (worths[cell] > worths[cell + MAX_DICE] + NOISE) exceptions[0] = steps;
      }
    }
    return this;
  }

  /** The worth of throwing some dice with some steps set aside. It also sets `risk`. */
  worthOfThrow(steps: number, dice: number): number {
    const { worths, risks, picks } = this;
    const { levels, farkle } = this.throws.byDice[dice - 1];
    const { moves, parents, chances } = levels[steps < this.top ? this.levels[steps] : 0];
    const from = Math.min(steps, this.top) * MAX_DICE;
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
    const { allDice, byDice, reach, forced } = this.throws;
    const [from, to] = [cellOf(top, 1), cellOf(top + reach + 1, 1)];
    if (this.worths.length < to) {
      this.worths = new Float64Array(to);
      this.risks = new Float64Array(to);
      this.levels = new Uint8Array(top);
    }
    this.top = top;
    this.farkle = farkle;
    const banked = bank(top, 1);
    this.worths.fill(banked, from, to);
    this.risks.fill(0, from, to);
    if (!forced) return;
    const full = byDice[allDice - 1];
    const risk = full.farkle / (1 - full.onlyHot);
    for (let cell = cellOf(top, allDice); cell < to; cell += MAX_DICE) {
      this.worths[cell] = risk * farkle + (1 - risk) * banked;
      this.risks[cell] = risk;
    }
  }
}
