import { checkGame } from '../core/check-game.js';
import { knownOptions } from '../core/checks.js';
import type { GameState } from '../core/game.js';
import { printable } from '../core/show.js';
import { readStored } from '../core/stored.js';
import type { Kit } from '../kits/kit.js';
import type { Language } from '../words/language.js';
import { ask } from './ask/ask.js';
import { describe } from './describe.js';
import { explain } from './explain.js';
import { explainHint, explainMove } from './explain-move.js';
import { explainReview } from './explain-review.js';
import { judge } from './judge.js';
import { wholeLanguage } from './languages.js';
import { formatNotation, parseMove, parseNotation } from './notation.js';
import { Registry } from './registry.js';
import { glossaryOf, namerFor, resolveWording, type ResolvedWording } from './resolve-wording.js';
import { houseRulesIn, rulebook } from './rulebook.js';
import { status } from './status.js';
import type { Referee } from './types.js';

/**
 * What a referee knows.
 *
 * @group Referee
 */
export interface RefereeSettings<Kits extends Kit> {
  /** The games. */
  readonly kits: readonly Kits[];
  /** Languages besides English and Norwegian. */
  readonly languages?: readonly Language[] | undefined;
}

/**
 * Makes a referee for some games. A program bundles only the words of those that it names.
 *
 * @throws {@link RuleError} `bad-options`, for two kits of one game, or for a key or a placeholder
 * in a language that the English lacks.
 * @group Referee
 */
export function createReferee<Kits extends Kit>(settings: RefereeSettings<Kits>): Referee<Kits> {
  knownOptions(settings, ['kits', 'languages']);
  const registry = new Registry(settings.kits, settings.languages);
  const resolve = (wording?: unknown): ResolvedWording => resolveWording(registry, wording);

  const referee: Referee = {
    judge: (game, wording) => judge(registry, game, wording),
    explain: (item, wording) => explain(item, resolve(wording)),
    rulebook(game, given) {
      const kit = registry.parseKit(game);
      const wording = resolve(given);
      return rulebook(glossaryOf(kit, wording), houseRulesIn(wording, kit));
    },
    ask: (question, wording) => ask(question, resolve(wording)),
    parseNotation: (text) => parseNotation(registry, text),
    formatNotation: (record, wording) => formatNotation(record, resolve(wording)),
    describe: (game, wording) => describe(glossaryOf(registry.parseKit(game), resolve(wording))),
    findGame: (name) =>
      (typeof name === 'string' ? registry.games.called(name)?.game.id : null) ?? null,
    readMove: (state: GameState, text: string) =>
      parseMove(registry, parseKitOfState(registry, state), state, text),
    explainMove: (state, move, wording) =>
      explainMove(state, move, glossaryOf(parseKitOfState(registry, state), resolve(wording))),
    explainHint: (state, hint, wording) =>
      explainHint(state, hint, glossaryOf(parseKitOfState(registry, state), resolve(wording))),
    explainReview: (record, review, wording) => explainReview(record, review, resolve(wording)),
    status(state, given) {
      const kit = parseKitOfState(registry, state);
      const wording = resolve(given);
      return printable(status(state, glossaryOf(kit, wording), namerFor(wording, state.players)));
    },
    languageOf: (wording) => resolve(wording).words.tag,
    words(tag) {
      const wording = resolve({ language: tag });
      return wholeLanguage(wording.words.tag, registry.kits, wording.registry.languages);
    },
  };
  // Every state, move and record that it gives has come from one of the kits.
  return Object.freeze(referee) as Referee<Kits>;
}

function parseKitOfState(registry: Registry, state: unknown): Kit {
  const kit = readStored('bad-state', 'state', state, ({ game }) => registry.parseKit(game));
  checkGame(kit.game.id, state);
  return kit;
}
