import { knownOptions, parsePlayers, RuleError, type GameState } from 'dicecup';

const DICE_EACH = 5;

/** A count of players, or their names. */
export interface MafiaOptions {
  readonly players: number | readonly string[];
}

/** A table of Mafia Dice. */
export interface MafiaState extends GameState {
  readonly game: 'mafia';
  /** How many dice each seat holds. */
  readonly dice: readonly number[];
}

/** Nobody is ever passed over, so the turn and the result follow from the rest. */
export function stateOf(
  players: readonly string[],
  dice: readonly number[],
  actionCount: number,
): MafiaState {
  const winner = dice.indexOf(0);
  const losers = [...players.keys()].filter((seat) => seat !== winner);
  const result = winner < 0 ? null : { winners: [winner], losers };
  const turn = result ? null : actionCount % players.length;
  return { game: 'mafia', format: 1, players, rules: {}, actionCount, turn, result, dice };
}

/** Checks the players and deals the dice. */
export function start(options: MafiaOptions): MafiaState {
  const players = parsePlayers(knownOptions(options, ['players']).players, 2, 8, 'mafia.setup');
  const dice = players.map(() => DICE_EACH);
  return stateOf(players, dice, 0);
}

/** Checks the fields that `stateOf` needs, and builds the state afresh from them. */
export function parseState(value: unknown): MafiaState {
  const { game, format, players, dice, actionCount } = fieldsOf(value);
  ensure('game', game === 'mafia');
  ensure('format', format === 1);
  ensure('players', Array.isArray(players));
  ensure('actionCount', isCount(actionCount));
  ensure('dice', Array.isArray(dice) && dice.length === players.length);
  const counts = Array.from<unknown>(dice);
  ensure('dice', counts.every(isCount) && counts.indexOf(0) === counts.lastIndexOf(0));
  ensure('dice', counts.reduce((sum, count) => sum + count, 0) <= DICE_EACH * counts.length);
  return stateOf(start({ players }).players, counts, actionCount);
}

function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  return typeof value === 'object' ? { ...value } : {};
}

function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
}

function ensure(field: string, holds: boolean): asserts holds {
  if (holds) return;
  const message = `Bad state: ${field} does not fit a game of Mafia Dice.`;
  throw new RuleError({ code: 'bad-state', rule: null, message, details: { field } });
}
