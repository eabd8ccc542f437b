import type { InputFault } from '../../core/refusal.js';
import { and, dice } from '../../kits/english.js';
import { listed } from '../../kits/phrases.js';
import type { WholeLanguage } from '../language.js';
import type { LineFault } from '../sentences.js';
import { vocabulary } from './en-vocabulary.js';

const or = (words: readonly string[]): string =>
  listed(
    words.map((word) => `“${word}”`),
    'or',
  );

function badValue(fault: InputFault, label: string): string {
  const { field, found } = fault;
  switch (fault.reason) {
    case 'type':
      if (fault.cause) return `The game's own code failed with ${fault.cause}`;
      if (field === 'players')
        return `“${label}” must be a number or a list of names, not ${found}.`;
      return `“${label}” cannot be ${found}.`;
    case 'name':
      return `${found} will not do as a name. Use 1 to 60 visible characters.`;
    case 'same-name':
      return `Two players are called ${found}.`;
    case 'unknown':
      return fault.nearest
        ? `There is no option “${field}”. Did you mean “${fault.nearest}”?`
        : `There is no option “${field}”. Choose from ${or(fault.known ?? [])}.`;
    case 'unknown-key':
    case 'unknown-placeholder':
      return found;
    case 'stray-list':
      return `That move has no “${field}”.`;
    case 'choice':
      return `“${label}” must be ${listed(fault.choices.map(String), 'or')}, not ${found}.`;
  }
  const { reason, min, max, step, length } = fault;
  const span = min < max ? `${min} to ${max}` : min;
  if (field === 'players')
    return `The game takes ${span} players${step ? `, in groups of ${step}` : ''}.`;
  if (field === 'faces')
    return `That throw must show ${dice(min)}${length === undefined ? '' : `, not ${length}`}.`;
  if (field === 'face') return `A die shows 1 to 6, not ${found}.`;
  if (reason === 'total') return `“${label}” must come to ${span} in all, not ${found}.`;
  if (reason === 'length') return `“${label}” must list ${span} values.`;
  return `“${label}” must be ${step ? `a multiple of ${step}` : 'a whole number'} from ${span}, not ${found}.`;
}

function badLine({ reason, text, hint, offers, isTyped }: LineFault): string {
  switch (reason) {
    case 'not-text':
      return `A game must be written as text, not ${text}.`;
    case 'no-game':
      return `Name the game on the first line: ${or(offers)}.`;
    case 'no-players':
      return 'List all the players above the play, in the order they sit, as in “Players: Kari, Ola, Per”.';
    case 'unknown-key':
      return `“${text}” is not a setting. ${hint ? `Did you mean “${hint}: …”?` : `The settings are ${and(offers)}.`}`;
    case 'other-game':
      return `“${text}” is a setting for another game.`;
    case 'repeated-key':
      return `“${text}” is set twice. Keep one of them.`;
    case 'late-key':
      return `“${text}” must be set before play begins. Move the line above the first throw.`;
    case 'bad-value':
      return `“${hint}” must be ${or(offers) || 'in whole numbers'}, not “${text}”.`;
    case 'bad-name':
      return `Write the name ${text} between straight double quotes.`;
    case 'unknown-player':
      return `“${text}” is not one of the players.${hint && ` Did you mean ${hint}?`}`;
    case 'bad-line':
      return `“${text}” is not understood. Write who threw what, as in “Kari: 3 3 5 1 2”, or put # before a comment.`;
    case 'bad-move': {
      const cause = text ? `“${text}” is not a move.` : 'The move is missing.';
      if (isTyped) return `${cause} Try ${or(offers)}.`;
      return `${cause} Write the faces thrown${offers.length > 0 ? `, or a move such as ${or(offers)}` : ''}.`;
    }
    case 'not-on-table':
      return `You cannot keep ${text}: the dice show ${hint}.`;
    case 'round-missing':
      return `“Round ${hint}” is missing before this line. Mark every round, or none.`;
    case 'round-early':
      return `No new round starts here: ${hint} is to play.`;
    case 'round-number':
      return `This is round ${hint}, not ${text}.`;
  }
}

/** English. */
export const en: WholeLanguage = {
  tag: 'en',
  aliases: [],
  games: {},
  vocabulary,
  rules: {
    'table.cocked': {
      title: 'A cocked die',
      text: 'If a die falls off the table or does not lie flat, throw just that die again. It is still the same throw.',
      why: 'No written rules say. The other dice fell fairly, so nobody should gain or lose by the mishap.',
    },
    'table.wrong-count': {
      title: 'The wrong number of dice',
      text: 'A throw with too many or too few dice does not count. Throw again with the right number.',
      why: 'No written rules say. Adding or taking away a die afterwards would let the thrower choose.',
    },
    'table.void': {
      title: 'A throw that does not count',
      text: 'A throw out of turn, or one more than is allowed, does not count. The dice and the turn stay as they were before it.',
      why: 'No written rules say. Taking the throw back harms nobody, and needs no penalty.',
    },
    'table.leaving': {
      title: 'Leaving the table',
      text: 'A player who leaves is out of the game, and so are their dice or chips. The others keep their scores, and play the turn or round under way again.',
      why: 'No written rules say. If someone played on for the absent player, an empty chair could win.',
    },
  },
  sentences: {
    player: (number) => `Player ${number}`,
    atLine: (line, text) => `Line ${line}: ${text}`,
    atAction: (action, text) => `Action ${action}: ${text}`,
    cite: (title, id) => `See the rule “${title}” (${id}).`,

    rolled: (name, faces) => `${name} throws ${faces}.`,
    result(winners, losers) {
      if (winners.length > 1 && losers.length === 1) return `${losers[0]} loses the game.`;
      return `${and(winners) || 'Nobody'} ${winners.length > 1 ? 'win' : 'wins'} the game.`;
    },
    toPlay: (name) => `${name} is to play.`,
    best: (move) => `Best: ${move}.`,

    badValue,
    badLine,
    mend: (line) => `Write “${line}”.`,
    gameOver: 'The game is already over.',
    outOfTurn: (name, onTurn) => `${name} must wait: ${onTurn} is to play.`,
    illegal: (_, message) => message,
    damaged: (what, field) =>
      `${what === 'state' ? 'The saved game is damaged' : 'The record cannot be played'}: “${field}” is wrong.`,
    notJson: 'This looks like a JSON record, but is not valid JSON.',
    exhausted: (wanted, left) =>
      `The throw needs ${dice(wanted)}, and the script has ${left} left.`,
    tooLarge(what, limit) {
      const unit = {
        actions: 'moves',
        dice: 'dice',
        notation: 'characters',
        contenders: 'players',
      };
      return `That is too much: the limit is ${limit} ${unit[what]}.`;
    },
    unsupported: (feature, label) =>
      feature === 'crypto'
        ? 'This device has no secure random numbers.'
        : `That cannot be worked out with “${label}”.`,

    finished: 'The game was played by the rules.',
    unfinished: (name) => `No rule has been broken so far, and ${name} is to play.`,
    throwAgain: 'The throw does not count, and is thrown again.',
    doesNotCount: 'The move does not count.',
    handUnknown:
      'The hand stands as it was after the last roll allowed. Write that hand to see how the game goes on.',

    skipped: (text) => `“${text}” is passed over, and changes no rule.`,
    playersAssumed: (names) =>
      `No players are listed, so they are taken to be ${and(names)}, sitting in that order.`,
    oneName: (name) => `“${name}” is read as one name. Put a comma between two players.`,

    roundDoubt: (name, taken) =>
      taken === 'new-round'
        ? `This is read as ${name} opening a new round, but it could be one roll too many.`
        : `This is read as ${name} throwing away the best hand, but it could open a new round.`,
    ruleDoubt: (text) => `“${text}” is not understood, and may be a house rule.`,
    titleDoubt: (text) => `“${text}” is written as a title or comment, but may be meant to count.`,
    commentDoubt: (text) =>
      `“#${text}” is read as a comment, but may be a part of the list of players.`,
    callDoubt: (call) =>
      `The dice do not make “${call}”, so either the call or the dice are wrong.`,
    nameDoubt: (name, like) =>
      `“${name}” is read as another player, but may be a slip for ${like}.`,
    opensRound: (round) => `it opens round ${round}`,
    sameTurn: 'it is one more roll in the same turn',
    changesNothing: 'it changes nothing',
    means: (line) => `it means “${line}”`,
    playersAre: (names) => `the players are ${and(names)}`,
    settleBy: (edit, text) =>
      ({
        replace: `write “${text}” instead`,
        insert: `write “${text}” above it`,
        header: `write “${text}” just above the first throw`,
        remove: `delete “${text}”`,
      })[edit],
    reading: (reading, answer, settleBy) =>
      `If ${reading}, ${settleBy}, and the verdict is: ${answer}`,
  },
};
