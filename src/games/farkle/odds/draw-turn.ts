// The turns of the normal bot, drawn at random. A turn ends in a cell of a turn's table, which holds
// the steps that were banked and the dice that were left.
import { total } from '../../../core/seating.js';
import { WORD, type RandomBits } from '../../../kits/sample-odds.js';
import { MAX_DICE, STEP, type FarkleRules } from '../options.js';
import { planForPoints } from './advice.js';
import { cached } from './cache.js';
import { cellOf } from './choice-tree.js';
import { drawsOf, type Draws, type Offered } from './draw-throw.js';
import { turnKey } from './throws.js';

/** The end of a turn that banks nothing. */
export const FARKLE = 0;

/** The first bits of a random word, which say where the search for a turn's end begins. */
const GUIDE_BITS = 12;

const known = /* @__PURE__ */ new Map<string, Turns>();

/** The turns of a player whose bank needs some points. */
export function turnsOf(rules: FarkleRules, needed: number): Turns {
  return cached(known, `${needed} ${turnKey(rules)}`, () => new Turns(rules, needed));
}

/** The steps of 50 that a cell holds. */
export function stepsIn(cell: number): number {
  return (cell / MAX_DICE) | 0;
}

/** The dice that a cell has to throw. */
export function diceIn(cell: number): number {
  return (cell % MAX_DICE) + 1;
}

/** Draws turns: whole where a turn is played for points alone, and else throw by throw. */
export class Turns {
  /** The steps that a bank needs. */
  readonly needed: number;
  /** More steps than a turn that is drawn whole can bank. */
  readonly reach: number;
  /** The throws that the last call of `playOn` weighed. */
  throws = 0;
  private readonly rules: FarkleRules;
  private readonly draws: readonly Draws[];
  /** By cell, the points that a throw from there can expect. It grows as turns get further. */
  private readonly worths: number[] = [];
  /** By cell, the random words that end a whole turn there or lower. */
  private readonly bounds: Float64Array;
  private readonly guide = new Int32Array(1 << GUIDE_BITS);

  constructor(rules: FarkleRules, needed: number) {
    this.rules = rules;
    this.needed = needed / STEP;
    this.draws = drawsOf(rules);
    let sum = 0;
    this.bounds = Float64Array.from(this.endChances(), (chance) => (sum += chance) * WORD);
    this.bounds[this.bounds.length - 1] = WORD;
    this.reach = stepsIn(this.bounds.length) + 1;
    for (let at = 0, end = 0; at < this.guide.length; at++) {
      while (this.bounds[end] <= at * (WORD / this.guide.length)) end++;
      this.guide[at] = end;
    }
  }

  /** The points that a throw from a cell can expect. */
  worthOfThrow(cell: number): number {
    return cell < this.worths.length ? this.worths[cell] : this.weighUpTo(cell);
  }

  /** The end of a new turn that is played for points alone. */
  drawWhole(random: RandomBits): number {
    const word = random();
    let end = this.guide[word >>> (32 - GUIDE_BITS)];
    while (this.bounds[end] <= word) end++;
    return end;
  }

  /** Throws the dice of a cell. */
  drawThrow(random: RandomBits, cell: number): Offered {
    const { offers, places } = this.draws[diceIn(cell) - 1];
    return offers[places[((random() / WORD) * places.length) | 0]].offered;
  }

  /** The end of a turn with some steps and a throw. It banks no fewer than `least`, and always `enough`. */
  playOn(random: RandomBits, steps: number, first: Offered, least: number, enough: number): number {
    let move = this.choose(steps, first, least, enough);
    for (this.throws = 1; move > 0; this.throws++) {
      move = this.choose(stepsIn(move), this.drawThrow(random, move), least, enough);
    }
    return Math.abs(move);
  }

  /** The cell from which the bot throws on, or else minus the one in which its turn ends. */
  private choose(steps: number, { rolls, bank }: Offered, least: number, enough: number): number {
    let best = FARKLE;
    let most = -1;
    for (let at = 0; at < rolls.length; at++) {
      const cell = cellOf(steps + rolls[at].steps, rolls[at].dice);
      const worth = this.worthOfThrow(cell);
      if (worth <= most) continue;
      best = cell;
      most = worth;
    }
    if (!bank) return best;
    const banked = steps + bank.steps;
    const banks =
      banked >= this.needed && banked >= least && (banked >= enough || banked * STEP >= most);
    return banks ? -cellOf(banked, bank.dice) : best;
  }

  /** By cell, the chance that a new turn ends there. Every keep leads to a higher cell. */
  private endChances(): number[] {
    const ends: number[] = [];
    const reached: number[] = [];
    function add(chances: number[], cell: number, chance: number): void {
      while (chances.length <= cell) chances.push(0);
      chances[cell] += chance;
    }
    add(reached, cellOf(0, this.rules.dice), 1);
    for (let cell = 0; cell < reached.length; cell++) {
      // No random word could tell so small a chance from none.
      if (reached[cell] < 1 / WORD) continue;
      for (const { offered, chance } of this.draws[diceIn(cell) - 1].offers) {
        const move = this.choose(stepsIn(cell), offered, 0, Infinity);
        add(move > 0 ? reached : ends, Math.abs(move), reached[cell] * chance);
      }
    }
    // What was passed over counts as a farkle.
    ends[FARKLE] += 1 - total(ends);
    return ends;
  }

  private weighUpTo(last: number): number {
    const { worths, rules, needed } = this;
    for (let steps = stepsIn(worths.length); worths.length <= last; steps++) {
      const { turn, base } = planForPoints(rules, needed * STEP, steps * STEP);
      for (let dice = 1; dice <= MAX_DICE; dice++) {
        worths.push(dice > rules.dice ? 0 : turn.worthOfThrow(steps - base / STEP, dice));
      }
    }
    return worths[last];
  }
}
