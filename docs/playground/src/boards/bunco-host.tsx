// For a host, who hears from each table who won and who threw a bunco.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import {
  bunco,
  type BuncoEvent,
  type BuncoState,
  type BuncoTable,
  type LogEntry,
  type Seat,
} from 'pubdice';
import { typeIn, typing } from '../game/current.js';
import type { Match } from '../game/saved.js';
import { eventsOf, namesOf } from '../kits.js';
import { report, turnToDice } from '../play/moves.js';
import { Button } from '../ui/controls.js';
import { say } from '../words/words.js';
import type { Scene } from './board.js';
import { Name } from './seat.js';

/** What a table is called. */
export function tableName(at: number): string {
  return at === 0 ? say('bunco.headTable') : say('bunco.table', { number: at + 1 });
}

/** The seats of a table's two teams. Partners face each other. */
function teamsOf({ seats }: BuncoTable): Seat[][] {
  return [0, 1].map((team) => seats.filter((_, chair) => chair % 2 === team));
}

/** The result that an entry of the log reports, if it does. */
export function reportOf({ events }: LogEntry): (BuncoEvent & { type: 'reported' }) | undefined {
  return eventsOf(bunco, events).find((event) => event.type === 'reported');
}

/** The two teams of a result in the log, as they then sat. */
export function teamsThen({ kit, log }: Match, index: number): (readonly Seat[])[] {
  const { table = 0, winners = [] } = reportOf(log[index]) ?? {};
  // The log has no state before its first entry, but that one sends nobody to another table.
  const { groups } = kit.view(log[Math.max(index - 1, 0)].state);
  const losers = groups.at(table)?.seats.filter((seat) => !winners.includes(seat)) ?? [];
  const { action } = log[index];
  return 'winners' in action && action.winners === 1 ? [losers, winners] : [winners, losers];
}

/** Who sits where, to read out, and a card for each table. */
export function Hosting({ scene }: { scene: Scene<BuncoState> }): VNode {
  const { state, log } = scene;
  const hasMoved = log.some(({ events }) => events.some(({ type }) => type === 'seated'));
  useLayoutEffect(() => scrollTo(0, 0), [state.round]);
  return (
    <>
      {/* The list opens as each later round begins. In the first, the help has its room. */}
      <details key={state.round} class="seating" open={hasMoved}>
        <summary>{say('bunco.seating')}</summary>
        <ol class="ruled">
          {state.tables.map((table, at) => {
            const [one, other] = teamsOf(table).map((team) => namesOf(state, team));
            return (
              <li>
                <b>{tableName(at)}: </b>
                {say('bunco.against', { one, other })}
              </li>
            );
          })}
        </ol>
      </details>
      {!hasMoved && <p class="aside">{say('bunco.howToHost')}</p>}
      <div class="columns room">
        {state.tables.map((_, at) => (
          <TableCard scene={scene} at={at} />
        ))}
      </div>
      <Button once press={turnToDice}>
        {say('play.typeDice')}
      </Button>
    </>
  );
}

/** A table in this round. Its result can be changed until the last table has reported, and all move. */
function TableCard({ scene, at }: { scene: Scene<BuncoState>; at: number }): VNode {
  const { table, state, log } = scene;
  const { seats, turn, reported } = state.tables[at];
  const reports = reported === null ? [] : log.map(reportOf);
  const index = reports.findLastIndex((each) => each?.table === at);
  const tapped = typing.value.buncos;
  const elsewhere = tapped.filter((seat) => !seats.includes(seat));

  function change(winners: number | null, buncos: readonly Seat[]): void {
    if (winners === null) return typeIn({ buncos: [...elsewhere, ...buncos] });
    const result = { type: 'result', table: at, winners, buncos };
    if (report(index < 0 ? table.play(result) : table.mend(index, result)))
      typeIn({ buncos: elsewhere });
  }

  return (
    <ResultCard
      match={scene}
      title={tableName(at) + (turn === null ? ` · ${say('bunco.done')}` : '')}
      teams={teamsOf(state.tables[at])}
      winners={reported}
      buncos={reports[index]?.buncos ?? tapped.filter((seat) => seats.includes(seat))}
      change={(turn !== null || reported !== null) && change}
    />
  );
}

interface ResultProps {
  match: Match;
  title: string;
  teams: readonly (readonly Seat[])[];
  /** The team that won, or `null` while none has. */
  winners: number | null;
  /** A seat for each bunco. */
  buncos: readonly Seat[];
  change: ((winners: number | null, buncos: Seat[]) => void) | false;
}

/** Two teams, with a button for each player's buncos and for each team's win. */
export function ResultCard(props: ResultProps): VNode {
  const { match, title, teams, winners, buncos, change } = props;
  return (
    <div class="well result">
      <header class="row spread">
        <h2>{title}</h2>
        {buncos.length > 0 && (
          <Button class="plain" press={change && (() => change(winners, []))}>
            {say('bunco.clearBuncos')}
          </Button>
        )}
      </header>
      {teams.map((seats, team) => (
        <>
          {seats.map((seat) => {
            const count = buncos.filter((thrower) => thrower === seat).length;
            const add = change && (() => change(winners, [...buncos, seat]));
            return (
              <Button class="row spread thrower" data-team={team} press={add}>
                <Name match={match} seat={seat} />
                <span class="spoken"> {say('bunco.threwBunco', { count })}</span>
                <b aria-hidden>{count > 0 ? `★${count}` : '☆'}</b>
              </Button>
            );
          })}
          <Button
            once
            aria-label={say('bunco.teamWon', { names: namesOf(match.state, seats) })}
            aria-pressed={winners === team}
            press={change && (() => change(team, [...buncos]))}
          >
            {say('play.winner.won')}
          </Button>
        </>
      ))}
    </div>
  );
}
