import type { Refusal } from '../core/refusal.js';
import type { Kit } from '../kits/kit.js';
import { sentences } from '../kits/phrases.js';
import type { Namer } from '../kits/words.js';
import { Glossary, own } from './glossary.js';
import type { WholeLanguage } from './language.js';
import { NO_LINE } from './notation/faults.js';
import type { LineFault } from './sentences.js';
import type { Shelf } from './shelf.js';

/** What a refusal is worded with. */
export interface Context {
  readonly shelf: Shelf;
  readonly language: WholeLanguage;
  /** The game that is played, if that is known. */
  readonly kit: Kit | undefined;
  readonly name: Namer;
}

/** Words a refusal, without its line. */
export function explainRefusal(refusal: Refusal, { shelf, language, kit, name }: Context): string {
  const cited = shelf.kitCiting(refusal.rule);
  const glossary = new Glossary(shelf, cited ?? kit ?? kitConcerned(shelf, refusal), language);
  const isOwn =
    cited ?? ('field' in refusal.details && own(glossary.kit.options, refusal.details.field));
  const special = isOwn && glossary.find((words) => words.refusal?.(refusal, name));
  if (special) return special;

  const { say } = glossary;
  const { code, details, message } = refusal;
  switch (code) {
    case 'bad-action':
    case 'bad-faces':
    case 'bad-options':
      return say.badValue(details, glossary.key(details.field)) ?? message;
    case 'game-over':
      return say.gameOver;
    case 'out-of-turn':
      return say.outOfTurn(name(details.seat), name(details.turn));
    case 'illegal-move':
      return say.illegal(name(details.seat), message);
    case 'bad-state':
      return say.damaged('state', details.field);
    case 'bad-record':
      return details.field === 'JSON' ? say.notJson : say.damaged('record', details.field);
    case 'bad-notation':
      return sentences(
        say.badLine(lineFault(details, glossary, shelf)),
        details.mend && say.mend(details.mend),
      );
    case 'dice-exhausted':
      return say.exhausted(details.wanted, details.left);
    case 'too-large':
      return say.tooLarge(details.what, details.limit);
    case 'unsupported':
      return say.unsupported(details.feature, glossary.key(details.feature));
  }
}

/** With no game to go by, the first that has the option at fault will do for its labels. */
function kitConcerned(shelf: Shelf, { details }: Refusal): Kit {
  const named = Object.values(details);
  const isMove = 'hint' in details && details.reason === 'bad-move';
  const concerned = isMove
    ? shelf.findKit(details.hint)
    : shelf.kits.find(({ options }) => Object.keys(options).some((name) => named.includes(name)));
  return concerned ?? shelf.kits[0];
}

function lineFault(
  { reason, text, hint, line }: Refusal<'bad-notation'>['details'],
  glossary: Glossary,
  shelf: Shelf,
): LineFault {
  const { kit, language } = glossary;
  const isAboutKey = reason === 'unknown-key' || reason === 'bad-value';
  const isTyped = line === NO_LINE;
  const offers = (): readonly string[] => {
    if (reason === 'no-game' || (isAboutKey && hint === 'game')) {
      return shelf.kits.map((each) => new Glossary(shelf, each, language).title);
    }
    if (reason === 'bad-move') return isTyped ? typedMoves(glossary) : writtenMoves(glossary);
    if (reason === 'unknown-key') return Object.keys(kit.options).map((name) => glossary.key(name));
    if (hint === 'rules') return Object.keys(kit.presets).map((name) => glossary.preset(name));
    const spec = own(kit.options, hint);
    return spec?.kind === 'choice'
      ? spec.choices.map((choice) => glossary.choice(hint, choice))
      : [];
  };
  return { reason, text, hint: isAboutKey ? glossary.key(hint) : hint, offers: offers(), isTyped };
}

function writtenMoves(glossary: Glossary): readonly string[] {
  const types = Object.keys(glossary.find(({ verbs }) => verbs) ?? {});
  const others = types.filter((type) => type !== 'roll' && type !== 'keep');
  return glossary.find(({ examples }) => examples) ?? others.map((type) => glossary.verb(type));
}

/** The same moves before their dice are thrown. */
function typedMoves(glossary: Glossary): string[] {
  const roll = glossary.verb('roll');
  const moves = writtenMoves(glossary).filter((move) => /^\p{L}{2}/u.test(move));
  return [roll, ...moves.map((move) => move.split(`, ${roll} `)[0])];
}
