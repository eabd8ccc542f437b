import { horse, playGame, seededDice, type HorseState } from 'pubdice';

const dice = seededDice('friday');

export const state: HorseState = playGame(horse, { players: 2, aces: 'wild' }, { dice }).state;

// @ts-expect-error This would pass if the types had been lost on the way.
horse.start({ players: 2, aces: 'middling' });
