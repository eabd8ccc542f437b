import { createReferee, knownOptions, parseInteger } from 'pubdice';
import type { GameMove, GameState, Kit, KitEvent } from 'pubdice';
import { BAD_INPUT } from './checks/bad-input.js';
import { COMPUTERS } from './checks/computers.js';
import { FRONTEND } from './checks/frontend.js';
import { MOVES } from './checks/moves.js';
import { OPTIONS } from './checks/options.js';
import { PLAY } from './checks/play.js';
import { STORAGE } from './checks/storage.js';
import { WORDS } from './checks/words.js';
import { randomOf } from './random.js';
import { sampleOf, type Sample } from './sample.js';
import type { CheckSettings, Subject, Trial } from './subject.js';
import { naming, type Checks } from './verify.js';

/** A game shorter than this may not have come to a choice. */
const TOO_SHORT = 12;

/**
 * Checks all that any kit must do, by playing seeded games under random options: its declaration,
 * rules, refusals, storage, view, words, notation, bots and odds. Call it in a test of any runner.
 *
 * @throws An `Error` at the first fault, which says what must hold and gives the seed that shows it.
 * @group Your own game
 */
export function checkKit<
  Options,
  State extends GameState,
  Move extends GameMove,
  Action,
  Event extends KitEvent,
>(kit: Kit<Options, State, Move, Action, Event>, settings?: NoInfer<CheckSettings<State>>): void;
export function checkKit(given: Kit, settings: CheckSettings = {}): void {
  knownOptions(settings, ['games', 'seed', 'thorough', 'nestedLists', 'invariants']);
  const games = parseInteger('games', settings.games ?? 12, 1, 1_000_000);
  const first = parseInteger('seed', settings.seed ?? 0, 0, 2 ** 31);
  const referee = createReferee({ kits: [given] });
  const kit = { ...naming(given), game: naming(given.game) };
  const subject: Subject = { ...settings, kit, game: kit.game, referee };

  /** Runs one check, and adds to its error all that is needed to see the fault again. */
  function run<Value>(demand: string, seed: number | null, check: () => Value): Value {
    try {
      return check();
    } catch (cause) {
      const fault = cause instanceof Error ? cause.message : String(cause);
      const again = `{ seed: ${seed ?? 0}, games: 1${settings.thorough ? ', thorough: true' : ''} }`;
      const seen = seed === null ? '' : `\nTo see it again, check with ${again}.`;
      throw new Error(`${kit.game.id} fails the check that ${demand}.\n${fault}${seen}`, { cause });
    }
  }

  function runAll(checks: Checks<Trial>, sample: Sample): void {
    for (const [demand, check] of Object.entries(checks)) {
      run(demand, sample.seed, () => {
        check({ ...subject, ...sample, random: randomOf(sample.seed) });
      });
    }
  }

  for (const [demand, check] of Object.entries(OPTIONS)) {
    run(demand, null, () => {
      check(subject);
    });
  }

  const cost = ({ actions }: Sample): number => (actions.length > TOO_SHORT ? actions.length : 1e9);
  let shortest: Sample[] = [];
  for (let seed = first; seed < first + games; seed++) {
    const sample = run('a game can be played to its end', seed, () =>
      sampleOf(kit, seed, settings.thorough),
    );
    for (const checks of [PLAY, MOVES, BAD_INPUT, STORAGE, FRONTEND, WORDS]) runAll(checks, sample);
    shortest = [...shortest, sample]
      .sort((a, b) => cost(a) - cost(b))
      .slice(0, settings.thorough ? 3 : 1);
  }
  for (const sample of shortest) runAll(COMPUTERS, sample);
}
