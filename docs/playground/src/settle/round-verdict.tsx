import type { VNode } from 'preact';
import {
  compareHands,
  evaluateHand,
  horse,
  recordOf,
  referee,
  settle,
  type FinishedRound,
  type HorseState,
  type Refusal,
  type Verdict,
} from 'pubdice';
import { attempt } from '../attempt.js';
import { Citation } from '../rules/rule.js';
import { nameFault } from '../setup/seats.js';
import { explain, say, wording, words } from '../words/words.js';
import { DICE, type Disputes } from './disputes.js';
import { subjectOf } from './house-rules.js';
import { Prompt, Refused, VerdictCard } from './verdict.js';

/** The referee's word on a round that is tapped in. It goes to the referee as notation. */
export function RoundVerdict({ round }: { round: Disputes['round'] }): VNode {
  if (round.players.some(({ faces }) => faces.length < DICE.hand))
    return <Prompt text={say('settle.tapRound')} />;
  const players = round.players.map(({ name }) => name.trim());
  const badName = players.map((_, seat) => nameFault(players, seat)).find(Boolean);
  if (badName)
    return (
      <VerdictCard outcome="unreadable">
        <p>{badName}</p>
      </VerdictCard>
    );

  const subject = subjectOf(round);
  const header = attempt(() =>
    referee.formatNotation(recordOf(horse, { ...subject.rules, players, first: 0 }, [])),
  );
  if (header.refusal) return <Refused refusal={header.refusal} game={subject.game} />;
  const turns = round.players.map(
    ({ faces, rolls }, seat) =>
      `${JSON.stringify(players[seat])}: ${faces.join(' ')} in ${rolls} rolls`,
  );
  const { outcome, state, refused, lines, text } = referee.judge(
    [header.value, ...turns].join('\n'),
    wording(),
  );
  if (!refused && state?.game === 'horse' && state.lastRound)
    return <Winner state={state} round={state.lastRound} lines={lines} />;

  return (
    <VerdictCard outcome={outcome}>
      <p class="word">
        {refused ? explain(withoutLine(refused.refusal), { ...subject, players }) : text}
      </p>
      {outcome === 'broken' && <p>{say('settle.afterFoul')}</p>}
      <Citation id={refused?.refusal.rule} under={subject} />
    </VerdictCard>
  );
}

/** The visitor never sees the notation, so a line's number would mean nothing. */
function withoutLine(refusal: Refusal): Refusal {
  const details = { ...refusal.details };
  Reflect.deleteProperty(details, 'line');
  return Object.assign({ ...refusal }, { details });
}

/** Who takes the horse, the hands from best to worst, the rule that decides, and what comes next. */
function Winner({
  state,
  round: { hands, winner, tied },
  lines,
}: {
  state: HorseState;
  round: FinishedRound;
  lines: Verdict['lines'];
}): VNode {
  const { players, rules, turn } = state;
  const ranked = hands.toSorted(
    (a, b) =>
      compareHands(b.faces, a.faces, rules) ||
      Number(b.seat === winner) - Number(a.seat === winner),
  );
  const { rule, order } = settle(ranked[0].faces, ranked[1].faces, rules);
  const tie = lines.find(
    (line) => line.rule === 'horse.ties' || line.rule === 'horse.fewest-rolls',
  );
  const title =
    winner === null
      ? say('settle.tied', { names: words.value.list(tied.map((seat) => players[seat])) })
      : say('settle.takes', { name: players[winner] });
  return (
    <VerdictCard outcome="legal" title={title}>
      {ranked.map(({ seat, faces }) => (
        <p>
          <bdi>{players[seat]}</bdi>: {explain(evaluateHand(faces, rules))}
        </p>
      ))}
      <p class="word">
        {tie && `${tie.text.replace(title, '')} `.trimStart()}
        {turn !== null &&
          say(state.phase === 'playoff' ? 'settle.leadsPlayoff' : 'settle.leadsNext', {
            name: players[turn],
          })}
      </p>
      <Citation id={order === 0 ? (tie?.rule ?? rule) : rule} under={state} />
    </VerdictCard>
  );
}
