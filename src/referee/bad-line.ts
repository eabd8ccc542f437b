import { own } from '../core/checks.js';
import type { Refusal } from '../core/refusal.js';
import { sentences } from '../kits/phrases.js';
import { NO_LINE } from './notation/faults.js';
import type { GameGlossary, Registry } from './registry.js';

type LineFault = Refusal<'bad-notation'>['details'];

/** Says why a line cannot be read, and how to write it. */
export function explainBadLine(
  fault: LineFault,
  glossary: GameGlossary,
  registry: Registry,
): string {
  const { mend } = fault;
  return sentences(
    causeOf(fault, glossary, registry),
    mend && glossary.shared.say('badLine.mend', { mend }),
  );
}

function causeOf(
  { reason, text, hint, line }: LineFault,
  glossary: GameGlossary,
  registry: Registry,
): string {
  const { kit, shared } = glossary;
  const { say, list, quoted } = shared;
  const anyOf = (offers: readonly string[]): string => list(offers.map(quoted), 'or');
  const games = (): string[] => registry.kits.map((each) => registry.glossary(each, shared).title);
  switch (reason) {
    case 'no-game':
      return say('badLine.no-game', { offers: anyOf(games()) });
    case 'unknown-key':
      return hint
        ? say('badLine.misspeltKey', { text, hint: glossary.key(hint) })
        : say('badLine.unknown-key', {
            text,
            offers: list(Object.keys(kit.options).map((name) => glossary.key(name))),
          });
    case 'bad-value': {
      const offers = anyOf(hint === 'game' ? games() : valuesFor(hint, glossary));
      return say(offers ? 'badLine.bad-value' : 'badLine.badNumber', {
        text,
        hint: glossary.key(hint),
        offers,
      });
    }
    case 'unknown-player':
      return say(hint ? 'badLine.misspeltPlayer' : 'badLine.unknown-player', { text, hint });
    case 'bad-move': {
      const offers = anyOf(line === NO_LINE ? typedMoves(glossary) : writtenMoves(glossary));
      const advice = line === NO_LINE ? 'tryTyping' : offers ? 'writeMove' : 'writeFaces';
      return sentences(
        say(text ? 'badLine.bad-move' : 'badLine.noMove', { text }),
        say(`badLine.${advice}`, { offers }),
      );
    }
    default:
      return say(`badLine.${reason}`, { text, hint });
  }
}

function valuesFor(key: string, glossary: GameGlossary): string[] {
  const { presets, options } = glossary.kit;
  if (key === 'rules') return Object.keys(presets).map((name) => glossary.preset(name));
  const spec = own(options, key);
  return spec?.kind === 'choice' ? spec.choices.map((choice) => glossary.choice(key, choice)) : [];
}

function writtenMoves(glossary: GameGlossary): readonly string[] {
  const examples = [1, 2, 3].flatMap((number) => glossary.label(`examples.${number}`) ?? []);
  const types = Object.values(glossary.kit.words).flatMap(({ vocabulary }) =>
    Object.keys(vocabulary?.verbs ?? {}),
  );
  const others = [...new Set(types)].filter((type) => type !== 'roll' && type !== 'keep');
  return examples.length > 0 ? examples : others.map((type) => glossary.verb(type));
}

/** The same moves before their dice are thrown. */
function typedMoves(glossary: GameGlossary): string[] {
  const roll = glossary.verb('roll');
  const moves = writtenMoves(glossary).filter((move) => /^\p{L}{2}/u.test(move));
  return [roll, ...moves.map((move) => move.split(`, ${roll} `)[0])];
}
