import type { Seat } from '../../core/seating.js';
import { and, plural } from '../../kits/english.js';
import { counted, sentences, spaced } from '../../kits/phrases.js';
import type { GameWords, Namer } from '../../kits/words.js';
import { hasBunco } from './calls.js';
import { ghostsNeeded } from './options.js';
import { bellHasRung, HEAD, pairOf } from './table.js';
import type { BuncoEvent, BuncoMove, BuncoState, BuncoTable } from './types.js';
import { otherThrowers, prizesOf } from './view.js';

const tableName = (at: number): string => (at === HEAD ? 'the head table' : `table ${at + 1}`);

function tableScore(table: BuncoTable, at: number, name: Namer): string {
  const teams = table.points.map(
    (points, team) => `${and(pairOf(table, team).map(name))} have ${points}`,
  );
  return `At ${tableName(at)}, ${teams.join('; ')}.`;
}

function prize(what: string, takers: readonly Seat[], name: Namer): string | false {
  return takers.length > 0 && `Most ${what}: ${and(takers.map(name))}.`;
}

/** Bunco in English. */
export const en: GameWords<BuncoState, BuncoMove, BuncoEvent> = {
  title: 'Bunco',
  otherNames: ['Bunko'],
  summary:
    'A party game of pure luck for tables of four. Pairs throw for the number of the round until the bell rings, and then everyone gets a new partner.',
  rules: {
    'bunco.tables': {
      title: 'Tables and teams',
      text: 'Sit four to a table, at up to six tables, with three dice on each. Your partner sits opposite you. Rank the tables from the head table, which has a bell, down to the bottom table.',
    },
    'bunco.seating': {
      title: 'Where to start',
      text: 'The first four players named take the head table, the next four the second table, and so on. Each sits down on the left of the one before. Whoever has the first chair at a table opens the round there.',
      why: 'Somebody has to sit somewhere. To leave it to chance, draw the order of the names.',
    },
    'bunco.rounds': {
      title: 'Rounds and sets',
      text: 'Six rounds make a set. You throw for ones in the first round, for twos in the second, and so on up to sixes. Play one set, or agree on up to four.',
    },
    'bunco.scoring': {
      title: 'Points',
      text: 'Throw all three dice. Each that shows the number of the round gives your team 1 point. If all three do, it is a bunco: 21 points, and a mark for you alone. Three alike of any other number give 5 points.',
    },
    'bunco.turn': {
      title: 'Your turn',
      text: 'Keep throwing for as long as you score. After a throw with no points, hand the dice to the player on your left.',
    },
    'bunco.bell': {
      title: 'The bell',
      text: 'As soon as a team at the head table reaches 21, it has won there and rings the bell. The other tables do not stop at 21, but play until they hear the bell.',
    },
    'bunco.finish': {
      title: 'After the bell',
      text: 'If you have scored in your turn when the bell rings, play the turn out. Nobody starts a new one. The team with more points then wins the round at that table.',
      why: 'Most descriptions let the turn be finished. A few also make sure that everyone has had a throw.',
    },
    'bunco.ties': {
      title: 'A tie',
      text: 'If the teams are level when play stops, all four get one more turn, starting with whoever was next. Repeat that until one team is ahead after the four turns.',
      why: 'Some groups stop at the first point instead, which favours the team that throws first.',
    },
    'bunco.pace': {
      title: 'Each table at its own pace',
      text: 'All tables play at the same time, and none waits for another.',
      why: 'No description says how many throws a table should get before the bell.',
    },
    'bunco.move': {
      title: 'Changing tables',
      text: 'After a round, winners move up one table, or stay if they are at the head table. The losers at the head table go to the bottom table. All other losers stay where they are.',
      why: 'Four ways of moving are in use, and this is the most common.',
    },
    'bunco.partners': {
      title: 'Changing partners',
      text: 'Sit next to your old partner, in the order you sat before, so that you become opponents. The pair that comes from the higher table takes the first two chairs. With only one table, the winners take them.',
      why: 'Every description has you change partners, but none says who sits where.',
    },
    'bunco.ghosts': {
      title: 'Ghosts',
      text: 'If you cannot fill the tables, give each empty chair to a ghost, and let anyone throw for it. A ghost scores and moves like a player, but never wins the game or a prize.',
      why: 'Some groups give a ghost’s buncos to its partner, who then has twice the chance of that prize.',
    },
    'bunco.win': {
      title: 'Who wins',
      text: 'Whoever has won the most rounds wins. If that is level, the most buncos decide, and if that is level too, the win is shared. There are often prizes for the most wins, the most buncos and the most losses.',
      why: 'Groups hand out several prizes, so one of them had to be picked as the win.',
    },
  },
  options: {
    ghosts: {
      label: 'Ghosts',
      help: 'The players who only fill an empty chair. Anyone throws for them, and they take no prize.',
      keys: ['Ghosts', 'Ghost'],
      also: ['dummy', 'dummies'],
    },
    sets: {
      label: 'Sets',
      help: 'How many sets of six rounds you play.',
      also: ['set', 'number of sets'],
    },
    movement: {
      label: 'Movement',
      help: 'Where the losers go after a round. Either those at the head table go to the bottom and the rest stay, or all go down one table.',
      also: ['moving', 'rotation'],
      choices: {
        bottom: ['head losers to the bottom', 'bottom'],
        ladder: ['ladder', 'losers move down', 'ladder movement'],
      },
    },
    winner: {
      label: 'Winner',
      help: 'What decides the game. The other count breaks a tie.',
      also: ['won by', 'decided by'],
      choices: { wins: ['most wins', 'wins', 'most rounds'], buncos: ['most buncos', 'buncos'] },
    },
    tripleEndsTurn: {
      label: 'Triple ends turn',
      help: 'Three alike that are not a bunco still give 5 points, but end your turn.',
      also: ['triples end the turn', 'a triple ends the turn', 'mini bunco ends the turn'],
    },
    wipeOut: {
      label: 'Wipe-out',
      help: 'Three ones, in any round but the first of a set, end your turn and take all your team’s points in the round.',
      also: ['wipe-outs', 'snake eyes', 'three ones wipe out'],
    },
  },
  counts: {
    wins: 'Wins',
    buncos: 'Buncos',
    losses: 'Losses',
    table: 'Table',
    points: 'Team points',
    mostWins: 'Prize for most wins',
    mostBuncos: 'Prize for most buncos',
    mostLosses: 'Prize for most losses',
    set: 'Set',
    round: 'Round',
  },
  remarks: ['mini bunco', 'triple', 'three alike', 'wipe-out', 'bell', 'miss'],
  calls: [{ words: ['bunco', 'bunko'], holds: hasBunco }],
  ruleWords: ['ladder', 'ghost', 'sudden death', 'travelling', 'traveling', 'fuzzy die'],

  event(event, name) {
    switch (event.type) {
      case 'rolled':
        return `${name(event.seat)} throws ${spaced(event.faces)}.`;
      case 'scored':
        return sentences(
          event.kind === 'bunco' && 'Bunco!',
          event.kind === 'triple' && 'Three alike.',
          `${name(event.seat)} scores ${counted(event.points, 'point', 'points')}, and the team has ${event.teamPoints}.`,
        );
      case 'wiped-out':
        return `Wipe-out! ${name(event.seat)} takes the team back to 0.`;
      case 'bell':
        return 'The head table rings the bell.';
      case 'tie-break':
        return `The teams at ${tableName(event.table)} are level. All four get one more turn, starting with ${name(event.seat)}.`;
      case 'table-done':
        return `${and(event.winners.map(name))} win ${event.winnersPoints}–${event.losersPoints} at ${tableName(event.table)}.`;
      case 'seated':
        return `${name(event.seat)} ${event.rule === 'bunco.move' ? 'moves to' : 'stays at'} ${tableName(event.table)}, with ${name(event.partner)} as partner.`;
      case 'round-started':
        return `Round ${event.round}${event.set > 1 ? ` of set ${event.set}` : ''} begins: throw for ${plural(event.round)}.`;
      case 'game-over':
        return `${and(event.winners.map(name))} ${event.winners.length === 1 ? 'wins the game' : 'share the win'}.`;
    }
  },

  refusal(refusal, name) {
    if (refusal.code === 'out-of-turn' && refusal.rule !== 'bunco.turn') {
      return `The bell has rung and that table is done, so ${name(refusal.details.seat)} must wait for the next round.`;
    }
    if (refusal.code !== 'bad-options') return undefined;
    if (refusal.rule === 'bunco.ghosts') return 'At least one player must not be a ghost.';
    if (!('step' in refusal.details)) return undefined;
    const needed = ghostsNeeded(Number(refusal.details.found));
    return `Every table needs four players. Add ${counted(needed, 'ghost', 'ghosts')} to fill the last one.`;
  },

  ruleText(id, { movement, winner, tripleEndsTurn, wipeOut }) {
    if (id === 'bunco.scoring' && wipeOut) {
      return 'Throw all three dice. Each that shows the number of the round gives your team 1 point, and three are a bunco: 21 points, and a mark for you alone. Three ones that are no bunco take your team back to 0 and end your turn. Any other three alike give 5 points.';
    }
    if (id === 'bunco.turn' && tripleEndsTurn) {
      return 'Keep throwing for as long as you throw the number of the round. After any other throw, even three alike, hand the dice to the player on your left.';
    }
    if (id === 'bunco.move' && movement === 'ladder') {
      return 'After a round, winners move up one table and losers move down one. The winners at the head table and the losers at the bottom table stay.';
    }
    if (id === 'bunco.win' && winner === 'buncos') {
      return 'Whoever has thrown the most buncos wins. If that is level, the most rounds won decide, and if that is level too, the win is shared.';
    }
    return undefined;
  },

  standing(state, name) {
    const { tables, round, set, rules } = state;
    if (state.result) {
      const { mostWins, mostBuncos, mostLosses } = prizesOf(state);
      return sentences(
        prize('wins', mostWins, name),
        prize('buncos', mostBuncos, name),
        prize('losses', mostLosses, name),
      );
    }
    return sentences(
      `It is round ${round}${rules.sets > 1 ? ` of set ${set}` : ''}.`,
      bellHasRung(tables) && 'The bell has rung.',
      ...tables.map((table, at) => tableScore(table, at, name)),
    );
  },

  turn(state, name) {
    const others = otherThrowers(state).map(name);
    return others.length > 0 ? `${and(others)} may throw too.` : undefined;
  },
};
