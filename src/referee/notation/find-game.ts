import type { Kit } from '../../kits/kit.js';
import type { Registry } from '../registry.js';
import { clean } from './clean.js';
import { factsIn, type Fact } from './facts.js';
import { refuseLine } from './faults.js';
import { strictKeyOf } from './keys.js';
import { commentOn, type Line } from './lines.js';
import { MAX_HEADER } from './outline.js';
import { spokenIn } from './speakers.js';
import { split } from './words.js';

/** The kit of the game that a text names, on a Game line or else in any line near the top. */
export function parseGame(lines: readonly Line[], registry: Registry): Kit {
  // The word for "game" is the same in every grammar.
  const anyGrammar = registry.grammarOf(registry.kits[0]);
  const gameLine = lines.find((line) => strictKeyOf(line, anyGrammar) === 'game');
  if (gameLine) {
    const { number, value } = gameLine;
    return (
      registry.kitCalled(value) ??
      bestNamedIn([gameLine], registry) ??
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
    bestNamedIn(top, registry) ??
    bestNamedIn(top.map(commentOn), registry) ??
    refuseLine(lines.find(({ text }) => text)?.number ?? 1, 'no-game')
  );
}

/**
 * "Horse, aces wild" has the names of two games. A name that stands by itself comes first, and then
 * one that is not also the name of another's option. Among equals, it is the first to be named.
 */
function bestNamedIn(lines: readonly Line[], registry: Registry): Kit | undefined {
  const mentions = lines.flatMap((line) => {
    const { text } = clean(line.text);
    const words = split(text);
    const kits = registry.kits.filter((kit) => registry.namesOf(kit).occursIn(words));
    return kits
      .flatMap((kit) => mentionIn(factsIn(line, registry.grammarOf(kit)), kit))
      .sort((a, b) => text.indexOf(a.text) - text.indexOf(b.text));
  });
  const isOption = ({ kit, text }: Mention): boolean =>
    mentions.some(
      (other) =>
        other.kit !== kit &&
        registry.grammarOf(other.kit).options.some(({ subjects }) => subjects.get(text)),
    );
  const names = mentions.filter((mention) => !isOption(mention));
  const isAlone = (mention: Mention): boolean => mention.isAlone;
  return (names.find(isAlone) ?? mentions.find(isAlone) ?? names.at(0))?.kit;
}

interface Mention {
  readonly kit: Kit;
  readonly text: string;
  readonly isAlone: boolean;
}

function mentionIn(facts: readonly Fact[], kit: Kit): Mention[] {
  const isAlone = !facts.some((fact) => fact.kind === 'unknown' && fact.isLeftOver);
  return facts.flatMap((fact) => (fact.kind === 'game' ? [{ kit, text: fact.text, isAlone }] : []));
}
