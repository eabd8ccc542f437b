// For a host, who hears from each table who won and who threw a bunco.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { bunco, type BuncoMove, type BuncoState, type BuncoTable, type Seat } from 'pubdice';
import { typeIn, typing } from '../game/current.js';
import { eventsOf } from '../kits.js';
import { report } from '../play/moves.js';
import { Button } from '../ui/controls.js';
import { say, words } from '../words/words.js';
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

function namesOf({ players }: BuncoState, seats: readonly Seat[]): string {
  return words.value.list(seats.map((seat) => players[seat]));
}

/** Who sits where, to read out. It comes into sight as a round begins. */
export function SeatingList({ state }: { state: BuncoState }): VNode {
  useLayoutEffect(() => scrollTo(0, 0), [state.round]);
  return (
    <ol class="seating" aria-label={say('bunco.seating')}>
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
  );
}

/** A table's teams. Its result can be changed until the last table has reported, and all move. */
export function ResultCard({
  scene,
  state,
  table,
  at,
}: {
  scene: Scene;
  state: BuncoState;
  table: BuncoTable;
  at: number;
}): VNode {
  const { seats, turn, reported } = table;
  const reports = scene.log.map(({ events }) =>
    eventsOf(bunco, events).find((event) => event.type === 'reported'),
  );
  const index = reported === null ? -1 : reports.findLastIndex((event) => event?.table === at);
  const tapped = typing.value.buncos;
  const buncos = reports[index]?.buncos ?? tapped.filter((seat) => seats.includes(seat));
  const open = turn !== null || reported !== null;

  function give(winners: number, throwers: readonly Seat[]): void {
    const result: BuncoMove = { type: 'result', table: at, winners, buncos: throwers };
    const refusal = index < 0 ? scene.table.play(result) : scene.table.mend(index, result);
    if (report(refusal)) typeIn({ buncos: tapped.filter((seat) => !seats.includes(seat)) });
  }

  function addBunco(seat: Seat): void {
    if (reported === null) typeIn({ buncos: [...tapped, seat] });
    else give(reported, [...buncos, seat]);
  }

  function clearBuncos(): void {
    if (reported === null) typeIn({ buncos: tapped.filter((seat) => !seats.includes(seat)) });
    else give(reported, []);
  }

  return (
    <li class="result">
      <header>
        <h2>
          {tableName(at)}
          {turn === null && ` · ${say('bunco.done')}`}
        </h2>
        {buncos.length > 0 && (
          <Button class="plain" press={clearBuncos}>
            {say('bunco.clearBuncos')}
          </Button>
        )}
      </header>
      {teamsOf(table).map((team, winners) => (
        <>
          {team.map((seat) => {
            const count = buncos.filter((thrower) => thrower === seat).length;
            return (
              <Button
                class="thrower"

                data-team={winners}
                press={open && (() => addBunco(seat))}
              >
                <Name scene={scene} seat={seat} />
                <span class="spoken"> {say('bunco.threwBunco', { count })}</span>
                <b aria-hidden>{count > 0 ? `★${count}` : '☆'}</b>
              </Button>
            );
          })}
          <Button
            once
            aria-label={say('bunco.teamWon', { names: namesOf(state, team) })}
            aria-pressed={reported === winners}
            press={open && (() => give(winners, buncos))}
          >
            {say('play.winner.won')}
          </Button>
        </>
      ))}
    </li>
  );
}
