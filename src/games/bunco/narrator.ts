import { countOf, FACES } from '../../core/faces.js';
import type { Namer, Narrator } from '../../kits/narrator.js';
import { sentences, eventValues } from '../../kits/phrases.js';
import type { Phrasebook } from '../../words/phrasebook.js';
import { ghostsNeeded } from './options.js';
import { bellHasRung, HEAD, pairOf } from './table.js';
import type { BuncoEvent, BuncoMove, BuncoState, BuncoTable } from './types.js';
import { otherThrowers, prizesOf } from './view.js';
import type { BuncoKey } from './words/index.js';

type Words = Phrasebook<BuncoKey>;

const PRIZES = ['mostWins', 'mostBuncos', 'mostLosses', 'mostTriples', 'mostPoints'] as const;

/** The reasons for refusing a result whose message names a table. */
const TABLE_REASONS = ['no-table', 'table-done', 'other-table', 'not-ahead'] as const;

/** Chooses what is said about Bunco. */
export const narrator: Narrator<BuncoState, BuncoMove, BuncoEvent, BuncoKey> = {
  event(event, words, name) {
    const { say } = words;
    const values = {
      ...eventValues(event, words, name),
      ...('table' in event && { table: tableName(event.table, words) }),
    };
    switch (event.type) {
      case 'scored':
        return sentences(
          event.kind !== 'targets' && say(`events.scored.${event.kind}`),
          say('events.scored.points', { ...values, count: event.points }),
        );
      case 'tie-break':
      case 'table-done':
        return say(`events.${event.type}`, values);
      case 'reported': {
        const { points, buncos } = event;
        const [winnersPoints, losersPoints] = points;
        return sentences(
          points.length > 0
            ? say('events.table-done', { ...values, winnersPoints, losersPoints })
            : say('events.reported.winners', values),
          ...[...new Set(buncos)].map((seat) =>
            say('events.reported.buncos', { name: name(seat), count: countOf(buncos, seat) }),
          ),
        );
      }
      case 'seated':
        return say(`events.seated.${event.rule === 'bunco.move' ? 'moves' : 'stays'}`, {
          ...values,
          partner: name(event.partner),
        });
      case 'round-started':
        return say(`events.round-started.${event.set > 1 ? 'laterSet' : 'firstSet'}`, {
          ...values,
          faces: words.faces(FACES[event.round - 1]),
        });
      case 'game-over':
        return say('events.game-over', { ...values, count: event.winners.length });
      default:
        return undefined;
    }
  },

  refusal({ code, details, rule }, words, name) {
    const { say } = words;
    if (code === 'illegal-move') {
      const reason = TABLE_REASONS.find((each) => each === details.reason);
      if (!reason || !details.facts) return undefined;
      const { table, thrower = details.seat } = details.facts;
      return say(`refusals.${reason}`, { table: tableName(table, words), thrower: name(thrower) });
    }
    if (code === 'out-of-turn' && rule !== 'bunco.turn') {
      const key = rule === 'bunco.totals' ? 'refusals.reported' : 'refusals.tableDone';
      return say(key, { name: name(details.seat) });
    }
    if (code !== 'bad-options') return undefined;
    if (details.field === 'startingSet' && rule)
      return say('refusals.noSuchSet', { set: details.found });
    if (rule === 'bunco.prizes') return say('refusals.ghostWithDie');
    if (rule === 'bunco.ghosts') return say('refusals.allGhosts');
    return 'step' in details
      ? say('refusals.ghostsNeeded', { count: ghostsNeeded(Number(details.found)) })
      : undefined;
  },

  standing(state, words, name) {
    const { say, list } = words;
    const { tables, round, set, rules, travellingDie } = state;
    if (state.result) {
      const takers = prizesOf(state);
      const taken = PRIZES.filter((prize) => takers[prize].length > 0);
      return sentences(
        ...taken.map((prize) => say(`prizes.${prize}`, { names: list(takers[prize].map(name)) })),
        travellingDie !== null && say('prizes.travellingDie', { name: name(travellingDie) }),
      );
    }
    return sentences(
      say(rules.sets > 1 ? 'table.roundOfSet' : 'table.round', { round, set }),
      bellHasRung(tables) && say('table.bell'),
      ...tables.map((table, at) => tableScore(table, at, words, name)),
    );
  },

  turn(state, { say, list }, name) {
    const others = otherThrowers(state).map(name);
    return others.length > 0 ? say('table.otherThrowers', { names: list(others) }) : undefined;
  },
};

function tableName(at: number, { say }: Words): string {
  return at === HEAD ? say('headTable') : say('otherTable', { number: at + 1 });
}

function tableScore(table: BuncoTable, at: number, words: Words, name: Namer): string {
  if (table.reported !== null) {
    const winners = words.list(pairOf(table, table.reported).map(name));
    return words.say('table.reported', { table: tableName(at, words), winners });
  }
  const [team, otherTeam] = [0, 1].map((each) => words.list(pairOf(table, each).map(name)));
  const [points, otherPoints] = table.points;
  return words.say('table.score', {
    table: tableName(at, words),
    team,
    points,
    otherTeam,
    otherPoints,
  });
}
