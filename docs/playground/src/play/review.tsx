import { proxy } from 'comlink';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { referee, type Review, type Seat } from 'pubdice';
import { isForBuyer } from '../boards/seat.js';
import { analyst, useAnswer } from '../game/analysts.js';
import type { Match } from '../game/saved.js';
import { say, wording, words } from '../words/words.js';

/** The colours of the chart. More lines than these could not be told apart. */
const COLOURS = [
  '#1f8a5b',
  '#d9622b',
  '#3b7fe0',
  '#b8860b',
  '#b455c9',
  '#1596a8',
  '#d6457b',
  'gray',
];

interface Props {
  match: Match;
  solution: object | undefined;
}

/** How a finished game went: the chances move by move, luck and skill, and the costliest moves. */
export function GameReview({ match, solution }: Props): VNode {
  const [done, setDone] = useState(0);
  const { table, log } = match;
  const review = useAnswer(
    table,
    () => analyst('review').review(table.record(), solution, proxy(setDone)),
    [solution],
  );
  return (
    <section class="card review">
      <h2>{say('review.title')}</h2>
      {log.some(({ action }) => 'names' in action) && (
        <p class="aside">{say('review.sinceChange')}</p>
      )}
      {review ? (
        <Findings match={match} review={review} />
      ) : (
        <progress value={done} aria-label={say('play.thinking')} />
      )}
    </section>
  );
}

function Findings({ match: { table, state }, review }: { match: Match; review: Review }): VNode {
  const { steps, luck, skill } = review;
  const { summary, costliest } = referee.explainReview(table.record(), review, wording());
  const buying = isForBuyer(state);
  const chances = steps.flatMap(({ before, after }, at) => (at === 0 ? [before, after] : [after]));
  const lineOf = (seat: Seat): number[] =>
    chances.map((all) => (buying ? 1 - all[seat] : all[seat]));
  const peakOf = (seat: Seat): number => lineOf(seat).reduce((a, b) => Math.max(a, b), 0);
  const drawn = [...state.players.keys()]
    .sort((a, b) => peakOf(b) - peakOf(a))
    .slice(0, COLOURS.length);
  const title = say(buying ? 'review.chartOfBuying' : 'review.chart');
  return (
    <>
      <figure class="chart">
        <figcaption class="aside">{title}</figcaption>
        <div class="aside" aria-hidden>
          {[1, 0.5, 0].map((chance) => (
            <span>{words.value.percent(chance)}</span>
          ))}
        </div>
        <svg
          viewBox={`0 0 ${Math.max(steps.length, 1)} 1`}
          preserveAspectRatio="none"
          role="img"
          aria-label={title}
        >
          {drawn.map((seat, colour) => (
            <polyline stroke={COLOURS[colour]} points={lineOf(seat).map(pointOf).join(' ')} />
          ))}
        </svg>
      </figure>
      <table>
        <caption class="aside">{say(buying ? 'review.pointsOfSafety' : 'review.points')}</caption>
        <thead>
          <tr>
            {(['review.player', 'review.luck', 'review.skill'] as const).map((key) => (
              <th scope="col">{say(key)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {state.players.map((name, seat) => (
            <tr>
              <th scope="row">
                <i style={{ background: COLOURS[drawn.indexOf(seat)] }} />
                <bdi>{name}</bdi>
              </th>
              <td>{signed(luck[seat])}</td>
              <td>{signed(skill[seat])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{summary}</p>
      {costliest.length > 0 && <h3>{say('review.costliest')}</h3>}
      <ol class="notes">
        {costliest.map(({ text }) => (
          <li>{text}</li>
        ))}
      </ol>
    </>
  );
}

function pointOf(chance: number, step: number): string {
  return `${step},${(1 - chance).toFixed(3)}`;
}

/** A change of chance, in percentage points. */
function signed(change: number): string {
  const tenths = Math.round(change * 1000);
  const sign = tenths > 0 ? '+' : tenths < 0 ? '−' : '';
  return sign + words.value.decimal(Math.abs(tenths) / 10, 1);
}
