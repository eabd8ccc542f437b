// How sharp and how quick each kit's odds are, beside play through the reducer.
// `GAMES=farkle,bunco` measures only those.
import { estimateOdds, kits, seededDice } from '../../dist/index.js';
import { goalOf, inFreshProcess, median, round, timed } from './measure.js';

const MARGIN = 0.005;
const MOST_PLAYERS = 24;

/** For each game, a table at which its odds are not exact, and how many times as fast they should be. */
const RACES = {
  aces: [{ players: 8, keepRolling: true }, 8],
  horse: [{ players: 12, first: 0 }, 8],
  mafia: [{ players: 8 }, 8],
  lcr: [{ players: 8 }, 8],
  farkle: [{ players: 4 }, 100],
  everest: [{ players: 4 }, 100],
  bunco: [{ players: 12 }, 100],
};

const kitOf = (id) => kits.find(({ game }) => game.id === id);

/** For a process of its own. It goes from the largest table down, so that none is helped by smaller ones. */
export async function everyTable(id) {
  const kit = kitOf(id);
  const { min, max, step } = kit.players;
  const tables = [];
  for (let players = min; players <= Math.min(max, MOST_PLAYERS); players += step) {
    tables.push({ players });
  }
  for (const table of tables.toReversed()) {
    const { value, seconds } = await timed(() => kit.odds(kit.game.start(table)));
    Object.assign(table, { margin: value.margin, seconds });
  }
  return tables;
}

function tablesRow(id) {
  const tables = inFreshProcess(import.meta.url, 'everyTable', id);
  const margin = Math.max(...tables.map((table) => table.margin));
  const { players, seconds } = tables.toSorted((a, b) => b.seconds - a.seconds)[0];
  return {
    work: `Odds of ${id}, ${tables[0].players} to ${tables.at(-1).players} players`,
    figure: `margin at most ${margin.toFixed(4)}; slowest ${round(seconds)} s, for ${players}`,
    goal: goalOf(`${MARGIN}, 1 s`, margin <= MARGIN && seconds <= 1),
  };
}

/** The seconds that `estimateOdds` takes for each game, from a batch that lasts a quarter of one. */
async function secondsPerGame(kit, state) {
  const settings = { dice: seededDice('bench'), bot: kit.bot('normal') };
  for (let games = 1; ; games *= 2) {
    const { seconds } = await timed(() => estimateOdds(kit.game, state, { ...settings, games }));
    if (seconds >= 0.25) return seconds / games;
  }
}

/** `estimateOdds` would take minutes in some games, so its time is scaled up from a batch. */
async function raceRow(id) {
  const kit = kitOf(id);
  const [options, goal] = RACES[id];
  const state = kit.game.start(options);
  const odds = kit.odds(state);
  const margin = odds.margin || MARGIN;
  const games = (1.96 / margin) ** 2 * Math.max(...odds.win.map((chance) => chance * (1 - chance)));
  const rounds = [];
  for (let run = 0; run < 5; run++) {
    const { seconds: ours } = await timed(() => kit.odds(state));
    rounds.push({ ours, theirs: games * (await secondsPerGame(kit, state)) });
  }
  const ratio = median(rounds.map(({ ours, theirs }) => theirs / ours));
  const [ours, theirs] = ['ours', 'theirs'].map((side) => median(rounds.map((run) => run[side])));
  return {
    work: `Later odds of ${id} for ${options.players}, against \`estimateOdds\` at a margin of ${margin.toFixed(4)}`,
    figure: `${round(ratio)}× as fast (${round(ours)} s, ${round(theirs)} s)`,
    goal: goalOf(`${goal}× as fast`, ratio >= goal),
  };
}

/** Rows of `{ work, figure, goal }`. */
export async function marginFigures() {
  const rows = [];
  for (const id of process.env.GAMES?.split(',') ?? Object.keys(RACES)) {
    rows.push(tablesRow(id), await raceRow(id));
  }
  return rows;
}
