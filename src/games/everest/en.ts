import { and } from '../../kits/english.js';
import { sentences, spaced } from '../../kits/phrases.js';
import type { GameWords } from '../../kits/words.js';
import { openNumbers, TOP } from './sheet.js';
import type { EverestEvent, EverestMove, EverestState } from './types.js';

/** Everest in English. */
export const en: GameWords<EverestState, EverestMove, EverestEvent> = {
  title: 'Everest',
  otherNames: ['Matterhorn'],
  summary:
    'A race up a mountain and down again, with three dice, pencil and paper. Cross off the numbers 1 to 12 twice before anyone else does.',
  rules: {
    'everest.sheet': {
      title: 'The sheet',
      text: 'Each player writes down the numbers 1 to 12 twice: once for the way up, and once for the way down. You may cross them off in any order.',
    },
    'everest.throw': {
      title: 'One throw a turn',
      text: 'Agree who starts. On your turn, throw three dice once and cross off what you choose. Then the player on your left throws.',
    },
    'everest.cross': {
      title: 'Making a number',
      text: 'You make a number with one die, or by adding two or all three. A throw of 2 4 6 can make 2, 4, 6, 8, 10 or 12.',
    },
    'everest.several': {
      title: 'How many numbers',
      text: 'One throw may cross off several numbers, or the same number twice, but each die counts only once. With 2 4 6 you can take 2 and 10, or 6 twice, but not 8 and 10.',
      why: 'Of five published descriptions, two allow several numbers and three only one. Several gives more to choose from, and a shorter game.',
    },
    'everest.must': {
      title: 'Cross if you can',
      text: 'If your throw can make a number that is still open, you must cross off at least one. If it cannot, the turn passes.',
      why: 'No description says whether you may pass, and passing never helps you.',
    },
    'everest.win': {
      title: 'Winning',
      text: 'The first to cross off all 24 numbers wins at once. The others get no last turn.',
    },
  },
  options: {
    first: {
      label: 'Who starts',
      help: 'The player who throws first.',
      keys: ['First', 'Starts', 'Starter'],
    },
    crossing: {
      label: 'Numbers per throw',
      help: 'Whether a throw may cross off several numbers, or only one. With one, the game takes longer.',
      keys: ['Crossing', 'Numbers per throw'],
      choices: {
        several: ['several numbers', 'several', 'several per throw'],
        one: ['one number', 'one', '1', 'only one', 'one per throw', 'one number per throw'],
      },
    },
    startingSheets: {
      label: 'Starting sheets',
      help: 'Picks up a game under way: for each player, how often each of the numbers 1 to 12 is still open.',
      keys: ['Starting sheets', 'Sheets'],
    },
  },
  counts: { open: 'Numbers left' },
  verbs: {
    cross: [
      'cross',
      'crosses',
      'crossed',
      'cross off',
      'crosses off',
      'crossed off',
      'cross out',
      'crosses out',
      'crossed out',
      'mark',
      'marks',
      'marked',
    ],
  },
  examples: ['cross 10 2'],
  ruleWords: ['order', 'ascending', 'descending', 'subtract', 'multiply'],
  event(event, name) {
    switch (event.type) {
      case 'rolled':
        return `${name(event.seat)} throws ${spaced(event.faces)}.`;
      case 'crossed': {
        const rest = event.open > 0 ? `, and has ${event.open} left` : '';
        return `${name(event.seat)} crosses off ${and(event.numbers.map(String))}${rest}.`;
      }
      case 'passed':
        return `${name(event.seat)} can cross nothing off, so the turn passes.`;
      case 'game-over':
        return `${and(event.winners.map(name))} has crossed off every number, and wins.`;
    }
  },
  refusal(refusal, name) {
    if (refusal.code !== 'illegal-move') return undefined;
    const { seat, facts = {} } = refusal.details;
    const who = name(seat);
    switch (refusal.rule) {
      case 'everest.throw':
        return refusal.details.reason === 'has-rolled'
          ? `${who} has had this turn's throw, and must cross a number off.`
          : `${who} must throw before crossing a number off.`;
      case 'everest.must':
        return `${who} can cross a number off with this throw, and must say which.`;
      case 'everest.cross':
        return `${who} cannot make ${facts.number} with these dice.`;
      case 'everest.several':
        return refusal.details.reason === 'only-one'
          ? `${who} may cross off only one number with each throw.`
          : `${who} cannot make all those numbers without using a die twice.`;
      case 'everest.sheet':
        if (facts.number > TOP)
          return `${who} cannot cross off ${facts.number}: the sheet ends at ${TOP}.`;
        return facts.open === 0
          ? `${who} has no ${facts.number} left to cross off.`
          : `${who} can cross off ${facts.number} only ${facts.open === 1 ? 'once more' : 'twice'}.`;
      default:
        return undefined;
    }
  },
  ruleText: (id, { crossing }) =>
    id === 'everest.several' && crossing === 'one'
      ? 'At this table a throw crosses off only one number, however many dice are left over.'
      : undefined,
  worth: ({ value }) =>
    value === 0
      ? 'That finishes the sheet.'
      : `From there the sheet takes ${value.toFixed(1)} throws on average.`,
  turn: ({ turn, faces, sheets }, name) =>
    turn === null
      ? undefined
      : sentences(
          faces.length > 0 && `The dice show ${spaced(faces)}.`,
          `${name(turn)} still needs ${spaced(openNumbers(sheets[turn]))}.`,
        ),
};
