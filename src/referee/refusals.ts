import { own } from '../core/checks.js';
import type { Refusal } from '../core/refusal.js';
import type { Kit } from '../kits/kit.js';
import type { Namer } from '../kits/narrator.js';
import { explainBadLine } from './bad-line.js';
import { explainBadValue } from './bad-value.js';
import type { RefereeWords, Registry } from './registry.js';

/** What a refusal is worded with. */
interface RefusalContext {
  readonly registry: Registry;
  readonly words: RefereeWords;
  /** The game that is played, if that is known. */
  readonly kit: Kit | undefined;
  readonly name: Namer;
}

/** Words a refusal, without its line. */
export function explainRefusal(refusal: Refusal, context: RefusalContext): string {
  const { registry, name } = context;
  const cited = registry.kitCiting(refusal.rule);
  const glossary = registry.glossary(
    cited ?? context.kit ?? kitConcerned(registry, refusal),
    context.words,
  );
  const { kit, words, shared } = glossary;
  const { code, details } = refusal;
  const isTheGames = cited ?? ('field' in details && own(kit.options, details.field));
  const narrated = isTheGames && kit.narrator.refusal?.(refusal, words, name);
  if (narrated) return narrated;

  const { say } = shared;
  switch (code) {
    case 'bad-action':
    case 'bad-faces':
    case 'bad-options':
      if (refusal.rule === 'table.leaving' && details.reason === 'range')
        return say('refusals.mustStay', { count: details.min });
      return explainBadValue(details, glossary.key(details.field), shared);
    case 'game-over':
      return say('refusals.gameOver');
    case 'out-of-turn':
      return say('refusals.outOfTurn', { name: name(details.seat), onTurn: name(details.turn) });
    case 'illegal-move': {
      const key = `refusals.${details.reason}`;
      const values = { ...details.facts, name: name(details.seat) };
      return cited && words.has(key) ? words.say(key, values) : say('refusals.illegal', values);
    }
    case 'bad-state':
      return say('refusals.badState', details);
    case 'bad-record':
      return say(details.field === 'JSON' ? 'refusals.notJson' : 'refusals.badRecord', details);
    case 'bad-notation':
      return explainBadLine(details, glossary, registry);
    case 'unsure':
      return say('refusals.unsure', details);
    case 'false-claim':
      return say('refusals.falseClaim', details);
    case 'dice-exhausted':
      return say('refusals.exhausted', { dice: shared.dice(details.wanted), left: details.left });
    case 'too-large':
      return say(`refusals.tooLarge.${details.what}`, details);
    case 'unsupported':
      if (refusal.rule === 'table.leaving')
        return say(details.feature === 'join' ? 'refusals.noJoining' : 'refusals.noLeaving');
      return details.feature === 'crypto'
        ? say('refusals.noCrypto')
        : say('refusals.unsupported', { label: glossary.key(details.feature) });
  }
}

/** With no game to go by, the first that has the option at fault will do for its labels. */
function kitConcerned(registry: Registry, { details }: Refusal): Kit {
  const named = Object.values(details);
  const isMove = 'hint' in details && details.reason === 'bad-move';
  const concerned = isMove
    ? registry.findKit(details.hint)
    : registry.kits.find(({ options }) =>
        Object.keys(options).some((name) => named.includes(name)),
      );
  return concerned ?? registry.kits[0];
}
