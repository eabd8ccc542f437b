import { and } from '../../kits/english.js';
import { bySeatText, counted, spaced } from '../../kits/phrases.js';
import type { GameWords } from '../../kits/words.js';
import { EXACT } from './odds.js';
import type { LcrEvent, LcrMove, LcrState } from './types.js';

const chips = (count: number): string => counted(count, 'chip', 'chips');

/** LCR in English. */
export const en: GameWords<LcrState, LcrMove, LcrEvent> = {
  title: 'LCR',
  otherNames: [
    'Left, Centre, Right',
    'Left, Center, Right',
    'Left Centre Right',
    'Left Center Right',
    'LRC',
  ],
  summary:
    'A game of pure luck in which the dice send your chips left, right or to the centre, until only one player has any. The initials are a trade name, and this project has no tie to its owner.',
  rules: {
    'lcr.throw': {
      title: 'Your turn',
      text: 'Two to twenty can play, with three chips each. The first player named starts, unless you agree otherwise. Throw one die for each of your chips, but never more than three. Then the turn goes to the left.',
    },
    'lcr.faces': {
      title: 'What the dice say',
      text: 'For each four, or L, give a chip to the player on your left. For each five, or C, put one in the centre, where it stays. For each six, or R, give one to the player on your right. Other numbers, and dots, do nothing.',
      why: 'The game is sold with lettered dice. Three ways to play it with ordinary dice are in use, and this is the most common.',
    },
    'lcr.no-chips': {
      title: 'Out of chips',
      text: 'While you have no chips, the dice pass you by. You are still in the game, as either neighbour may have to give you one.',
    },
    'lcr.win': {
      title: 'Who wins',
      text: 'You win the moment nobody else has any chips. You do not have to throw again.',
    },
  },
  options: {
    startingChips: {
      label: 'Chips each',
      help: 'How many chips each player starts with. More make a longer game.',
      keys: ['Chips', 'Starting chips'],
      also: ['chips each', 'chips per player', 'coins', 'coins each', 'tokens'],
    },
    first: {
      label: 'Who starts',
      help: 'It is better to throw late than early.',
      keys: ['First'],
      also: ['starts', 'started', 'begins', 'began', 'goes first', 'went first'],
    },
  },
  counts: { chips: 'Chips', centre: 'In the centre' },
  examples: ['L C .'],
  ruleWords: ['wild', 'steal', 'last chip', 'final roll'],

  event(event, name) {
    switch (event.type) {
      case 'rolled':
        return `${name(event.seat)} throws ${spaced(event.faces)}.`;
      case 'chips-moved':
        return event.to === 'centre'
          ? `${name(event.seat)} puts ${chips(event.count)} in the centre.`
          : `${name(event.seat)} passes ${chips(event.count)} to ${name(event.to)}.`;
      case 'skipped':
        return `${name(event.seat)} has no chips, and is passed over.`;
      case 'game-over':
        return `${and(event.winners.map(name))} is the last with chips, and wins.`;
    }
  },

  refusal({ code, rule }) {
    if (code === 'bad-options' && rule === 'lcr.win')
      return 'At least two players must have chips.';
    return code === 'unsupported'
      ? `The odds can be worked out exactly for up to ${EXACT.players} players with ${EXACT.chips} chips between them.`
      : undefined;
  },

  standing: (state, name) =>
    `Chips: ${bySeatText(state.chips, name)}. The centre has ${state.centre}.`,
};
