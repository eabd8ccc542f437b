import { and, some } from '../../kits/norwegian.js';
import { bySeatText, spaced } from '../../kits/phrases.js';
import type { GameWords } from '../../kits/words.js';
import { EXACT } from './odds.js';
import { OUT, PASS } from './reducer.js';
import type { MafiaEvent, MafiaMove, MafiaState } from './types.js';

/** Mafia Dice in Norwegian. */
export const nb: GameWords<MafiaState, MafiaMove, MafiaEvent> = {
  title: 'Mafiaterninger',
  otherNames: ['Mafia', 'Mafia Dice'],
  summary:
    'Et raskt kappløp med ren flaks om å bli kvitt terningene. Enerne går ut av spillet, og sekserne blir naboens problem.',
  rules: {
    'mafia.throw': {
      title: 'Når det er din tur',
      text: 'Dere er to til åtte spillere med fem terninger hver. Den som nevnes først, begynner, hvis dere ikke avtaler noe annet. Kast alle terningene dine én gang. Så går turen til spilleren til venstre for deg.',
    },
    'mafia.ones': { title: 'Enere', text: 'Legg enerne til side. De er ute av spillet.' },
    'mafia.sixes': {
      title: 'Seksere',
      text: 'Gi sekserne til spilleren til venstre for deg, som kaster dem sammen med sine egne terninger. Resten beholder du. Noen lar den som begynner, velge retning, men her går de alltid til venstre.',
    },
    'mafia.win': {
      title: 'Hvem vinner',
      text: 'Du vinner straks du er tom for terninger. Det spiller ingen rolle om den siste var en ener eller en sekser.',
    },
  },
  options: {
    startingDice: {
      label: 'Terninger hver',
      help: 'Hvor mange terninger hver spiller begynner med. Færre gir et kortere spill, eller et forsprang til én spiller.',
      keys: ['Terninger'],
      also: ['terninger hver', 'terninger per spiller'],
    },
    first: {
      label: 'Hvem begynner',
      help: 'Det er en liten fordel å kaste først.',
      keys: ['Først'],
      also: ['begynner', 'begynte', 'starter', 'startet', 'kaster først'],
    },
  },
  counts: { dice: 'Terninger', out: 'Ute av spillet' },
  ruleWords: ['retning', 'med klokka', 'mot klokka'],

  event(event, name) {
    switch (event.type) {
      case 'rolled':
        return `${name(event.seat)} slår ${spaced(event.faces)}.`;
      case 'dice-moved':
        return event.to === 'out'
          ? `${name(event.seat)} tar ${some(event.count, OUT)} ut av spillet.`
          : `${name(event.seat)} sender ${some(event.count, PASS)} til ${name(event.to)}.`;
      case 'game-over':
        return `${and(event.winners.map(name))} er tom for terninger og vinner.`;
    }
  },

  refusal: ({ code }) =>
    code === 'unsupported'
      ? `Sjansene kan regnes ut nøyaktig for opptil ${EXACT.players} spillere med ${EXACT.dice} terninger i spill.`
      : undefined,

  standing: (state, name) => `Terninger: ${bySeatText(state.dice, name)}.`,
};
