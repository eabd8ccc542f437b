import { refuseValue } from './bad-input.js';
import { parseInteger, parseList } from './checks.js';
import { CONTROLS } from './show.js';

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
  if (typeof value === 'number') {
    const length = parseInteger('players', value, min, max, rule);
    return Array.from({ length }, (_, seat) => defaultName(seat));
  }
  if (typeof value === 'string') {
    refuseValue('bad-options', 'players', value, 'a number or a list of names');
  }
  const taken: string[] = [];
  return parseList('players', value, min, max, rule).map((name) => {
    if (typeof name !== 'string' || !NAME.test(name) || name.search(CONTROLS) >= 0) {
      const expected = 'names of 1 to 60 characters, not blank and with no control characters';
      refuseValue('bad-options', 'players', name, expected, { reason: 'name' });
    }
    if (taken.includes(nameKey(name))) {
      refuseValue('bad-options', 'players', name, 'names that differ', { reason: 'same-name' });
    }
    taken.push(nameKey(name));
    return name;
  });
}
