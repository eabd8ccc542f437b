import type { Refusal } from '../core/refusal.js';
import type { Seat } from '../core/seating.js';
import type { AcesState } from '../games/aces/types.js';
import type { HorseState } from '../games/horse/types.js';
import { explainEvent, explainRefusal } from './explain.js';
import type { Language, Namer } from './languages/language.js';
import { opensRound } from './notation/horse-lines.js';
import { isRuleId, type RuleId } from './rules.js';

/** The verdict on a text with a fault: its line, its cause and its rule. */
export function faultText(
  refusal: Refusal,
  state: AcesState | HorseState | undefined,
  language: Language,
  name: Namer,
): string {
  const { rule } = refusal;
  const sentences = [explainRefusal(refusal, language, name)];
  const reason =
    state && refusal.code === 'out-of-turn' && whyNotOnTurn(refusal.details.seat, state);
  if (reason) sentences.push(language.rules[reason][1]);
  if (isRuleId(rule)) sentences.push(language.judge.cite(language.rules[rule][0], rule));
  return sentences.join(' ');
}

/** The rule that a player has overlooked, where the plain order of play does not explain the turn. */
function whyNotOnTurn(seat: Seat, state: AcesState | HorseState): RuleId | null {
  if (state.game === 'aces') {
    if (state.dice[seat] === 0) return 'aces.skip';
    return state.rules.keepRolling && state.lastThrow?.seat === state.turn
      ? 'aces.keep-rolling'
      : null;
  }
  if (state.horses[seat] === state.rules.horsesToWin) return 'horse.buyer';
  if (state.phase === 'playoff') return 'horse.ties';
  if (state.phase === 'roll-off') return state.contenders.includes(seat) ? null : 'horse.roll-off';
  return opensRound(state) && state.round > 1 ? 'horse.rotation' : null;
}

/** The verdict on a legal text. The `lastEvent` of a finished game is the one that says who won. */
export function standingText(
  state: AcesState | HorseState,
  lastEvent: string | undefined,
  language: Language,
  name: Namer,
): string {
  const words = language.judge;
  const sentences =
    state.turn === null ? [words.finished, lastEvent] : [words.unfinished(name(state.turn))];
  if (state.game === 'horse') {
    if (state.phase === 'playoff') {
      const tie = {
        type: 'tied',
        rule: 'horse.ties',
        seats: state.contenders,
        then: 'playoff',
      } as const;
      sentences.push(explainEvent('tied', tie, language, name));
    }
    const scores = state.horses.map((horses, seat) => `${name(seat)} ${horses}`);
    sentences.push(words.horses(scores.join(', ')));
  }
  return sentences.join(' ');
}
