import { fairDice, knownOptions, newSecret, parseInteger, RuleError } from 'pubdice';
import type { KitMove, KitOptions, Seat } from 'pubdice';
import type { Entry } from './log.js';
import type { Table } from './table.js';

// Each function here says what the log's next entry should be. None of them changes the table.

const MAX_SEED = 200;

/** A refusal that is the table's, not the game's. */
export class TableError extends Error {
  readonly code: 'absent' | 'closed' | 'seeding' | 'stale' | 'bad-seed' | 'not-a-choice';

  constructor(code: TableError['code'], message: string) {
    super(message);
    this.code = code;
  }
}

/** A player's `{ commitment, seed }`. Quoting the commitment shows that it was published first. */
export function onSeed(table: Table, name: string, message: unknown): Entry {
  checkPresent(table, name);
  const { commitment, seed } = knownOptions(message, ['commitment', 'seed']);
  if (typeof seed !== 'string' || seed.length > MAX_SEED) {
    throw new TableError('bad-seed', `A seed is a text of at most ${MAX_SEED} characters.`);
  }
  if (commitment !== table.start.commitment || table.seeds.has(name)) {
    throw new TableError('stale', 'The table needs no seed from you for that commitment.');
  }
  return { type: 'seeded', name, seed };
}

/** A player's `{ seen, move }`. */
export function onMove(table: Table, name: string, message: unknown): Promise<Entry> {
  checkPresent(table, name);
  const { seen, move } = knownOptions(message, ['seen', 'move']);
  // Others may have moved since: in Bunco, every table throws at once.
  if (parseInteger('seen', seen, 0, table.version) < (table.mustSee.get(name) ?? 0)) {
    throw new TableError('stale', 'That move has been played, or is too late.');
  }
  if (table.phase === 'seeding') throw new TableError('seeding', 'Not all have given a seed yet.');
  const seat = table.state.players.indexOf(name);
  return play(table, seat, parseChoice(table, seat, move));
}

/** The clock has run out on those whom the table waits for. */
export function onTimeUp(table: Table): Entry | null {
  const { players, turn } = table.state;
  if (turn === null || table.hasEnded) return null;
  return { type: 'timed-out', names: table.phase === 'seeding' ? table.unseeded : [players[turn]] };
}

/** What to do about absent players who still have a seat, or `null` if nothing can be done now. */
export async function forAbsent(table: Table): Promise<Entry | null> {
  const { kit, state, absent } = table;
  const without = [...state.players.keys()].filter((seat) => absent.has(state.players[seat]));
  if (without.length === 0 || table.hasEnded) return null;

  const options = tryToCarryOn(table, without);
  // Bunco keeps a leaver's seat for a ghost. A stand-in does as well, and no round is played again.
  const size = state.players.length;
  const seatsStay = options ? kit.game.start(options).players.length === size : !kit.carryOn;
  if (size - without.length < (seatsStay ? 1 : kit.players.min)) return { type: 'closed' };
  if (options && !seatsStay) return { type: 'carried-on', options, ...(await newSecret()) };

  // A stand-in plays until the seat can be taken away, or else to the end.
  const seat = without.find((each) => each === state.turn);
  if (seat === undefined || table.phase !== 'playing') return null;
  return play(table, seat, kit.bot('easy')(state));
}

/** A scorekeeper's move, such as a turn's total, is legal but never offered: it names its own score. */
function parseChoice({ kit: { game }, state }: Table, seat: Seat, value: unknown): KitMove {
  const move = game.parseMove(value);
  if (game.legalMoves(state).some(({ type }) => type === move.type)) return move;
  // If the rules forbid it too, this throws their reason.
  game.diceToRoll(state, { ...move, seat });
  throw new TableError('not-a-choice', 'At an online table, only the dice can give a score.');
}

function tryToCarryOn({ kit, state }: Table, without: readonly Seat[]): KitOptions | undefined {
  try {
    return kit.carryOn?.(state, { without });
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return undefined;
  }
}

async function play({ kit, state, dice }: Table, seat: Seat, move: KitMove): Promise<Entry> {
  const action = kit.game.act(state, { ...move, seat }, await fairDice(dice, state.actionCount));
  return { type: 'played', seat, action };
}

function checkPresent(table: Table, name: string): void {
  if (table.absent.has(name)) throw new TableError('absent', 'You ran out of time, and have left.');
  if (table.phase === 'closed') throw new TableError('closed', 'This table has closed.');
}
