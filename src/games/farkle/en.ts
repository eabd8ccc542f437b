import { and, dice, plural, some } from '../../kits/english.js';
import { sentences, percent, spaced } from '../../kits/phrases.js';
import type { GameWords } from '../../kits/words.js';
import { hasFarkle } from './calls.js';
import { neededToBank } from './moves.js';
import { withDefaults, type FarkleRules } from './options.js';
import { COMBINATIONS } from './scoring.js';
import type { ScoreWords } from './score-words.js';
import type { FarkleEvent, FarkleMove, FarklePart, FarkleRuleId, FarkleState } from './types.js';

const SIX_DICE = {
  straight: 'a straight',
  threePairs: 'three pairs',
  fourAndPair: 'four alike with a pair',
  twoTriples: 'two triples',
  nothing: 'six dice with no other score',
};

const MORE_ALIKE = {
  flat: 'Four alike score 1000, five alike 2000 and six alike 3000.',
  double: 'Each die past three alike doubles their score.',
  add: 'Each die past three alike adds the score of the three once more.',
  none: 'Four or more alike score only as triples and single dice.',
};

const ENDINGS = {
  'last-turn': 'each of the others gets one last turn',
  'equal-turns': 'the round is played out, so that all have had as many turns',
  'at-once': 'the game ends at once',
};

const PRESETS = {
  flat: ['flat', 'standard', 'default'],
  doubling: ['doubling'],
  adding: ['adding'],
  basic: ['basic'],
  zilch: ['zilch'],
};

function reasons(parts: readonly FarklePart[]): string {
  return and(
    parts.map(({ kind, faces, points }) => {
      const alike = kind === 'singles' || kind === 'alike';
      return `${points} for ${alike ? some(faces.length, faces[0]) : SIX_DICE[kind]}`;
    }),
  );
}

/** What a throw of Farkle is worth, in English. */
export const enScore: ScoreWords = {
  presets: PRESETS,
  worth: (faces, points, parts) => `${faces} is worth ${points} points: ${reasons(parts)}.`,
  farkle: (faces) => `${faces} is a farkle: nothing in it scores.`,
  idle: (faces) => `That leaves ${faces}, with no score.`,
  otherwise: (others) =>
    `By other scoring tables it is ${and(others.map(({ label, points }) => `${points} (${label})`))}.`,
};

function ruleText(id: FarkleRuleId, rules: FarkleRules): string | undefined {
  const { opening, minimum, threeFarkles } = rules;
  switch (id) {
    case 'farkle.scoring':
      return `A 1 scores 100 and a 5 scores 50. Three alike score 100 times their face, so 4 4 4 is 400; but three 1s score ${rules.threeOnes}.`;
    case 'farkle.table': {
      const scores = COMBINATIONS.filter((kind) => rules[kind] > 0).map(
        (kind) => `${rules[kind]} for ${SIX_DICE[kind]}`,
      );
      return sentences(
        MORE_ALIKE[rules.moreAlike],
        scores.length > 0 && `With all six dice you get ${and(scores)}.`,
        'Dice that can be read in two ways get the higher score.',
      );
    }
    case 'farkle.hot-dice':
      return rules.hotDice === 'forced'
        ? 'Once all six dice are set aside, you must throw all six again, and the points of the turn ride on it. To bank instead, leave a die that scores lying.'
        : undefined;
    case 'farkle.minimum':
      return sentences(
        opening > minimum && `Your first bank must be at least ${opening} points.`,
        minimum > 0 && `Every bank must be at least ${minimum} points.`,
        opening + minimum > 0
          ? 'With fewer, you must throw on.'
          : 'At this table you may bank any number of points, from your first turn.',
      );
    case 'farkle.three-farkles':
      return threeFarkles > 0
        ? `Once you have opened, each third farkle in a row costs you ${threeFarkles} points, even if that takes you below zero.`
        : undefined;
    case 'farkle.end':
      return `When a bank brings a score to ${rules.target} or more, ${ENDINGS[rules.ending]}. The highest score wins.`;
    default:
      return undefined;
  }
}

/** Farkle in English. */
export const en: GameWords<FarkleState, FarkleMove, FarkleEvent> = {
  title: 'Farkle',
  otherNames: [
    'Zilch',
    'Greed',
    'Zonk',
    'Hot Dice',
    'Squelch',
    '10,000',
    '10000',
    'Ten Thousand',
    'Farkel',
  ],
  summary:
    'Throw six dice and set aside those that score. Then bank the points, or throw on and risk them all. The race is usually to 10,000.',
  rules: {
    'farkle.throw': {
      title: 'Opening a turn',
      text: 'Agree who starts. You open your turn by throwing all six dice.',
    },
    'farkle.scoring': {
      title: 'What scores',
      text: 'A 1 scores 100 and a 5 scores 50. Three alike score 100 times their face, so 4 4 4 is 400; but three 1s score 300.',
    },
    'farkle.table': {
      title: 'Bigger combinations',
      text: 'Four alike score 1000, five alike 2000 and six alike 3000. With all six dice you get 1500 for a straight, 1500 for three pairs, 1500 for four alike with a pair and 2500 for two triples. Dice that can be read in two ways get the higher score.',
      why: 'About a dozen scoring tables are in use, and the name of the game does not tell which. The default is that of the boxed game.',
    },
    'farkle.keep': {
      title: 'Setting dice aside',
      text: 'After each throw, set aside at least one die. Every die that you set aside must score, but you need not take all that do.',
    },
    'farkle.one-throw': {
      title: 'One throw at a time',
      text: 'A combination must come in a single throw. You cannot add to dice that you set aside earlier. Some tables allow that, or let you throw the dice that the player before you left; neither is offered here.',
    },
    'farkle.bank': {
      title: 'Bank or throw on',
      text: 'Having set dice aside, you either throw the rest for more points, or bank: add the points of the turn to your score. When your turn is over, the player on your left is next.',
    },
    'farkle.farkle': {
      title: 'A farkle',
      text: 'A throw in which nothing scores is a farkle. It ends your turn, and the points of that turn are lost.',
    },
    'farkle.hot-dice': {
      title: 'Hot dice',
      text: 'Once all six dice are set aside, you may throw all six again and go on adding to the turn. You may also bank.',
    },
    'farkle.minimum': {
      title: 'Enough to bank',
      text: 'Your first bank must be at least 500 points. With fewer, you must throw on.',
      why: 'Tables ask anything from nothing to 1500 points to open. 500 is the most common.',
    },
    'farkle.three-farkles': {
      title: 'Three farkles in a row',
      text: 'A farkle costs only the points of its turn, however many you throw in a row, unless the table has agreed on a penalty for every third.',
      why: 'Some tables have no penalty, and others take 500 or 1000 points.',
    },
    'farkle.end': {
      title: 'Winning',
      text: 'When a bank brings a score to 10000 or more, each of the others gets one last turn. The highest score wins.',
    },
    'farkle.ties': {
      title: 'Ties',
      text: 'Of equal scores, the one that was reached first wins. To win in a last turn you must pass the leader.',
      why: 'No description says what a tie means. This way the game has one winner, and needs no extra turns.',
    },
  },
  options: {
    target: {
      label: 'Target',
      help: 'The score that brings the game to its end.',
      keys: ['Target', 'Goal', 'Points to win'],
      also: ['first to', 'play to', 'playing to', 'to win'],
    },
    opening: {
      label: 'Points to open',
      help: 'What a player’s first bank must be worth.',
      keys: ['Opening', 'Points to open'],
      also: ['to open', 'to get on the board', 'to get in'],
    },
    minimum: {
      label: 'Smallest bank',
      help: 'What every bank must be worth. With a penalty for three farkles, it can be 500 at most.',
      keys: ['Minimum', 'Smallest bank', 'Minimum bank'],
      also: ['to bank'],
    },
    threeFarkles: {
      label: 'Penalty for three farkles',
      help: 'What each third farkle in a row costs a player who has opened.',
      keys: ['Three farkles', 'Penalty', 'Penalty for three farkles'],
      also: ['three farkles cost', 'three farkles in a row'],
    },
    hotDice: {
      label: 'Hot dice',
      help: 'Whether a player who has set aside all six dice may bank, or must throw again.',
      keys: ['Hot dice', 'Hot dice rule'],
      choices: {
        optional: ['optional', 'may throw', 'may roll', 'optional hot dice'],
        forced: ['forced', 'must throw', 'must roll', 'forced hot dice', 'must roll hot dice'],
      },
    },
    ending: {
      label: 'Ending',
      help: 'Who still gets a turn once a player has reached the target: all the others, the rest of the round, or nobody.',
      choices: {
        'last-turn': ['last turn', 'one last turn', 'one more turn'],
        'equal-turns': ['equal turns', 'finish the round'],
        'at-once': ['at once', 'no last turn'],
      },
    },
    threeOnes: {
      label: 'Three ones',
      help: 'What three 1s score.',
      also: ['three ones', 'three 1s', 'three aces', 'triple ones'],
    },
    moreAlike: {
      label: 'Four or more alike',
      help: 'What four, five and six alike score: a fixed 1000, 2000 and 3000; 2, 4 and 8 times the triple; 2, 3 and 4 times the triple; or nothing extra.',
      keys: ['More alike', 'Four or more alike', 'Four of a kind'],
      choices: {
        flat: ['fixed', 'flat'],
        double: ['doubled', 'double', 'doubles'],
        add: ['added', 'add', 'adds'],
        none: ['nothing extra', 'none'],
      },
    },
    straight: {
      label: 'Straight',
      help: 'What 1 2 3 4 5 6 scores. With 0, only the 1 and the 5 count.',
      also: ['straight', 'straights', 'a straight'],
    },
    threePairs: {
      label: 'Three pairs',
      help: 'What pairs of three different faces score. With 0, they have no score of their own.',
      also: ['three pairs', 'three pair'],
    },
    fourAndPair: {
      label: 'Four and a pair',
      help: 'What four alike with a pair of another face score. With 0, they have no score of their own.',
      also: ['four alike with a pair', 'four of a kind and a pair'],
    },
    twoTriples: {
      label: 'Two triples',
      help: 'What triples of two different faces score. With 0, each scores by itself.',
      also: ['two triples', 'two triplets'],
    },
    nothing: {
      label: 'Six dice with no score',
      help: 'What a throw of six dice scores if none of them does; they are then hot dice. With 0, it is a farkle.',
      keys: ['Nothing', 'Six dice with no score', 'No scoring dice'],
    },
    first: {
      label: 'Who starts',
      help: 'The player who throws first.',
      keys: ['First', 'Starts', 'Starter'],
    },
    startingScores: {
      label: 'Starting scores',
      help: 'Picks up a game under way, or gives a head start. A player with any score but 0 has opened.',
      keys: ['Score', 'Scores', 'Starting scores'],
    },
  },
  presets: PRESETS,
  counts: { scores: 'Score', farkles: 'Farkles in a row', turnPoints: 'Points this turn' },
  verbs: {
    bank: ['bank', 'banks', 'banked', 'stop', 'stops', 'stopped', 'stand', 'stands', 'stood'],
  },
  examples: ['1 5 5 2 3 6', 'keep 1, roll 4 4 4 2 6', 'keep 4 4 4, bank'],
  remarks: ['hot dice', 'straight', 'three pairs', 'points'],
  calls: [{ words: ['farkle', 'farkled', 'farkles', 'bust', 'zilch'], holds: hasFarkle }],
  ruleWords: [
    'piggyback',
    'piggybacking',
    'exactly',
    'full house',
    'short straight',
    'small straight',
  ],
  event(event, name) {
    if (event.type === 'game-over') {
      const how =
        event.rule === 'farkle.ties' ? 'reached the highest score first' : 'has the highest score';
      return `${and(event.winners.map(name))} ${how}, and wins.`;
    }
    const who = name(event.seat);
    switch (event.type) {
      case 'rolled':
        return `${who} throws ${spaced(event.faces)}.`;
      case 'set-aside': {
        const total = event.turnPoints > event.points || event.parts.length > 1;
        return `${who} takes ${reasons(event.parts)}${total ? `, which makes ${event.turnPoints} this turn` : ''}.`;
      }
      case 'hot-dice':
        return `${who} has hot dice, and picks up all six.`;
      case 'farkled':
        return `Nothing scores, so ${who} has a farkle${event.points > 0 ? ` and loses the turn’s ${event.points} points` : ''}.`;
      case 'penalty':
        return `A third farkle in a row costs ${who} ${event.points} points, which leaves ${event.score}.`;
      case 'banked':
        return `${who} banks ${event.points} points, and has ${event.score}.`;
      case 'last-turns':
        return `${who} has reached the target. There is one last turn for ${and(event.seats.map(name))}.`;
    }
  },
  refusal(refusal, name) {
    if (refusal.code === 'unsupported')
      return 'With equal turns, a game can be carried on only as a round begins.';
    if (refusal.code !== 'illegal-move') return undefined;
    const { seat, facts } = refusal.details;
    const who = name(seat);
    if (refusal.rule === 'farkle.throw')
      return `${who} must open the turn by throwing all six dice.`;
    if (refusal.rule === 'farkle.hot-dice')
      return `${who} has hot dice, and must throw all six again.`;
    if (!facts) return `${who} must set aside at least one die that scores.`;
    if (refusal.rule === 'farkle.minimum')
      return `${who} needs ${facts.needed} points to bank, and is ${facts.missing} short.`;
    if (refusal.rule === 'farkle.one-throw')
      return `${who} cannot add ${some(facts.count, facts.face)} to the ${plural(facts.face)} of an earlier throw.`;
    return facts.count > facts.idle
      ? `${who} cannot set aside ${some(facts.count, facts.face)}: only three of them score at this table.`
      : `${who} cannot set aside ${some(facts.count, facts.face)}, which ${facts.count === 1 ? 'does' : 'do'} not score.`;
  },
  ruleText: (id, rules) => ruleText(id, withDefaults(rules)),
  worth: ({ measure, value }) =>
    measure === 'chance'
      ? `With best play, that wins the game ${percent(value)} of the time.`
      : `That makes the turn worth ${Math.round(value)} points on average.`,
  turn(state, name) {
    const { turn, faces, aside, turnPoints, scores, finisher } = state;
    if (turn === null) return undefined;
    const needed = neededToBank(state, turn);
    const behind = Math.max(...scores) - scores[turn];
    return sentences(
      faces.length > 0 && `The dice show ${spaced(faces)}.`,
      turnPoints > 0 &&
        `${name(turn)} has ${turnPoints} points from earlier throws${aside.length > 0 ? `, with ${dice(aside.length)} set aside` : ''}.`,
      needed > turnPoints && `A bank needs ${needed} points.`,
      finisher !== null && `This is a last turn, and it takes more than ${behind} points to lead.`,
    );
  },
  aftermath: ({ lastFarkle }, { code, details }, name) =>
    code === 'out-of-turn' && details.seat === lastFarkle?.seat
      ? `Nothing scores in ${spaced(lastFarkle.faces)}, so that throw ended the turn for ${name(lastFarkle.seat)}.`
      : undefined,
  notes: ({ settings }) =>
    settings.rules
      ? []
      : [
          {
            line: settings.game?.line ?? 1,
            text: 'Every name of this game means the default scoring table, but for what the text sets. For another, add a line such as “Rules: doubling”.',
          },
        ],
};
