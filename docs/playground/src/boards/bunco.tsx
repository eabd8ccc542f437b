import type { VNode } from 'preact';
import type { BuncoState, Seat } from 'pubdice';
import { describe, namesOf } from '../kits.js';
import { keepsTotals } from '../play/moves.js';
import { Button } from '../ui/controls.js';
import { Dice, Icon } from '../ui/dice.js';
import { say } from '../words/words.js';
import type { Board, Scene, Standing } from './board.js';
import { Hosting, tableName } from './bunco-host.js';
import { Felt, PastThrow, type Fact } from './felt.js';
import { Name } from './seat.js';

/** Chairs run clockwise from the bottom, so that partners face each other. */
const CHAIRS = ['near', 'left', 'far', 'right'];

/** The round and its tables, where to sit next, each player's wins, and at the end the prizes. */
export function buncoBoard(scene: Scene<BuncoState>): Board {
  const { state, log } = scene;
  const hosted = keepsTotals(scene);
  const playing = state.tables.filter(({ turn }) => turn !== null).length;
  const moved = log.at(-1)?.events.some(({ type }) => type === 'seated');
  return {
    felt: state.result ? (
      <Felt
        facts={prizesOf(scene).map(({ label, seats }) => [label, namesOf(state, seats)])}
        prizes
      />
    ) : (
      <Felt facts={factsOf(state)}>
        {hosted ? <Hosting scene={scene} /> : <Room scene={scene} />}
      </Felt>
    ),
    standingOf: (seat) => standingOf(scene, seat),
    notice: !!moved && say('bunco.move'),
    moves: ['roll'],
    totals: hosted ? { call: say('bunco.playing', { count: playing }) } : undefined,
  };
}

function factsOf({ set, round, rules, tables }: BuncoState): Fact[] {
  const rung = tables[0].turn === null;
  const bell = (
    <span class="row bell" data-rung={rung}>
      <Icon name="bell" />
      {say(rung ? 'bunco.rung' : 'bunco.silent')}
    </span>
  );
  return [
    [say('bunco.set', { set, sets: rules.sets }), say('bunco.round', { round })],
    [say('bunco.target'), <Dice faces={[round]} />],
    [say('bunco.bell'), bell],
  ];
}

/** The latest throw, and the tables. They play at once, so a tap picks the one to throw. */
function Room({ scene }: { scene: Scene<BuncoState> }): VNode {
  return (
    <>
      <PastThrow scene={scene} />
      <div class="columns room">
        {scene.state.tables.map(({ seats, points, turn, extraTurns }, at) => (
          <Button
            class="well four"
            aria-pressed={turn !== null && turn === (scene.person ?? scene.computer)}
            press={turn !== null && (() => scene.table.select({ seat: turn }))}
          >
            <small>
              {tableName(at)}
              {turn === null && ` · ${say('bunco.done')}`}
              {turn !== null && extraTurns > 0 && ` · ${say('bunco.level')}`}
            </small>
            {seats.map((seat, chair) => (
              <span
                class="chair"
                style={{ gridArea: CHAIRS[chair] }}
                data-team={chair % 2}
                data-throws={seat === turn}
              >
                <Name match={scene} seat={seat} />
              </span>
            ))}
            <span class="points">
              {points.map((total, team) => (
                <b data-team={team}>{total}</b>
              ))}
            </span>
          </Button>
        ))}
      </div>
    </>
  );
}

/** Each prize that anyone takes, with the seats that do. The travelling die comes last. */
function prizesOf({ view: { counts }, state }: Scene): { label: string; seats: Seat[] }[] {
  return [...Object.keys(counts).filter((name) => name.startsWith('most')), 'travellingDie']
    .filter((name) => counts[name].includes(1))
    .map((name) => ({
      label: describe(state.game).counts[name],
      seats: counts[name].flatMap((count, seat) => (count > 0 ? seat : [])),
    }));
}

function standingOf(scene: Scene<BuncoState>, seat: Seat): Standing {
  const { game, tables, players, rules, result } = scene.state;
  const { counts } = scene.view;
  const other = rules.winner === 'wins' ? 'buncos' : 'wins';
  const at = counts.table[seat] - 1;
  const { seats } = tables[at];
  const partner = players[seats[(seats.indexOf(seat) + 2) % seats.length]];
  const prizes = prizesOf(scene).filter((prize) => prize.seats.includes(seat));
  const notes = [
    `${describe(game).counts[other]}: ${counts[other][seat]}`,
    rules.ghosts.includes(seat) && say('bunco.ghost'),
    !result && say('bunco.sits', { table: tableName(at), partner }),
    ...prizes.map(({ label }) => label),
  ];
  // An evening has many prizes, and so no losers.
  const ending = prizes.length > 0 ? say('bunco.prize') : '';
  const merit = rules.ghosts.includes(seat) ? -1 : counts[rules.winner][seat];
  return { holding: notes.filter(Boolean).join(' · '), ending, merit };
}
