import { checkGame } from '../core/check-game.js';
import { knownOptions } from '../core/checks.js';
import type { GameState } from '../core/game.js';
import { RuleError } from '../core/rule-error.js';
import { printable } from '../core/show.js';
import { readStored } from '../core/stored.js';
import type { Kit } from '../kits/kit.js';
import type { KitMove } from '../kits/parts.js';
import { sentences } from '../kits/phrases.js';
import { namerFor, parseAudience } from './audience.js';
import { describe, rulebook } from './describe.js';
import { explain } from './explain.js';
import { Glossary } from './glossary.js';
import { judge, parseNotation } from './judge.js';
import type { Language } from './language.js';
import { formatNotation } from './notation/format.js';
import { writeMove } from './notation/moves.js';
import { readMove } from './notation/read-move.js';
import { explainRefusal } from './refusals.js';
import { Shelf } from './shelf.js';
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
 * @throws {@link RuleError} `bad-options`, unless it is given kits for games that differ.
 * @group Referee
 */
export function createReferee<Kits extends Kit>(settings: RefereeSettings<Kits>): Referee<Kits> {
  knownOptions(settings, ['kits', 'languages']);
  const shelf = new Shelf(settings.kits, settings.languages);
  const glossaryOf = (kit: Kit, wording: unknown): Glossary =>
    new Glossary(shelf, kit, parseAudience(shelf, wording).language);

  const referee: Referee = {
    judge: (game, wording) => judge(shelf, game, () => parseAudience(shelf, wording)),
    explain: (item, wording) => explain(shelf, item, parseAudience(shelf, wording)),
    rulebook: (game, wording) =>
      rulebook(glossaryOf(shelf.parseKit(game), wording), parseAudience(shelf, wording).rules),
    parseNotation: (text) => parseNotation(shelf, text),
    formatNotation: (record, wording) =>
      formatNotation(shelf, record, parseAudience(shelf, wording)),
    describe: (game, wording) => describe(glossaryOf(shelf.parseKit(game), wording)),
    findGame: (name) => (typeof name === 'string' ? shelf.kitCalled(name)?.game.id : null) ?? null,
    // The move is one of the game that the state is of.
    readMove: (state, text) => parseMove(shelf, state, text) as never,
    explainMove: (state, move, wording) =>
      explainMove(state, move, glossaryOf(parseKitOfState(shelf, state), wording)),
    explainHint(state, { move, worth }, wording) {
      const glossary = glossaryOf(parseKitOfState(shelf, state), wording);
      return sentences(
        glossary.say.best(explainMove(state, move, glossary)),
        worth && glossary.find((words) => words.worth?.(worth)),
      );
    },
    status(state, wording) {
      const glossary = glossaryOf(parseKitOfState(shelf, state), wording);
      return printable(
        status(state, glossary, namerFor(parseAudience(shelf, wording), state.players)),
      );
    },
    languageOf: (wording) => parseAudience(shelf, wording).language.tag,
  };
  // Every state, move and record that it gives has come from one of the kits.
  return Object.freeze(referee) as Referee<Kits>;
}

function parseKitOfState(shelf: Shelf, state: unknown): Kit {
  const kit = readStored('bad-state', 'state', state, ({ game }) => shelf.parseKit(game));
  checkGame(kit.game.id, state);
  return kit;
}

function explainMove(state: GameState, given: KitMove, glossary: Glossary): string {
  const move = glossary.kit.game.parseMove(given);
  return printable(
    glossary.find((words) => words.move?.(state, move)) ?? writeMove(state, move, glossary),
  );
}

/** The reader leaves the message of its refusals to be filled in. */
function parseMove(shelf: Shelf, state: GameState, text: unknown): KitMove {
  const kit = parseKitOfState(shelf, state);
  try {
    return readMove(state, text, shelf.grammarOf(kit));
  } catch (error) {
    if (!(error instanceof RuleError) || error.message) throw error;
    const message = explainRefusal(error.refusal, {
      shelf,
      language: shelf.languages[0],
      kit,
      name: String,
    });
    throw new RuleError({ ...error.refusal, message });
  }
}
