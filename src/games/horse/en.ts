import type { Refusal } from '../../core/refusal.js';
import { and, dice } from '../../kits/english.js';
import { counted, marked, percent, spaced, unmarked } from '../../kits/phrases.js';
import type { GameWords, Namer } from '../../kits/words.js';
import { aftermath, notes, standing, turn, type Commentary } from './commentary.js';
import { rules, ruleText } from './en-rules.js';
import { hand, TIES } from './hands/en.js';
import type { HorseEvent, HorseMove, HorseState } from './types.js';

const rolls = (count = 0): string => counted(count, 'roll', 'rolls');

function event(event: HorseEvent, name: Namer): string {
  switch (event.type) {
    case 'rolled-off':
      return `${name(event.seat)} throws a ${event.face} in the roll-off.`;
    case 'round-started':
      return `${name(event.leader)} leads round ${event.round}.`;
    case 'rolled': {
      const kept = spaced(marked(event.faces, event.kept));
      return `${name(event.seat)} ${kept && `keeps ${kept} and `}rolls ${spaced(unmarked(event.faces, event.kept))}.`;
    }
    case 'hand-made':
      return `${name(event.seat)} has ${hand(event.hand)} after ${rolls(event.rolls)}.`;
    case 'limit-set':
      return `${name(event.seat)} sets the limit at ${rolls(event.rolls)}.`;
    case 'tied':
      return `${and(event.seats.map(name))} tie. ${TIES[event.then]}`;
    case 'horse-won':
      return `${name(event.seat)} takes the horse with ${hand(event.hand)}, and now has ${counted(event.horses, 'horse', 'horses')}.`;
    case 'safe':
      return `${name(event.seat)} is safe, and sits out.`;
    case 'game-over':
      return event.rule === 'horse.buyer'
        ? `${name(event.losers[0])} is the last one left, and buys.`
        : `${name(event.winners[0])} wins the game.`;
  }
}

function refusal({ code, details, rule }: Refusal, name: Namer): string | undefined {
  if (code === 'bad-faces' && details.reason === 'length' && rule === 'horse.rolls') {
    const not = details.length === undefined ? '' : `, not ${details.length}`;
    return `That throw must show ${dice(details.min)}${not}. Every die that is not kept is thrown.`;
  }
  if (code !== 'illegal-move') return undefined;
  const who = name(details.seat);
  if (details.reason === 'roll-limit') {
    const cause =
      rule === 'horse.rolls' ? 'nobody gets more than' : 'the leader set the roll limit at';
    return `${who} may not roll again: ${cause} ${rolls(details.limit)}.`;
  }
  return {
    'roll-off': `${who} must throw one die: this is the roll-off.`,
    'not-rolled': `${who} must roll all five dice first.`,
    'keeps-all': `${who} must roll at least one die, or stand.`,
    locked: `${who} may not pick up dice that are set aside: they are locked.`,
  }[details.reason];
}

const say: Commentary = {
  event,
  hand,
  horses: (scores) => `Horses: ${scores}.`,
  holds: (name, made, used, limit) => `${name} has ${made}, after ${used} of ${rolls(limit)}.`,
  toBeat: (made) => `The hand to beat is ${made}.`,
  stands: (name, made) => `${name}’s hand stands as ${made}.`,
  bestSoFar: (names) => `${and(names)} ${names.length > 1 ? 'share' : 'has'} the best hand so far.`,
  ifStands: (name, outcome) => `If ${name} stands now: ${outcome}`,
  noScore: (round) =>
    `The text begins in round ${round} with no score, so the horses count from nothing. Add a line such as “Score: 1 1” above it.`,
};

/** Horse in English. */
export const en: GameWords<HorseState, HorseMove, HorseEvent> = {
  title: 'Horse',
  summary:
    'A bar game. You take turns to roll a poker hand with five dice, and the best hand of each round wins a point, called a horse. Here a horse is a win, though in American bar dice “a horse on you” is a loss.',
  rules,
  options: {
    horsesToWin: {
      label: 'Horses to win',
      help: 'How many rounds a player must win.',
      keys: ['Horses to win', 'Horses', 'First to'],
      also: ['to', 'up to', 'first one to', 'race to', 'horse wins', 'horse to win'],
    },
    first: {
      label: 'Who starts',
      help: 'The leader of the first round. If you name nobody, a roll-off decides.',
      keys: ['First'],
      also: ['starts', 'started', 'begins', 'began', 'leads', 'led', 'went first'],
      choices: { null: ['roll-off'] },
    },
    aces: {
      label: 'Aces',
      help: 'Whether a 1 is below the 2, above the 6, or stands for whichever face makes the best hand.',
      also: ['ace', 'ones', '1s'],
      choices: {
        low: ['low', 'lowest'],
        high: ['high', 'highest'],
        wild: ['wild', 'wilds', 'joker', 'jokers', 'anything', 'wild cards', 'with jokers'],
      },
    },
    kickers: {
      label: 'Leftover dice count',
      help: 'Whether the dice outside a hand’s groups decide between equal hands.',
      keys: ['Kickers'],
      also: ['kicker', 'leftover dice', 'leftovers'],
    },
    lockKept: {
      label: 'Kept dice are locked',
      help: 'Whether a die that is set aside must stay there for the rest of the turn.',
      keys: ['Lock kept'],
      also: ['locked', 'lock', 'locking', 'kept dice locked', 'lock kept dice', 'kept dice stay'],
    },
    ties: {
      label: 'Ties',
      help: 'Whether those tied for the best hand play again, the first to make it takes the horse, or nobody does.',
      also: ['tie', 'draw', 'draws'],
      choices: {
        playoff: ['playoff', 'playoffs', 'replay', 'replayed'],
        earliest: ['earliest', 'go to the first', 'must beat'],
        'no-horse': ['no horse', 'void', 'nobody'],
      },
    },
    playUntil: {
      label: 'Play until',
      help: 'Whether the first with enough horses wins, or is safe while the rest play on for who buys.',
      choices: {
        winner: ['winner'],
        buyer: ['buyer', 'loser buys', 'last one buys', 'loser pays', 'for drinks'],
      },
    },
    startingHorses: {
      label: 'Score',
      help: 'The horses already won, to pick up a game under way.',
      also: ['scores', 'standing', 'standings', 'horses', 'horse each', 'horses each'],
    },
    startingRound: {
      label: 'Starting round',
      help: 'The round that play begins with. In notation it is the number on the first Round line.',
    },
  },
  presets: { buyer: ['who buys', 'who pays'] },
  counts: { horses: 'Horses', round: 'Round', rollsUsed: 'Rolls used', rollLimit: 'Roll limit' },
  verbs: {
    stand: [
      'stand',
      'stands',
      'stood',
      'standing',
      'stay',
      'stays',
      'stayed',
      'stop',
      'stops',
      'stopped',
      'stick',
      'sticks',
      'stuck',
      'stands pat',
      'done',
      'is done',
    ],
  },
  examples: ['keep 3 3, roll 1 4 6', 'stand'],
  ruleWords: ['straight', 'straights', 'full house', 'pair', 'pairs'],
  remarks: [
    'one pair',
    'pair',
    'two pair',
    'two pairs',
    'three of a kind',
    'full house',
    'four of a kind',
    'five of a kind',
    'straight',
    'nothing',
  ],
  worth: ({ value }) => `You then take this horse ${percent(value)} of the time.`,
  comment: (event) => (event.type === 'tied' && event.then === 'playoff' ? 'Play-off' : undefined),
  event,
  refusal,
  ruleText,
  standing: (state, name) => standing(state, name, say),
  turn: (state, name) => turn(state, name, say),
  aftermath: (state, _, name) => aftermath(state, name, say),
  notes: (account, name) => notes(account, name, say),
};
