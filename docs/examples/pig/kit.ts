import { defineKit } from 'pubdice';
import en from './en.json';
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
  events: {
    rolled: { seat: 'seat', faces: 'numbers' },
    lost: { seat: 'seat' },
    banked: { seat: 'seat', points: 'number' },
    'game-over': { winners: 'seats', losers: 'seats' },
  },
  notation: { throwSize: 1 },
  view: ({ scores, turnPoints }) => ({ counts: { scores }, totals: { turnPoints } }),
  bot: (level) => (state) => {
    const needed = state.rules.target - state.scores[state.turn ?? 0];
    return { type: state.turnPoints < Math.min(BANKS_AT[level], needed) ? 'roll' : 'bank' };
  },
  words: { en },
});
