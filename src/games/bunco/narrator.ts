import { FACES } from '../../core/faces.js';
import type { Namer, Narrator } from '../../kits/narrator.js';
import { sentences, valuesOf } from '../../kits/phrases.js';
import type { Phrasebook } from '../../words/phrasebook.js';
import { ghostsNeeded } from './options.js';
import { bellHasRung, HEAD, pairOf } from './table.js';
import type { BuncoEvent, BuncoMove, BuncoState, BuncoTable } from './types.js';
import { otherThrowers, prizesOf } from './view.js';
import type { BuncoKey } from './words/index.js';

type Words = Phrasebook<BuncoKey>;

const PRIZES = ['mostWins', 'mostBuncos', 'mostLosses'] as const;

/** Chooses what is said about Bunco. */
export const narrator: Narrator<BuncoState, BuncoMove, BuncoEvent, BuncoKey> = {
  event(event, words, name) {
    const { say } = words;
    const values = {
      ...valuesOf(event, words, name),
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

  refusal({ code, details, rule }, { say }, name) {
    if (code === 'out-of-turn' && rule !== 'bunco.turn')
      return say('refusals.tableDone', { name: name(details.seat) });
    if (code !== 'bad-options') return undefined;
    if (rule === 'bunco.ghosts') return say('refusals.allGhosts');
    return 'step' in details
      ? say('refusals.ghostsNeeded', { count: ghostsNeeded(Number(details.found)) })
      : undefined;
  },

  standing(state, words, name) {
    const { say, list } = words;
    const { tables, round, set, rules } = state;
    if (state.result) {
      const takers = prizesOf(state);
      const taken = PRIZES.filter((prize) => takers[prize].length > 0);
      return sentences(
        ...taken.map((prize) => say(`prizes.${prize}`, { names: list(takers[prize].map(name)) })),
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
