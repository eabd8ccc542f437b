import { defineKit } from 'pubdice';
import { pig } from './pig.js';
import { SETUP } from './state.js';

/** The points at which each bot banks. Below 20, one more roll gains more than it risks. */
const BANKS_AT = { easy: 6, normal: 14, hard: 20 };

export const pigKit = defineKit({
  game: pig,
  ...SETUP,
  rules: {
    'pig.roll': { basis: 'written' },
    'pig.one': { basis: 'written' },
    'pig.bank': { basis: 'written' },
    'pig.win': { basis: 'written', options: ['target'] },
  },
  notation: { throwSize: 1 },
  view: ({ scores, turnPoints }) => ({ counts: { scores }, totals: { turnPoints } }),
  bot: (level) => (state) => {
    const needed = state.rules.target - state.scores[state.turn ?? 0];
    return { type: state.turnPoints < Math.min(BANKS_AT[level], needed) ? 'roll' : 'bank' };
  },
  words: {
    en: {
      title: 'Pig',
      summary: 'Roll one die as often as you dare, but a 1 costs you the turn.',
      options: { target: { label: 'Target', also: ['first to'] } },
      counts: { scores: 'Score', turnPoints: 'This turn' },
      verbs: { bank: ['bank', 'banks', 'banked'] },
      rules: {
        'pig.roll': { title: 'Rolling', text: 'On your turn, roll one die and add up the pips.' },
        'pig.one': { title: 'A one', text: 'A 1 ends your turn, and its points are lost.' },
        'pig.bank': { title: 'Banking', text: 'After a roll, you may stop and score the points.' },
        'pig.win': { title: 'Winning', text: 'The first to bank up to the target wins.' },
      },
      event(event, name) {
        if (event.type === 'lost') return `${name(event.seat)} loses the turn.`;
        return event.type === 'banked' ? `${name(event.seat)} banks ${event.points}.` : undefined;
      },
    },
  },
});
