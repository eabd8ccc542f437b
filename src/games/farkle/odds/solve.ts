import { knownOptions, parseFields } from '../../../core/checks.js';
import { runInSlices } from '../../../kits/pace.js';
import type { SolveSettings } from '../../../kits/parts.js';
import { parseRules, type FarkleOptions } from '../options.js';
import { twoPlayerGameOf, positionCount } from './two-players.js';
import {
  CERTAIN,
  checkSolvable,
  obstacleInRules,
  solutionKey,
  type FarkleSolution,
} from './solution.js';
import { sweep } from './sweep.js';

/**
 * Solves Farkle for two players, for {@link farkleOdds}. A full game takes seconds, so it works in
 * slices and lets the event loop run between them. A state's `rules` and a preset fit as `rules`.
 *
 * @throws {@link RuleError} `unsupported` for `threeFarkles`, `piggyback` or a target above 10,000,
 * and `bad-options` for wrong rules or settings. Once aborted, it rejects with the signal's `reason`.
 * @group Farkle
 */
export async function solveFarkle(
  rules?: Partial<FarkleOptions>,
  settings: SolveSettings = {},
): Promise<FarkleSolution> {
  const checked = parseRules(rules);
  checkSolvable(obstacleInRules(checked));
  knownOptions(parseFields('settings', settings), ['onProgress', 'signal']);
  const game = twoPlayerGameOf(checked);
  const chances = new Float64Array(positionCount(game));
  await runInSlices(sweep(game, chances), settings);
  return {
    game: 'farkle',
    format: 1,
    key: solutionKey(checked),
    chances: Array.from(chances, (chance) => Math.round(Math.max(0, chance) * CERTAIN)),
  };
}
