import { parseInteger, isList, knownOptions, parseChoice } from '../../../core/checks.js';
import { parseFaces } from '../../../core/faces.js';
import { MAX_ROLLS } from '../table.js';
import { evaluateHand } from '../hands/evaluate.js';
import { CATEGORIES, HAND_SIZE, type AceRank, type Category } from '../hands/hand.js';
import { weighRolls } from './best-play.js';
import { setOf } from './dice-set.js';
import { HANDS, treeFor } from './turn-tree.js';

/**
 * Where a player stands, for {@link chanceOfAtLeast}.
 *
 * @group Odds
 */
export interface ChanceOptions {
  /** The rolls left: 1 to 3, or 0 to 3 with dice on the table. */
  readonly rolls: number;
  /** How a 1 counts. The default is `'low'`. */
  readonly aces?: AceRank | undefined;
  /** The five dice on the table. Before the first roll, leave it out or empty. */
  readonly faces?: readonly number[] | undefined;
}

/**
 * The chance of ending with `category` or better, for a player who aims at nothing else and may
 * pick any die up again.
 *
 * @throws {@link RuleError} `bad-options` for a wrong category or option; `bad-faces` for wrong faces.
 * @group Odds
 */
export function chanceOfAtLeast(category: Category, options: ChanceOptions): number {
  const goal = CATEGORIES.indexOf(parseChoice('category', category, CATEGORIES));
  const { faces = [], rolls } = knownOptions(options, ['rolls', 'aces', 'faces']);
  const dice = isList(faces) && faces.length === 0 ? [] : parseFaces(faces, HAND_SIZE);
  const left = parseInteger('rolls', rolls, dice.length > 0 ? 0 : 1, MAX_ROLLS);
  const rules = { aces: options.aces };
  const prize = (hand: readonly number[]): number =>
    Number(CATEGORIES.indexOf(evaluateHand(hand, rules).category) >= goal);

  const tree = treeFor(false, left);
  const prizes = tree.hands.map(prize);
  for (let unused = 0; unused < MAX_ROLLS; unused++) tree.worth.set(prizes, unused * HANDS);
  weighRolls(tree, left);

  let best = dice.length > 0 ? prize(dice) : 0;
  // Each binary number marks some dice to keep. The last, which would keep all five, is no roll.
  for (let marks = 0; left > 0 && marks < 0b11111; marks++) {
    const kept = setOf(dice.filter((_, die) => marks & (1 << die)));
    best = Math.max(best, tree.worth[tree.rolling(left, kept)]);
  }
  return best;
}
