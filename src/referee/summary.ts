// What one playing of a game comes to, in a few sentences.
import type { GameState } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import { printable } from '../core/show.js';
import type { Kit } from '../kits/kit.js';
import type { JudgedGame, Namer } from '../kits/narrator.js';
import type { KitEvent } from '../kits/parts.js';
import { sentences } from '../kits/phrases.js';
import { outcomeOf } from '../notation/decide.js';
import { explainEvent } from './explain.js';
import { explainRefusal } from './refusals.js';
import type { GameGlossary } from './registry.js';
import { namerFor, type ResolvedWording } from './resolve-wording.js';
import { findRule, houseRulesOf, titleOf } from './rulebook.js';
import { standing, status } from './status.js';
import type { JudgedClaim } from './types.js';

/** The most false claims that a summary answers. */
const MAX_ANSWERED = 3;

/** A record, or one reading of a text, played as far as it is legal. */
export interface Play {
  readonly kit: Kit | undefined;
  readonly state: GameState | null;
  readonly steps: readonly {
    readonly line: number;
    readonly events: readonly KitEvent[];
    readonly isStandIn: boolean;
  }[];
  readonly claims: readonly JudgedClaim[];
  readonly settings: JudgedGame<GameState>['settings'];
  /** The first fault, with its line. */
  readonly refusal: Refusal | null;
}

/** What a verdict is given with. */
export interface JudgeContext {
  readonly wording: ResolvedWording;
  /** Whether its lines are those of notation, or the actions of a record. */
  readonly unit: 'atLine' | 'atAction';
  /** The same game under some other options. */
  readonly under: (options: object) => Pick<Play, 'state' | 'steps'> | undefined;
}

/** A game that could not be started. */
export function refusedPlay(refusal: Refusal, kit?: Kit): Play {
  return { kit, state: null, steps: [], claims: [], settings: {}, refusal };
}

/** A refusal with the line that it is at. */
export function atLine(refusal: Refusal, line: number): Refusal {
  return Object.assign({ ...refusal }, { details: { ...refusal.details, line } });
}

/** The text of a firm verdict. */
export function summaryOf(play: Play, { wording, unit }: JudgeContext): string {
  const { kit, state, refusal, claims } = play;
  const { registry, words } = wording;
  const name = namerFor(wording, state?.players);
  const glossary = kit && registry.glossary(kit, words);
  // The all-clear ends with how the game stands, so no claim need say that first.
  const closing = !refusal && state && glossary && printable(status(state, glossary, name));
  // "Ann and Bo won" is a claim about each, with one answer.
  const answers = claims
    .filter(({ holds }) => !holds)
    .filter(({ start }, at, all) => at === 0 || start !== all[at - 1].start)
    .slice(0, MAX_ANSWERED)
    .map(({ line, text, truth, rule }) =>
      sentences(
        words.say(unit, { line, text: words.say('refusals.falseClaim', { text }) }),
        truth === closing ? undefined : truth,
        glossary && citing(rule, glossary),
      ),
    );
  if (!refusal)
    return printable(
      sentences(...answers, state && glossary && allClear(state, play, glossary, name)),
    );
  const { line } = refusal.details;
  const cause = explainRefusal(refusal, { registry, words, kit, name });
  const placed = line === undefined ? cause : words.say(unit, { line, text: cause });
  return printable(
    sentences(placed, glossary && afterFault(refusal, play, glossary, name), ...answers),
  );
}

function citing(rule: string | null, glossary: GameGlossary): string | undefined {
  const title = rule === null ? undefined : titleOf(rule, glossary);
  return title && glossary.shared.say('cite', { title });
}

/** The verdict on a legal game. The last event of a finished one says who won. */
function allClear(state: GameState, { steps }: Play, glossary: GameGlossary, name: Namer): string {
  const { say } = glossary.shared;
  const last = steps.at(-1)?.events.at(-1);
  const opening =
    state.turn === null
      ? sentences(say('verdict.finished'), last && explainEvent(last, glossary, name))
      : say('verdict.unfinished', { name: name(state.turn) });
  return sentences(opening, standing(state, glossary, name));
}

/** What follows the cause of a fault: the rule, and if it was broken, the remedy and the position. */
function afterFault(
  refusal: Refusal,
  { state, steps }: Play,
  glossary: GameGlossary,
  name: Namer,
): string {
  const { kit, words } = glossary;
  const { say } = glossary.shared;
  const citation = citing(refusal.rule, glossary);
  if (!state || outcomeOf({ refusal, claims: [] }) !== 'broken') return sentences(citation);

  const table = tableAt(refusal, state, glossary);
  const overlooked = kit.overlooked?.(table, refusal);
  const position = steps.at(-1)?.isStandIn
    ? say('verdict.handUnknown')
    : sentences(
        kit.narrator.aftermath?.(table, refusal, words, name),
        status(table, glossary, name),
      );
  return sentences(
    overlooked && findRule(overlooked, glossary, houseRulesOf(kit, state.rules))?.text,
    citation,
    remedyFor(refusal, glossary),
    position,
  );
}

function remedyFor({ code, details }: Refusal, { shared: { say } }: GameGlossary): string | null {
  if (code === 'bad-faces') return say('verdict.throwAgain');
  return code === 'bad-notation' && details.reason === 'round-early'
    ? null
    : say('verdict.doesNotCount');
}

/** A player who jumps the queue ends nobody's turn, but is told who would be next if they had. */
function tableAt({ code, details }: Refusal, state: GameState, { kit }: GameGlossary): GameState {
  const { implied } = kit.notation;
  if (code !== 'out-of-turn' || details.turn === state.turn || !implied) return state;
  const step = kit.game.step(state, { type: implied });
  return step.ok ? step.state : state;
}
