import { and, some } from '../../kits/english.js';
import { bySeatText, spaced } from '../../kits/phrases.js';
import type { GameWords } from '../../kits/words.js';
import { EXACT } from './odds.js';
import { OUT, PASS } from './reducer.js';
import type { MafiaEvent, MafiaMove, MafiaState } from './types.js';

/** Mafia Dice in English. */
export const en: GameWords<MafiaState, MafiaMove, MafiaEvent> = {
  title: 'Mafia Dice',
  otherNames: ['Mafia'],
  summary:
    'A quick race of pure luck to get rid of your dice. Ones leave the game, and sixes become your neighbour’s problem.',
  rules: {
    'mafia.throw': {
      title: 'Your turn',
      text: 'Two to eight can play, with five dice each. The first player named starts, unless you agree otherwise. Throw all your dice once. Then it is the turn of the player on your left.',
    },
    'mafia.ones': { title: 'Ones', text: 'Put your ones aside. They are out of the game.' },
    'mafia.sixes': {
      title: 'Sixes',
      text: 'Give your sixes to the player on your left, who throws them with their own dice. Keep the rest. Some tables let the starter pick the direction, but here it is always left.',
    },
    'mafia.win': {
      title: 'Who wins',
      text: 'You win the moment you have no dice left. It makes no difference whether the last one was a one or a six.',
    },
  },
  options: {
    startingDice: {
      label: 'Dice each',
      help: 'How many dice each player starts with. Fewer make a shorter game, or give one player a head start.',
      keys: ['Dice', 'Starting dice'],
      also: ['dice each', 'dice per player'],
    },
    first: {
      label: 'Who starts',
      help: 'Throwing first is a small advantage.',
      keys: ['First'],
      also: ['starts', 'started', 'begins', 'began', 'goes first', 'went first'],
    },
  },
  counts: { dice: 'Dice', out: 'Out of the game' },
  ruleWords: ['direction', 'clockwise', 'anticlockwise'],

  event(event, name) {
    switch (event.type) {
      case 'rolled':
        return `${name(event.seat)} throws ${spaced(event.faces)}.`;
      case 'dice-moved':
        return event.to === 'out'
          ? `${name(event.seat)} puts ${some(event.count, OUT)} out of the game.`
          : `${name(event.seat)} passes ${some(event.count, PASS)} to ${name(event.to)}.`;
      case 'game-over':
        return `${and(event.winners.map(name))} has no dice left, and wins.`;
    }
  },

  refusal: ({ code }) =>
    code === 'unsupported'
      ? `The odds can be worked out exactly for up to ${EXACT.players} players with ${EXACT.dice} dice in play.`
      : undefined,

  standing: (state, name) => `Dice: ${bySeatText(state.dice, name)}.`,
};
