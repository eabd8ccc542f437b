import { parseInteger, isList, knownOptions, parseChoice } from '../../../core/checks.js';
import { parseFaces } from '../../../core/faces.js';
import { MAX_ROLLS } from '../options.js';
import { optionNames } from '../hands/rule-names.js';
import { handOf } from '../hands/ranking.js';
import { CATEGORIES, HAND_SIZE, type Category, type HandRules } from '../hands/hand.js';
import { weighRolls } from './best-play.js';
import { diceSetOf } from './dice-set.js';
import { HANDS, treeFor } from './turn-tree.js';

/**
 * Where a player stands, for {@link chanceOfAtLeast}. The `rules` of a Horse state can be spread
 * into it.
 *
 * @group Odds
 */
export interface ChanceOptions extends HandRules {
  /** The rolls left: 1 to 3. With dice on the table it is 0 to 3, or 0 to 2 under `lockKept`. */
  readonly rolls: number;
  /** Whether a die that is set aside from now on must stay there. The default is `false`. */
  readonly lockKept?: boolean | undefined;
  /** The five dice on the table. Before the first roll, leave it out or empty. */
  readonly faces?: readonly number[] | undefined;
}

/**
 * The chance of ending with `category` or better, for a player who aims at nothing else.
 *
 * @throws {@link RuleError} `bad-options` for a wrong category or option, and for `'straight'`
 * without `straights`; `bad-faces` for wrong faces.
 * @group Odds
 */
export function chanceOfAtLeast(category: Category, options: ChanceOptions): number {
  knownOptions(options, ['rolls', 'faces', ...optionNames()]);
  const { faces = [], rolls, lockKept = false, straights } = options;
  const locks = parseChoice('lockKept', lockKept, [false, true]);
  const goals = CATEGORIES.filter((each) => each !== 'straight' || straights);
  const goal = CATEGORIES.indexOf(parseChoice('category', category, goals));
  const dice = isList(faces) && faces.length === 0 ? [] : parseFaces(faces, HAND_SIZE);
  const hasRolled = dice.length > 0;
  const most = hasRolled && locks ? MAX_ROLLS - 1 : MAX_ROLLS;
  const left = parseInteger('rolls', rolls, hasRolled ? 0 : 1, most);
  const prize = (hand: readonly number[]): number =>
    Number(CATEGORIES.indexOf(handOf(hand, options).category) >= goal);

  const tree = treeFor(options, left);
  const prizes = tree.hands.map(prize);
  for (let unused = 0; unused < MAX_ROLLS; unused++) tree.worth.set(prizes, unused * HANDS);
  weighRolls(tree, left);

  let best = hasRolled ? prize(dice) : 0;
  // Each binary number marks some dice to keep. The last, which would keep all five, is no roll.
  for (let marks = 0; left > 0 && marks < 0b11111; marks++) {
    const kept = diceSetOf(dice.filter((_, die) => marks & (1 << die)));
    best = Math.max(best, tree.worth[tree.rolling(left, kept)]);
  }
  return best;
}
