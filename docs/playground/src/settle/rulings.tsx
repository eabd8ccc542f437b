// The referee's word on a dispute that is tapped in.
import type { ComponentChildren } from 'preact';
import {
  compareHands,
  evaluateHand,
  horse,
  recordOf,
  referee,
  settle,
  settleFarkle,
  type FinishedRound,
  type HorseState,
  type Outcome,
  type Verdict,
} from 'pubdice';
import { attempt } from '../attempt.js';
import { namesOf } from '../kits.js';
import type { HouseRules } from '../rules/rule.js';
import { nameFault } from '../setup/seats.js';
import { explain, say, wording } from '../words/words.js';
import { DICE, type Disputes, type Tapped } from './disputes.js';

/** What a verdict's card says. Until there is enough to judge, it has no outcome. */
export interface Ruling {
  readonly outcome?: Outcome;
  readonly title?: string;
  readonly lines: readonly ComponentChildren[];
  /** The rule that decides. */
  readonly rule?: string | null | undefined;
  /** Of two hands, 1 if the first wins and -1 if the second does. */
  readonly order?: number;
}

/** The ruling on a dispute, or why the library would not take it. */
export function rulingOn(dispute: Tapped, subject: HouseRules): Ruling {
  const { value, refusal } = attempt(() => {
    if (dispute.kind === 'hands') return onHands(dispute, subject);
    return dispute.kind === 'round' ? onRound(dispute, subject) : onThrow(dispute, subject);
  });
  if (refusal) return { outcome: 'unreadable', lines: [explain(refusal, { game: subject.game })] };
  return value ?? { lines: [<span class="aside">{say(`settle.prompts.${dispute.kind}`)}</span>] };
}

function onHands({ a, b }: Disputes['hands'], { rules }: HouseRules): Ruling | null {
  if (a.length < DICE.hand || b.length < DICE.hand) return null;
  const { text, otherwise, rule, order } = settle(a, b, rules, wording());
  const [title, ...reasons] = sentencesOf(text);
  const lines = otherwise.length > 0 ? reasons : [...reasons, say('settle.anyRules')];
  return { outcome: 'legal', title, lines, rule, order };
}

function onThrow({ faces }: Disputes['throw'], { rules }: HouseRules): Ruling | null {
  if (faces.length === 0) return null;
  const { text, points, rule } = settleFarkle(faces, rules, wording());
  const title = say('settle.points', { points });
  return { outcome: 'legal', title, lines: sentencesOf(text), rule };
}

/** A round goes to the referee as notation. */
function onRound({ players: holdings }: Disputes['round'], subject: HouseRules): Ruling | null {
  if (holdings.some(({ faces }) => faces.length < DICE.hand)) return null;
  const players = holdings.map(({ name }) => name.trim());
  const badName = players.map((_, seat) => nameFault(players, seat)).find(Boolean);
  if (badName) return { outcome: 'unreadable', lines: [badName] };

  const header = referee.formatNotation(
    recordOf(horse, { ...subject.rules, players, first: 0 }, []),
  );
  const turns = holdings.map(
    ({ faces, rolls }, seat) =>
      `${JSON.stringify(players[seat])}: ${faces.join(' ')} in ${rolls} rolls`,
  );
  const verdict = referee.judge([header, ...turns].join('\n'), wording());
  const { outcome, state, refused } = verdict;
  if (!refused && state?.game === 'horse' && state.lastRound)
    return onWinner(state, state.lastRound, verdict);

  // The visitor never sees the notation, so a line's number would mean nothing.
  const refusal = structuredClone(refused?.refusal);
  if (refusal) Reflect.deleteProperty(refusal.details, 'line');
  const word = (
    <span class="word">{refusal ? explain(refusal, { ...subject, players }) : verdict.text}</span>
  );
  const lines = outcome === 'broken' ? [word, say('settle.afterFoul')] : [word];
  return { outcome, lines, rule: refusal?.rule };
}

/** Who takes the horse, the hands from best to worst, the rule that decides, and what comes next. */
function onWinner(state: HorseState, round: FinishedRound, verdict: Verdict): Ruling {
  const { players, rules, turn, phase } = state;
  const { hands, winner, tied } = round;
  const ranked = hands.toSorted(
    (a, b) =>
      compareHands(b.faces, a.faces, rules) ||
      Number(b.seat === winner) - Number(a.seat === winner),
  );
  const best = settle(ranked[0].faces, ranked[1].faces, rules);
  const tie = verdict.lines.find(({ rule }) => ['horse.ties', 'horse.fewest-rolls'].includes(rule));
  const title =
    winner === null
      ? say('settle.tied', { names: namesOf(state, tied) })
      : say('settle.takes', { name: players[winner] });
  const leads = phase === 'playoff' ? 'settle.leadsPlayoff' : 'settle.leadsNext';
  const next = [
    tie?.text.replace(title, ''),
    turn === null ? '' : say(leads, { name: players[turn] }),
  ];
  const lines = [
    ...ranked.map(({ seat, faces }) => [
      <bdi>{players[seat]}</bdi>,
      `: ${explain(evaluateHand(faces, rules))}`,
    ]),
    <span class="word">{next.join(' ').trim()}</span>,
  ];
  return { outcome: 'legal', title, lines, rule: (best.order === 0 && tie ? tie : best).rule };
}

/** The sentences of a text, with no break among the faces of a throw. */
function sentencesOf(text: string): string[] {
  return text
    .replace(/(\d) (?=\d)/g, '$1\u00a0')
    .replaceAll('. ', '.\n')
    .split('\n');
}
