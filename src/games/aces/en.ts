import { dice, some } from '../../kits/english.js';
import { bySeatText, spaced } from '../../kits/phrases.js';
import type { GameWords, Namer } from '../../kits/words.js';
import { rules } from './en-rules.js';
import type { AcesEvent, AcesMove, AcesState } from './types.js';
import { faceMovedBy, otherReading } from './words.js';

const ENDINGS = {
  'last-ace-wins': ['last ace wins'],
  'last-ace-loses': ['last ace loses', 'last one loses'],
  'last-die-loses': ['last die loses', 'last dice loses'],
};

function event(event: AcesEvent, name: Namer): string {
  switch (event.type) {
    case 'rolled':
      return `${name(event.seat)} throws ${spaced(event.faces)}.`;
    case 'dice-moved': {
      const { rule, seat, to, count } = event;
      const moved = some(count, faceMovedBy(rule));
      return to === 'centre'
        ? `${name(seat)} puts ${moved} in the centre.`
        : `${name(seat)} passes ${moved} ${rule === 'aces.twos' ? 'left' : 'right'} to ${name(to)}.`;
    }
    case 'skipped':
      return `${name(event.seat)} has no dice, and is skipped.`;
    case 'game-over': {
      const { rule, winners, losers } = event;
      if (rule === 'aces.last-die-loses')
        return `${name(losers[0])} is left with the last die, and loses.`;
      const threw = `throws the last ${rule === 'aces.last-together' ? 'aces at once' : 'ace'}`;
      return winners.length === 1
        ? `${name(winners[0])} ${threw}, and wins.`
        : `${name(losers[0])} ${threw}, and loses.`;
    }
  }
}

/** Aces in English. */
export const en: GameWords<AcesState, AcesMove, AcesEvent> = {
  title: 'Aces',
  otherNames: [
    'Aces to the middle',
    'Aces in the middle',
    'Aces to the centre',
    'Aces to the center',
  ],
  summary:
    'A game of pure luck, for anyone from six years up. Dice travel round the table and drop out one by one, and the very last die decides who wins. It takes 10 to 15 minutes, and needs no scorepad.',
  rules,
  options: {
    startingDice: {
      label: 'Starting dice',
      help: 'The dice that each player begins with. Counts may differ, for a handicap or to pick up a game, with at most 80 in all.',
      keys: ['Starting dice', 'Dice'],
      also: ['die', 'dice left', 'start with', 'starts with'],
    },
    first: {
      label: 'Who starts',
      help: 'A player with no dice is passed over.',
      keys: ['First'],
      also: ['starts', 'started', 'begins', 'began', 'went first'],
    },
    ending: {
      label: 'Ending',
      help: 'Whether the thrower of the last 1 wins or loses, or the holder of the only die left loses.',
      choices: ENDINGS,
    },
    keepRolling: {
      label: 'Keep rolling',
      help: 'Whether you throw again until a throw sends no die away.',
      also: ['keep throwing', 'roll again', 'throw again'],
    },
  },
  presets: {
    children: ['children', 'kids', 'small children', "children's"],
    reversed: ['reversed', 'reverse'],
  },
  counts: { dice: 'Dice', centre: 'In the centre' },
  event,
  refusal({ code, details, rule }) {
    if (code === 'bad-options' && details.reason === 'total' && rule === null)
      return `There must be ${details.min} to ${details.max} dice in all, not ${details.found}.`;
    if (code !== 'bad-faces' || details.reason !== 'length' || rule !== 'aces.throw')
      return undefined;
    return `The player has ${dice(details.min)} to throw${details.length === undefined ? '' : `, not ${details.length}`}.`;
  },
  ruleText(id, { keepRolling, ending = 'last-ace-wins' }) {
    if (id === 'aces.throw' && keepRolling)
      return 'Throw all the dice you hold. You have agreed to throw again for as long as dice leave you.';
    if (id === 'aces.last-ace' && ending !== 'last-ace-wins')
      return 'Usually you win by throwing a 1 with the last die, but you have agreed that the last die loses.';
    return undefined;
  },
  standing: (state, name) => (state.result ? '' : `Dice: ${bySeatText(state.dice, name)}.`),
  notes(account, name) {
    const other = otherReading(account);
    if (!other) return [];
    const outcome =
      other.loser === null ? 'the game is not over yet' : `${name(other.loser)} loses here`;
    return [
      {
        line: other.line,
        text: `Under the other reading, “${ENDINGS[other.ending][0]}”, ${outcome}.`,
      },
    ];
  },
};
