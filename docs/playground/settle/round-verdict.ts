import { horse, recordOf, referee } from 'dicecup';
import { attempt } from '../attempt.js';
import { isStateOf } from '../games.js';
import { citation, ruleLink } from '../rules.js';
import { nameFault } from '../setup/seats.js';
import type { Text } from '../text/en.js';
import { h, type Tag } from '../ui/dom.js';
import { DICE, type Disputes } from './disputes.js';
import { subjectOf } from './house-rules.js';
import { promptCard, refusalCard, verdictCard } from './verdict.js';

/** The referee's word on a round that is tapped in. It goes to the referee as notation. */
export function roundCard(round: Disputes['round'], t: Text): Tag | null {
  if (round.players.some(({ faces }) => faces.length < DICE.hand))
    return promptCard(t.settle.tapRound);
  const players = round.players.map(({ name }) => name.trim());
  const badName = players.map((_, seat) => nameFault(players, seat, t)).find(Boolean);
  if (badName) return verdictCard('unreadable', t.settle.outcomes.unreadable, h('p', {}, badName));

  const { game, rules } = subjectOf(round);
  const { value: notation, refusal } = attempt(() => notationOf(round, players, rules));
  if (refusal) return refusalCard(refusal, game, t);

  const wording = { game, rules, players, language: t.language };
  const { outcome, state, lines, refused, text } = referee.judge(notation, {
    language: t.language,
  });
  if (refused) {
    const reason = h('p', { class: 'word' }, referee.explain(refused.refusal, wording));
    return verdictCard(
      outcome,
      t.settle.outcomes[outcome],
      reason,
      citation(refused.refusal.rule, wording),
    );
  }
  const last = state && isStateOf(horse, state) ? state.lastRound : null;
  if (outcome !== 'legal' || !last)
    return verdictCard(outcome, t.settle.outcomes[outcome], h('p', {}, text));
  const title =
    last.winner === null
      ? t.settle.tied(last.tied.map((seat) => players[seat]))
      : t.settle.takes(players[last.winner]);
  return verdictCard(outcome, title, ...lines.map((line) => ruleLink(line.rule, line.text)));
}

function notationOf(round: Disputes['round'], players: readonly string[], rules: object): string {
  const header = referee.formatNotation(recordOf(horse, { ...rules, players, first: 0 }, []));
  const turns = round.players.map(
    ({ faces, rolls }, seat) =>
      `${JSON.stringify(players[seat])}: ${faces.join(' ')} in ${rolls} rolls`,
  );
  return [header, ...turns].join('\n');
}
