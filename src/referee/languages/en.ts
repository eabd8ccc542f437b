import type { InputCode } from '../../core/bad-input.js';
import type { Refusal } from '../../core/refusal.js';
import type { Hand } from '../../games/horse/hands/hand.js';
import type { Language, NotationWords } from './language.js';
import {
  choicesOf,
  counted,
  diceOf,
  faceMovedBy,
  labelOf,
  lengthFound,
  listed,
  spaced,
} from './phrases.js';

const rules: Language['rules'] = {
  'aces.setup': [
    'Players and dice',
    'Three to eight people play, with five dice each. Give small children three each.',
  ],
  'aces.first': [
    'Who starts',
    'The first player listed starts, unless you agree on someone else.',
    'The written rules do not say, and other descriptions disagree: some throw for the best poker hand, some for the highest total.',
  ],
  'aces.throw': ['Your turn', 'Throw all the dice you hold, once.'],
  'aces.ones': ['Ones', 'Put each 1, the ace, in the centre. It never comes back.'],
  'aces.twos': ['Twos', 'Pass each 2 to the player on your left.'],
  'aces.fives': ['Fives', 'Pass each 5 to the player on your right.'],
  'aces.keep': ['The other dice', 'Each 3, 4 and 6 stays with you.'],
  'aces.direction': [
    'Order of play',
    'The player on your left goes next, and also throws the dice you have just passed them.',
    'The written rules do not say. Other descriptions go to the left.',
  ],
  'aces.no-dice': [
    'No dice left',
    'You are still in the game with no dice, as both neighbours can pass you more.',
  ],
  'aces.skip': [
    'Skipped turns',
    'The turn skips anyone with no dice, so one player may throw twice in a row.',
    'There is nothing to throw, and other descriptions skip such players too.',
  ],
  'aces.last-ace': ['Winning', 'You win by throwing a 1 with the last die in the game.'],
  'aces.reversed': ['Reversed Aces', 'In the most common variant, the last die makes you lose.'],
  'aces.last-ace-loses': [
    'Reversed: the last ace loses',
    'You lose by throwing the last 1, and everyone else wins.',
    'The written rules say that whoever is left with the very last die loses, which can be read two ways. Other descriptions use this reading.',
  ],
  'aces.last-die-loses': [
    'Reversed: the last die loses',
    'You lose as soon as you hold the only die in the game, and everyone else wins.',
    'The Norwegian wording allows this reading too. Agree on one first: they pick different losers in about half of all games.',
  ],
  'aces.last-together': [
    'The last dice at once',
    'If you hold all the dice that are left and they all show 1, you have thrown the last die, whatever the ending.',
    'The written rules only speak of one last die, and nobody else has had it.',
  ],
  'aces.keep-rolling': [
    'Throwing again',
    'If you agree on it, you go on throwing until a throw has no 1, 2 or 5, or you have no dice.',
    'English descriptions play it this way. The written rules give one throw, so that is the default.',
  ],

  'horse.setup': [
    'Players and dice',
    'Two or more people play, with five dice. First agree how many horses it takes to win: two at some tables, more at others.',
  ],
  'horse.roll-off': [
    'Who starts',
    'Everyone throws one die, and the highest leads the first round. If several share the highest, only they throw again.',
  ],
  'horse.roll-off-order': [
    'The roll-off',
    'Throw in the order you sit, from the first player listed. Here a 1 is always lowest. There is no roll-off if you agree who starts.',
    'The written rules give no order, and rules about aces are for hands, not for a single die.',
  ],
  'horse.ranking': [
    'The hands',
    'From best to worst: five of a kind, four of a kind, full house, three of a kind, two pair, one pair.',
  ],
  'horse.no-straights': ['No straights', 'Five faces in a row are worth nothing extra.'],
  'horse.nothing': [
    'Nothing',
    'Five different faces rank below one pair. If nobody has a pair, the best such hand takes the round.',
    'The written list stops at one pair, but every hand needs a place.',
  ],
  'horse.higher-faces': [
    'Hands of the same kind',
    'The higher face wins. In a full house, compare the three first. In two pair, compare the higher pair first.',
    'The written rules only rank the kinds of hand. This is how poker does it.',
  ],
  'horse.ace-rank': [
    'The ace',
    'The ace is the 1, and is lowest. You can agree that it beats the 6.',
    'Related games differ: it is high in poker dice and low in Boss dice. It is low in the written roll-off.',
  ],
  'horse.kickers': [
    'Leftover dice',
    'If the hands are still equal, the leftover dice decide, highest first. Many tables ignore them: then such hands tie, as do all hands with nothing.',
    'Related games count them only by agreement, but counting them leaves fewer ties.',
  ],
  'horse.wild-aces': ['Wild aces', 'In one variant, an ace can stand for another face.'],
  'horse.wild-best': [
    'What a wild ace becomes',
    'Each becomes the face from 2 to 6 that makes your hand best, so five aces are five 6s. A hand with wild aces ties with the same hand without.',
    'The written rules do not say. Related games count five aces as five 6s or as the best hand of all; the first needs no extra rule.',
  ],
  'horse.rolls': [
    'Your turn',
    'Roll all five dice. Then stand, or set some aside and roll the rest. You get at most three rolls.',
  ],
  'horse.pick-up': [
    'Picking dice up again',
    'You may roll a die that you set aside earlier, unless you have agreed to lock such dice. A roll must throw at least one die.',
    'Related games play it both ways, and the written rules do not forbid it.',
  ],
  'horse.roll-limit': [
    'The roll limit',
    'The others get as many rolls as the leader of the round took.',
  ],
  'horse.stop-early': [
    'Standing early',
    'You may stand before the roll limit, but fewer rolls do not make a hand better. Your turn ends by itself on your last roll.',
    'The written rules let you stop after any roll, and give no reward for it.',
  ],
  'horse.direction': [
    'Order of play',
    'The player on your left goes next.',
    'The written rules do not say, but they pass the lead to the left.',
  ],
  'horse.horse': ['Taking a horse', 'Once everyone has played, the best hand takes a horse.'],
  'horse.ties': [
    'Ties',
    'Those who share the best hand play again, in the same order and with a new roll limit, until one is best. You can agree instead that the first to make the hand takes the horse, or that nobody does.',
    'The written rules settle a tied roll-off this way, and most related games replay. But they also have later players try to beat the earlier, and Boss dice voids the round.',
  ],
  'horse.next-leader': ['The next round', 'The player on the left of the one who led now leads.'],
  'horse.rotation': [
    'The lead goes round',
    'The lead moves one seat to the left after every round, whoever won. A play-off does not move it.',
    'The written rules only describe the second round. Going on that way shares out the lead evenly.',
  ],
  'horse.win': ['Winning', 'You win by being first to the agreed number of horses.'],
  'horse.buyer': [
    'Who buys',
    'If you play for drinks, whoever has enough horses is safe and sits out. The last one left buys.',
    'The written rules say that the game decides who buys, but not how. In related games the winners drop out.',
  ],
};

const FACES = ['', 'one', 'two', 'three', 'four', 'five', 'six'];

const plural = (face: number): string => (face === 6 ? 'sixes' : `${FACES[face]}s`);
const rolls = (count: number): string => counted(count, 'roll', 'rolls');
const dice = (count: number): string => counted(count, 'die', 'dice');
const and = (names: readonly string[]): string => listed(names, 'and');

function hand({ category, faces }: Hand): string {
  const first = plural(faces[0]);
  return {
    nothing: `nothing (${FACES[faces[0]]} high)`,
    'one-pair': `one pair (${first})`,
    'two-pair': `two pair (${first} and ${plural(faces[2])})`,
    'three-of-a-kind': `three of a kind (${first})`,
    'full-house': `a full house (${first} over ${plural(faces[3])})`,
    'four-of-a-kind': `four of a kind (${first})`,
    'five-of-a-kind': `five of a kind (${first})`,
  }[category];
}

const TIES = {
  'roll-off': 'They throw again.',
  playoff: 'They play off for the horse.',
  earliest: 'The first to make the hand takes the horse.',
  'no-horse': 'Nobody takes the horse.',
};

const events: Language['events'] = {
  rolled(event, name) {
    const who = name(event.seat);
    if (!('kept' in event)) return `${who} throws ${spaced(event.faces)}.`;
    const kept = diceOf(event, true);
    return `${who} ${kept && `keeps ${kept} and `}rolls ${diceOf(event, false)}.`;
  },
  'dice-moved'({ rule, seat, to, count }, name) {
    const face = faceMovedBy(rule);
    const moved = count === 1 ? `a ${FACES[face]}` : `${count} ${plural(face)}`;
    return to === 'centre'
      ? `${name(seat)} puts ${moved} in the centre.`
      : `${name(seat)} passes ${moved} ${face === 2 ? 'left' : 'right'} to ${name(to)}.`;
  },
  skipped: ({ seat }, name) => `${name(seat)} has no dice, and is skipped.`,
  'rolled-off': ({ seat, face }, name) => `${name(seat)} throws a ${face} in the roll-off.`,
  'round-started': ({ round, leader }, name) => `${name(leader)} leads round ${round}.`,
  'hand-made': (event, name) =>
    `${name(event.seat)} has ${hand(event.hand)} after ${rolls(event.rolls)}.`,
  'limit-set': (event, name) => `${name(event.seat)} sets the limit at ${rolls(event.rolls)}.`,
  tied: ({ seats, then }, name) => `${and(seats.map(name))} tie. ${TIES[then]}`,
  'horse-won': (event, name) =>
    `${name(event.seat)} takes the horse with ${hand(event.hand)}, and now has ${counted(event.horses, 'horse', 'horses')}.`,
  safe: ({ seat }, name) => `${name(seat)} is safe, and sits out.`,
  'game-over'({ rule, winners, losers }, name) {
    const [winner, loser] = [name(winners[0]), name(losers[0])];
    if (rule === 'horse.win') return `${winner} wins the game.`;
    if (rule === 'horse.buyer') return `${loser} is the last one left, and buys.`;
    if (rule === 'aces.last-die-loses') return `${loser} is left with the last die, and loses.`;
    const threw = `throws the last ${rule === 'aces.last-together' ? 'aces at once' : 'ace'}`;
    return winners.length === 1 ? `${winner} ${threw}, and wins.` : `${loser} ${threw}, and loses.`;
  },
};

function badInput({ details: fault, rule }: Refusal<InputCode>): string {
  const { field, found } = fault;
  const label = `“${labelOf(notation, field)}”`;
  switch (fault.reason) {
    case 'type':
      return `${label} cannot be ${found}.`;
    case 'name':
      return `${found} will not do as a name. Use 1 to 60 visible characters.`;
    case 'same-name':
      return `Two players are called ${found}.`;
    case 'unknown':
      return `There is no option “${field}”. Did you mean “${fault.nearest}”?`;
    case 'choice':
      return `${label} must be ${listed(fault.choices.map(String), 'or')}, not ${found}.`;
  }
  const { reason, min, max } = fault;
  const span = min < max ? `${min} to ${max}` : min;
  if (field === 'players') {
    return `The game takes ${span} players${fault.line ? ', with commas between their names' : ''}.`;
  }
  if (field === 'faces') {
    const given = lengthFound(fault);
    const not = given ? `, not ${given}` : '';
    if (rule === 'aces.throw') return `The player has ${dice(min)} to throw${not}.`;
    const why = rule === 'horse.rolls' ? ' Every die that is not kept is thrown.' : '';
    return `That throw must show ${dice(min)}${not}.${why}`;
  }
  if (field === 'face') return `A die shows 1 to 6, not ${found}.`;
  if (reason === 'total') return `There must be ${span} dice in all, not ${found}.`;
  if (reason === 'length') return `${label} must list ${span} values.`;
  return `${label} must be a whole number from ${span}, not ${found}.`;
}

const refusals: Language['refusals'] = {
  'bad-action': badInput,
  'bad-faces': badInput,
  'bad-options': badInput,
  'game-over': () => 'The game is already over.',
  'out-of-turn': ({ details }, name) =>
    `${name(details.seat)} must wait: ${name(details.turn)} is to play.`,
  'illegal-move'({ details, rule, message }, name) {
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
      other: message,
    }[details.reason];
  },
  'bad-state': ({ details }) => `The saved game is damaged: “${details.field}” is wrong.`,
  'bad-record': ({ details }) => `The record cannot be played: “${details.field}” is wrong.`,
  'bad-notation': ({ details }) => notation.faults[details.reason](details),
  'dice-exhausted': ({ details }) =>
    `The throw needs ${dice(details.wanted)}, and the script has ${details.left} left.`,
  'too-large'({ details: { what, limit } }) {
    const unit = { actions: 'moves', dice: 'dice', notation: 'characters', contenders: 'players' };
    return `That is too much: the limit is ${limit} ${unit[what]}.`;
  },
  unsupported: ({ details: { feature } }) =>
    feature === 'crypto'
      ? 'This device has no secure random numbers.'
      : `That cannot be worked out with “${labelOf(notation, feature)}”.`,
};

const notation: NotationWords = {
  keys: {
    game: 'Game',
    players: 'Players',
    first: 'First',
    startingDice: 'Starting dice',
    keepRolling: 'Keep rolling',
    ending: 'Ending',
    horsesToWin: 'Horses to win',
    kickers: 'Kickers',
    lockKept: 'Lock kept',
    aces: 'Aces',
    ties: 'Ties',
    playUntil: 'Play until',
  },
  values: {
    aces: 'Aces',
    horse: 'Horse',
    'last-ace-wins': 'last ace wins',
    'last-ace-loses': 'last ace loses',
    'last-die-loses': 'last die loses',
    low: 'low',
    high: 'high',
    wild: 'wild',
    playoff: 'playoff',
    earliest: 'earliest',
    'no-horse': 'no horse',
    winner: 'winner',
    buyer: 'buyer',
    true: 'yes',
    false: 'no',
  },
  synonyms: {
    startingDice: 'Dice',
    horsesToWin: 'Horses First-to',
    keep: 'keeps kept hold holds held',
    roll: 'rolls rolled throw throws threw',
    stand: 'stands stood stay stays stop stops',
  },
  round: 'Round',
  keep: 'keep',
  roll: 'roll',
  stand: 'stand',
  and: 'and',
  playoff: 'Play-off',
  faults: {
    'not-text': ({ text }) => `A game must be written as text, not ${text}.`,
    'no-game': () => 'Name the game first: “Game: Horse” or “Game: Aces”.',
    'no-players': () => 'List the players first, as in “Players: Kari, Ola, Per”.',
    'unknown-key': ({ text, hint }) =>
      `“${text}” is not a setting. ${hint && `Did you mean “${labelOf(notation, hint)}: …”? `}Put # before a comment.`,
    'other-game': ({ text }) => `“${text}” is a setting for the other game.`,
    'repeated-key': ({ text }) => `“${text}” is set twice.`,
    'late-key': ({ text }) => `“${text}” must be set before play begins.`,
    'bad-value': ({ text, hint }) =>
      `“${labelOf(notation, hint)}” must be ${
        listed(
          choicesOf(notation, hint).map((word) => `“${word}”`),
          'or',
        ) || 'in whole numbers'
      }, not “${text}”.`,
    'bad-name': ({ text }) => `Write the name ${text} between straight double quotes.`,
    'unknown-player': ({ text, hint }) =>
      `“${text}” is not one of the players.${hint && ` Did you mean ${hint}?`}`,
    'bad-line': ({ text }) =>
      `“${text}” needs a name and a colon, as in “Kari: 3 3 5 1 2”. Put # before a comment.`,
    'bad-move': ({ text, hint }) =>
      `${text ? `“${text}” is not a move` : 'The move is missing'}. Write the faces${hint === 'horse' ? ', “keep 3 3, roll 1 4 6” or “stand”' : ' thrown'}.`,
    'not-on-table': ({ text, hint }) => `You cannot keep ${text}: the dice show ${hint}.`,
    'round-missing': ({ hint }) =>
      `“Round ${hint}” is missing before this line. Mark every round, or none.`,
    'round-early': ({ hint }) => `No new round starts here: ${hint} is to play.`,
    'round-number': ({ text, hint }) => `This is round ${hint}, not ${text}.`,
  },
};

/** English. */
export const en: Language = {
  rules,
  events,
  refusals,
  hand,
  notation,
  player: (number) => `Player ${number}`,
  atLine: (line, text) => `Line ${line}: ${text}`,
  settle: {
    hand: (letter) => `Hand ${letter}`,
    holds: (name, made, faces, wild) =>
      `${name} has ${made}: ${faces}${wild ? ` counts as ${wild}` : ''}.`,
    outcome: (winner) => (winner ? `${winner} wins.` : 'It is a tie.'),
    because: (kickers, aces) => ({
      'horse.ranking': 'The better kind of hand wins.',
      'horse.no-straights': 'Straights do not count.',
      'horse.nothing': 'Five different faces lose to any pair or better.',
      'horse.higher-faces': 'The hands are of the same kind, so the higher face wins.',
      'horse.ace-rank': `The ace is ${aces === 'high' ? 'highest' : 'lowest'}.`,
      'horse.kickers': `The leftover dice ${kickers ? 'decide' : 'do not count'}.`,
      'horse.wild-best': 'A wild ace is as good as the face it stands for.',
      'horse.ties': 'The hands are the same.',
    }),
    ties: TIES,
    changes: {
      low: 'aces were low',
      high: 'aces were high',
      wild: 'aces were wild',
      true: 'leftover dice counted',
      false: 'leftover dice did not count',
    },
    otherwise: (change, winner) =>
      `If ${change}, ${winner ? `${winner} would win` : 'it would be a tie'}.`,
  },
  judge: {
    cite: (title, id) => `See the rule “${title}” (${id}).`,
    finished: 'The game was played by the rules.',
    unfinished: (name) => `No rule has been broken so far, and ${name} is to play.`,
    horses: (scores) => `Horses: ${scores}.`,
    houseRule:
      /\b(wilds?|kickers?|straights?|reversed|locked|buys?|buyer|loses|ties|rolls|first to|best of|\d (horses|dice)|(aces|ones) (are )?high)\b/i,
    title: 'This is read as a title, and changes no rule.',
    onePlayer: (name) => `“${name}” is read as one name. Only commas divide the players.`,
    doubts: {
      'new-round': (name) =>
        `This is read as ${name} opening a new round. As one more roll in the last round, it would break the roll limit. “Round” lines would settle it.`,
      'same-turn': (name) =>
        `This is read as ${name} throwing away the best hand. It could also open a new round. “Round” lines would settle it.`,
    },
    ifStands: (name, outcome) => `If ${name} stands now: ${outcome}`,
    bestSoFar: (names) =>
      `${and(names)} ${names.length > 1 ? 'share' : 'has'} the best hand so far.`,
    otherReading: (ending, loser) =>
      `Under the other reading, “${ending}”, ${loser ? `${loser} loses here` : 'the game is not over yet'}.`,
  },
};
