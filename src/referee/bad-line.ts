import type { Refusal } from '../core/refusal.js';
import { sentences } from '../kits/phrases.js';
import type { GameGlossary, Registry } from './registry.js';

/** Says what is wrong with a text or a typed move, and what to write. */
export function explainBadLine(
  { reason, text, hint }: Refusal<'bad-notation'>['details'],
  glossary: GameGlossary,
  registry: Registry,
): string {
  const { shared } = glossary;
  const { say, list, quoted } = shared;
  const anyOf = (offers: readonly string[]): string => list(offers.map(quoted), 'or');
  if (reason === 'no-game') {
    const titles = registry.kits.map((kit) => registry.glossary(kit, shared).title);
    return say('badLine.no-game', { offers: anyOf(titles) });
  }
  if (reason !== 'bad-move') return say(`badLine.${reason}`, { text, hint });
  return sentences(
    say(text ? 'badLine.bad-move' : 'badLine.noMove', { text }),
    say('badLine.tryTyping', { offers: anyOf(typedMoves(glossary)) }),
  );
}

/** A game's examples before their dice are thrown, or else its verbs. */
function typedMoves(glossary: GameGlossary): string[] {
  const roll = glossary.verb('roll');
  const examples = [1, 2, 3].flatMap((number) => glossary.label(`examples.${number}`) ?? []);
  const types = glossary.keysUnder('vocabulary', 'verbs');
  const verbs = types.filter((type) => type !== 'roll' && type !== 'keep');
  const moves = examples.length > 0 ? examples : verbs.map((type) => glossary.verb(type));
  const worded = moves.filter((move) => /^\p{L}{2}/u.test(move));
  return [roll, ...worded.map((move) => move.split(`, ${roll} `)[0])];
}
