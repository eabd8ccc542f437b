import { compareHands, evaluateHand, horse, recordOf, referee, settle } from 'pubdice';
import type { FinishedRound, HorseState } from 'pubdice';
import { attempt } from '../attempt.js';
import { isStateOf, wordingOf } from '../games.js';
import { citation } from '../rules.js';
import { nameFault } from '../setup/seats.js';
import type { Text } from '../text/en.js';
import { h, type Tag } from '../ui/dom.js';
import { DICE, type Disputes } from './disputes.js';
import { subjectOf } from './subject.js';
import { promptCard, refusalCard, verdictCard } from './verdict.js';

/** The referee's word on a round that is tapped in. It goes to the referee as notation. */
export function roundCard(round: Disputes['round'], t: Text): Tag | null {
  const { outcomes, tapRound } = t.settle;
  if (round.players.some(({ faces }) => faces.length < DICE.hand)) return promptCard(tapRound);
  const players = round.players.map(({ name }) => name.trim());
  const badName = players.map((_, seat) => nameFault(players, seat, t)).find(Boolean);
  if (badName) return verdictCard('unreadable', outcomes.unreadable, h('p', {}, badName));

  const { game, rules } = subjectOf(round);
  const { value: notation, refusal } = attempt(() => notationOf(round, players, rules));
  if (refusal) return refusalCard(refusal, game, t);

  const { outcome, state, refused, text } = referee.judge(notation, { language: t.language });
  if (outcome === 'legal' && state && isStateOf(horse, state) && state.lastRound) {
    return winnerCard(state, state.lastRound, t);
  }
  const wording = { game, rules, players, language: t.language };
  const reason = refused ? referee.explain(refused.refusal, wording) : text;
  return verdictCard(
    outcome,
    outcomes[outcome],
    h('p', { class: 'word' }, reason),
    citation(refused?.refusal.rule, wording),
  );
}

function notationOf(round: Disputes['round'], players: readonly string[], rules: object): string {
  const header = referee.formatNotation(recordOf(horse, { ...rules, players, first: 0 }, []));
  const turns = round.players.map(
    ({ faces, rolls }, seat) =>
      `${JSON.stringify(players[seat])}: ${faces.join(' ')} in ${rolls} rolls`,
  );
  return [header, ...turns].join('\n');
}

/** Who takes the horse, the hands from best to worst, and the rule that parts the best two. */
function winnerCard(
  state: HorseState,
  { hands, winner, tied }: FinishedRound,
  t: Text,
): Tag | null {
  const { players, rules } = state;
  const ranked = hands.toSorted((a, b) => compareHands(b.faces, a.faces, rules));
  const [best, next] = ranked;
  const rows = ranked.map(({ seat, faces }) => {
    const hand = referee.explain(evaluateHand(faces, rules), { language: t.language });
    return h('p', {}, h('bdi', {}, players[seat]), `: ${hand}`);
  });
  const title =
    winner === null
      ? t.settle.tied(tied.map((seat) => players[seat]))
      : t.settle.takes(players[winner]);
  const { rule } = settle(best.faces, next.faces, rules);
  return verdictCard('legal', title, ...rows, citation(rule, wordingOf(state, t)));
}
