import type { VNode } from 'preact';
import type { BuncoState, BuncoTable, Seat } from 'pubdice';
import { describe } from '../kits.js';
import { keepsTotals } from '../play/moves.js';
import { Button } from '../ui/controls.js';
import { Dice, Icon } from '../ui/dice.js';
import { say, words } from '../words/words.js';
import type { Board, Scene } from './board.js';
import { ResultCard, SeatingList, tableName } from './bunco-host.js';
import { Felt, PastThrow, type Fact } from './felt.js';
import { Name, Score, Scores, SeatCard } from './seat.js';

const PRIZES = [
  'mostWins',
  'mostBuncos',
  'mostLosses',
  'mostTriples',
  'mostPoints',
  'travellingDie',
];

interface Props {
  scene: Scene;
  state: BuncoState;
}

/** The round and its tables, where to sit next, each player's wins, and at the end the prizes. */
export function buncoBoard(scene: Scene, state: BuncoState): Board {
  const { set, round, rules, tables, result } = state;
  const hosted = keepsTotals(scene);
  const playing = tables.filter(({ turn }) => turn !== null).length;
  const rung = tables[0].turn === null;
  const moved = scene.log.at(-1)?.events.some(({ type }) => type === 'seated');
  const facts: Fact[] = [
    [say('bunco.set', { set, sets: rules.sets }), say('bunco.round', { round })],
    [say('bunco.target'), <Dice faces={[round]} />],
    [
      say('bunco.bell'),
      <span class="bell" data-rung={rung}>
        <Icon name="bell" />
        {say(rung ? 'bunco.rung' : 'bunco.silent')}
      </span>,
    ],
  ];
  const Table = hosted ? ResultCard : Four;
  return {
    felt: result ? (
      <Prizes scene={scene} state={state} />
    ) : (
      <Felt facts={facts}>
        {!hosted && <PastThrow scene={scene} />}

        {hosted && <SeatingList state={state} />}
        {hosted && <p class="aside">{say('bunco.howToHost')}</p>}
        <ol class="room">
          {tables.map((table, at) => (
            <Table scene={scene} state={state} table={table} at={at} />
          ))}
        </ol>
      </Felt>
    ),
    scores: (
      <Scores>
        {state.players.map((_, seat) => (
          <Standing scene={scene} state={state} seat={seat} />
        ))}
      </Scores>
    ),
    notice: !!moved && say('bunco.move'),
    moves: ['roll'],
    ...(hosted && { totals: { call: say('bunco.playing', { count: playing }) } }),
  };
}

/** Four chairs with partners face to face. Tables play at once, so a tap picks the one to throw. */
function Four({
  scene,
  table: { seats, points, turn, extraTurns },
  at,
}: Props & { table: BuncoTable; at: number }): VNode {
  const note = turn === null ? say('bunco.done') : extraTurns > 0 && say('bunco.level');
  return (
    <li>
      <Button
        class="four"
        aria-pressed={turn !== null && turn === (scene.person ?? scene.computer)}
        press={turn !== null && (() => scene.table.select({ seat: turn }))}
      >
        <small>
          {tableName(at)}
          {note && ` · ${note}`}
        </small>
        {seats.map((seat, chair) => (
          <span class="chair" data-team={chair % 2} data-throws={seat === turn}>
            <Name scene={scene} seat={seat} />
          </span>
        ))}
        <span class="points">
          {points.map((total, team) => (
            <b data-team={team}>{total}</b>
          ))}
        </span>
      </Button>
    </li>
  );
}

/** Each prize that anyone takes, with the seats that do. */
function prizesOf({ view, state }: Scene): { label: string; seats: Seat[] }[] {
  return Object.entries(view.counts)
    .filter(([name, counts]) => PRIZES.includes(name) && counts.includes(1))
    .sort(([a], [b]) => PRIZES.indexOf(a) - PRIZES.indexOf(b))
    .map(([name, counts]) => ({
      label: describe(state.game).counts[name],
      seats: counts.flatMap((count, seat) => (count > 0 ? seat : [])),
    }));
}

function Prizes({ scene, state }: Props): VNode {
  return (
    <Felt>
      <dl class="prizes">
        {prizesOf(scene).map(({ label, seats }) => (
          <div>
            <dt>{label}</dt>
            <dd>{words.value.list(seats.map((seat) => state.players[seat]))}</dd>
          </div>
        ))}
      </dl>
    </Felt>
  );
}

function Standing({ scene, state, seat }: Props & { seat: Seat }): VNode {
  const { game, tables, players, rules, result } = state;
  const { counts } = scene.view;
  const labels = describe(game).counts;
  const other = rules.winner === 'wins' ? 'buncos' : 'wins';
  const at = counts.table[seat] - 1;
  const { seats } = tables[at];
  const partner = players[seats[(seats.indexOf(seat) + 2) % seats.length]];
  const prizes = prizesOf(scene).filter((prize) => prize.seats.includes(seat));
  const notes = [
    `${labels[other]}: ${counts[other][seat]}`,
    rules.ghosts.includes(seat) && say('bunco.ghost'),
    !result && say('bunco.sits', { table: tableName(at), partner }),
    ...prizes.map(({ label }) => label),
  ];
  // An evening has many prizes, and so no losers.
  const ending = result?.winners.includes(seat)
    ? undefined
    : prizes.length > 0
      ? say('bunco.prize')
      : '';
  return (
    <SeatCard scene={scene} seat={seat} ending={ending}>
      <Score label={labels[rules.winner]} value={counts[rules.winner][seat]} />
      <span class="holding">{notes.filter(Boolean).join(' · ')}</span>
    </SeatCard>
  );
}
