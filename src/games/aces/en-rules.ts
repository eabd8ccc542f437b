import type { RuleWords } from '../../kits/words.js';
import type { AcesRuleId } from './rule-id.js';

/** The rules of Aces in English. */
export const rules: Readonly<Record<AcesRuleId, RuleWords>> = {
  'aces.setup': {
    title: 'Players and dice',
    text: 'Three to eight people play, with five dice each. Give small children three each. If you are only two, take two seats each, or play Mafia Dice.',
  },
  'aces.first': {
    title: 'Who starts',
    text: 'Agree who starts. If you do not, it is the player who is named first.',
    why: 'The written rules do not say, and other descriptions disagree: some throw for the best poker hand, some for the highest total.',
  },
  'aces.throw': { title: 'Your turn', text: 'Throw all the dice you hold, once.' },
  'aces.ones': { title: 'Ones', text: 'Put each 1, the ace, in the centre. It never comes back.' },
  'aces.twos': { title: 'Twos', text: 'Pass each 2 to the player on your left.' },
  'aces.fives': { title: 'Fives', text: 'Pass each 5 to the player on your right.' },
  'aces.keep': { title: 'The other dice', text: 'Each 3, 4 and 6 stays with you.' },
  'aces.direction': {
    title: 'Order of play',
    text: 'The player on your left goes next, and also throws the dice you have just passed them.',
    why: 'The written rules do not say. Other descriptions go to the left.',
  },
  'aces.no-dice': {
    title: 'No dice left',
    text: 'You are still in the game with no dice, as both neighbours can pass you more.',
  },
  'aces.skip': {
    title: 'Skipped turns',
    text: 'The turn skips anyone with no dice, so one player may throw twice in a row.',
    why: 'There is nothing to throw, and other descriptions skip such players too.',
  },
  'aces.last-ace': {
    title: 'Winning',
    text: 'You win by throwing a 1 with the last die in the game.',
  },
  'aces.reversed': {
    title: 'Reversed Aces',
    text: 'In the most common variant, the last die makes you lose.',
  },
  'aces.last-ace-loses': {
    title: 'Reversed: the last ace loses',
    text: 'You lose by throwing the last 1, and everyone else wins.',
    why: 'The written rules say that whoever is left with the very last die loses, which can be read two ways. Other descriptions use this reading.',
  },
  'aces.last-die-loses': {
    title: 'Reversed: the last die loses',
    text: 'You lose as soon as you hold the only die in the game, and everyone else wins.',
    why: 'The Norwegian wording allows this reading too. Agree on one first: they pick different losers in about half of all games.',
  },
  'aces.last-together': {
    title: 'The last dice at once',
    text: 'If you hold all the dice that are left and they all show 1, you have thrown the last die, whatever the ending.',
    why: 'The written rules only speak of one last die, and nobody else has had it.',
  },
  'aces.keep-rolling': {
    title: 'Throwing again',
    text: 'If you agree on it, you go on throwing until a throw has no 1, 2 or 5, or you have no dice.',
    why: 'English descriptions play it this way. The written rules give one throw, so that is the default.',
  },
};
