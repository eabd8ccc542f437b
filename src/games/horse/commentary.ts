// What the referee says about a table of Horse, in any language.
import { bySeatText, sentences, spaced } from '../../kits/phrases.js';
import type { Account, Namer, Note } from '../../kits/words.js';
import { evaluateHand } from './hands/evaluate.js';
import type { Hand } from './hands/hand.js';
import { horse } from './horse.js';
import { firstRoundOf } from './options.js';
import { bestHolders } from './rounds.js';
import type { HorseEvent, HorseState } from './types.js';

/** The sentences that a language gives for it. */
export interface Commentary {
  readonly event: (event: HorseEvent, name: Namer) => string;
  /** A phrase that fits inside a sentence. */
  readonly hand: (hand: Hand) => string;
  readonly horses: (scores: string) => string;
  readonly holds: (name: string, hand: string, rolls: number, limit: number) => string;
  readonly toBeat: (hand: string) => string;
  readonly stands: (name: string, hand: string) => string;
  readonly bestSoFar: (names: readonly string[]) => string;
  readonly ifStands: (name: string, outcome: string) => string;
  readonly noScore: (round: number) => string;
}

/** The events that say how a round came out. */
const OUTCOMES = ['tied', 'horse-won', 'game-over'];

/** Any play-off under way, and the horses. */
export function standing(state: HorseState, name: Namer, say: Commentary): string {
  const tie = {
    type: 'tied',
    rule: 'horse.ties',
    seats: state.contenders,
    then: 'playoff',
  } as const;
  return sentences(
    state.phase === 'playoff' && say.event(tie, name),
    say.horses(bySeatText(state.horses, name)),
  );
}

/** The dice of the player on turn, and the hand to beat. */
export function turn(state: HorseState, name: Namer, say: Commentary): string {
  const { turn: seat, faces, rollsUsed, rollLimit, hands } = state;
  const [holder] = bestHolders(state);
  const best = hands.find((hand) => hand.seat === holder);
  return sentences(
    seat !== null &&
      rollsUsed > 0 &&
      say.holds(name(seat), described(faces, state, say), rollsUsed, rollLimit),
    best && say.toBeat(described(best.faces, state, say)),
  );
}

/** The latest hand to be made, and what came of it if it ended the round. */
export function aftermath(state: HorseState, name: Namer, say: Commentary): string {
  const { rollsUsed, hands, lastRound, rules, horses } = state;
  const ended = hands.length === 0 ? lastRound : null;
  const last = (ended?.hands ?? hands).at(-1);
  if (rollsUsed > 0 || !last) return '';
  const won = ended?.hands.find(({ seat }) => seat === ended.winner);
  // The standing tells of a play-off.
  const isTie = ended && ended.tied.length > 0 && state.phase !== 'playoff';
  return sentences(
    say.stands(name(last.seat), described(last.faces, state, say)),
    isTie &&
      say.event({ type: 'tied', rule: 'horse.ties', seats: ended.tied, then: rules.ties }, name),
    won &&
      say.event(
        {
          type: 'horse-won',
          rule: 'horse.horse',
          seat: won.seat,
          hand: evaluateHand(won.faces, rules),
          horses: horses[won.seat],
        },
        name,
      ),
  );
}

/** A late start with no score, and what a stand would lead to, as the end of a text implies none. */
export function notes(
  { state, line, settings }: Account<HorseState>,
  name: Namer,
  say: Commentary,
): Note[] {
  const round = firstRoundOf(state.rules);
  const late = round > 1 && !settings.startingHorses ? settings.startingRound : undefined;
  const remarks = late ? [{ line: late.line, text: say.noScore(round) }] : [];
  const step = horse.step(state, { type: 'stand' });
  if (!step.ok || state.turn === null || line === null) return remarks;
  const told = step.events
    .filter(({ type }) => OUTCOMES.includes(type))
    .map((event) => say.event(event, name));
  const outcome = sentences(...told) || say.bestSoFar(bestHolders(step.state).map(name));
  return [...remarks, { line, text: say.ifStands(name(state.turn), outcome) }];
}

function described(faces: readonly number[], { rules }: HorseState, say: Commentary): string {
  return `${spaced(faces)}, ${say.hand(evaluateHand(faces, rules))}`;
}
