import { integerOf, isList, listOf, refuseType } from './checks.js';
import { refuse } from './rule-error.js';
import { CONTROLS, mustBe, show } from './show.js';

/** A name has at most 60 characters, and at least one of them can be seen. */
const NAME = /^(?=.{1,60}$).*[^\s\p{DI}]/u;

/** Two names are the same if their keys are: case, outer spaces and Unicode form do not count. */
export function nameKey(name: string): string {
  // Going through both cases folds letters such as ß and ς, which one step would miss.
  return name.normalize('NFKD').trim().toLowerCase().toUpperCase();
}

/** The name of a seat that has been given none. */
export function defaultName(seat: number): string {
  return `Player ${seat + 1}`;
}

/**
 * Turns a `players` option, a count or a list of names, into a fresh list of names.
 *
 * @param min - The fewest players that the game takes.
 * @param max - The most players that the game takes.
 * @param rule - The rule to cite for too few or too many.
 * @throws {@link RuleError} `bad-options`, for a wrong number of players or an unfit name.
 * @group Your own game
 */
export function parsePlayers(
  value: unknown,
  min: number,
  max: number,
  rule?: string,
): readonly string[] {
  const option = 'players';
  if (typeof value === 'number') {
    const length = integerOf(option, value, min, max, rule);
    return Array.from({ length }, (_, seat) => defaultName(seat));
  }
  if (!isList(value)) refuseType(option, 'a count or a list of names', value);

  const taken = new Set<string>();
  return listOf(option, value, min, max, rule).map((name) => {
    const found = show(name);
    if (typeof name !== 'string' || !NAME.test(name) || name.search(CONTROLS) >= 0) {
      const expected = '1 to 60 characters, not blank and free of control characters';
      refuse('bad-options', { reason: 'name', option, found }, mustBe('A name', expected, name));
    }
    if (taken.has(nameKey(name))) {
      const message = `Two players are called ${found}. Give each a different name.`;
      refuse('bad-options', { reason: 'same-name', option, found }, message);
    }
    taken.add(nameKey(name));
    return name;
  });
}
