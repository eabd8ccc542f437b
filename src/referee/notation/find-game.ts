import type { Kit } from '../../kits/kit.js';
import type { Shelf } from '../shelf.js';
import { clean } from './clean.js';
import { factsIn } from './facts.js';
import { refuseLine } from './faults.js';
import { strictKeyOf } from './keys.js';
import { commentOn, type Line } from './lines.js';
import { MAX_HEADER } from './outline.js';
import { spokenIn } from './speakers.js';
import { split } from './words.js';

/** The kit of the game that a text names, on a Game line or else in any line near the top. */
export function parseGame(lines: readonly Line[], shelf: Shelf): Kit {
  // The word for "game" is the same in every grammar.
  const anyGrammar = shelf.grammarOf(shelf.kits[0]);
  const gameLine = lines.find((line) => strictKeyOf(line, anyGrammar) === 'game');
  if (gameLine) {
    const { number, value } = gameLine;
    return (
      shelf.kitCalled(value.replace(/\.$/, '')) ??
      bestNamedIn([gameLine], shelf) ??
      refuseLine(number, 'bad-value', { text: value, hint: 'game' })
    );
  }
  const near = lines.slice(0, MAX_HEADER).filter(({ tooLong }) => !tooLong);
  // Further down, a game's name may be a player's, or be in "kept the aces".
  const play = near.findIndex((line) =>
    spokenIn(line, anyGrammar)?.phrases.some(({ numbers }) => numbers.length > 2),
  );
  const top = play > 0 ? near.slice(0, play) : near;
  return (
    bestNamedIn(top, shelf) ??
    bestNamedIn(top.map(commentOn), shelf) ??
    refuseLine(lines.find(({ text }) => text)?.number ?? 1, 'no-game')
  );
}

/**
 * "Horse, aces wild" has the names of two games. It is the one in whose words more is understood, or
 * else the one that is named first.
 */
function bestNamedIn(lines: readonly Line[], shelf: Shelf): Kit | undefined {
  const naming = lines
    .map((line) => ({ line, words: split(clean(line.text).text) }))
    .filter(({ words }) => shelf.kits.some((kit) => shelf.namesOf(kit).occursIn(words)));
  const candidates = shelf.kits
    .filter((kit) => naming.some(({ words }) => shelf.namesOf(kit).occursIn(words)))
    .map((kit) => {
      const byLine = naming.map(({ line }) => factsIn(line, shelf.grammarOf(kit)));
      const first = byLine.findIndex((facts) => facts.some(({ kind }) => kind === 'game'));
      const unread = byLine.flat().flatMap((fact) => (fact.kind === 'unknown' ? fact.words : []));
      return { kit, first, unread: unread.length };
    })
    .filter(({ first }) => first >= 0);
  return candidates.sort((a, b) => a.unread - b.unread || a.first - b.first).at(0)?.kit;
}
