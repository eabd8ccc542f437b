import { and } from '../../kits/norwegian.js';
import { bySeatText, counted, spaced } from '../../kits/phrases.js';
import type { GameWords } from '../../kits/words.js';
import { EXACT } from './odds.js';
import type { LcrEvent, LcrMove, LcrState } from './types.js';

const chips = (count: number): string => counted(count, 'sjetong', 'sjetonger');

/** LCR in Norwegian. */
export const nb: GameWords<LcrState, LcrMove, LcrEvent> = {
  title: 'LCR',
  otherNames: ['Venstre midten høyre', 'Venstre, midten, høyre'],
  summary:
    'Et spill med ren flaks, der terningene sender sjetongene dine til venstre, høyre eller midten, til bare én spiller har noen igjen. Forkortelsen er et varemerke, og dette prosjektet har ingen tilknytning til eieren.',
  rules: {
    'lcr.throw': {
      title: 'Når det er din tur',
      text: 'Dere er to til tjue spillere med tre sjetonger hver. Den som nevnes først, begynner, hvis dere ikke avtaler noe annet. Kast én terning for hver sjetong du har, men aldri flere enn tre. Så går turen til venstre.',
    },
    'lcr.faces': {
      title: 'Hva terningene betyr',
      text: 'For hver firer, eller L, gir du en sjetong til spilleren til venstre for deg. For hver femmer, eller C, legger du en i midten, og der blir den. For hver sekser, eller R, gir du en til spilleren til høyre for deg. Andre tall, og prikker, betyr ingenting.',
      why: 'Spillet selges med bokstavterninger. Tre måter å spille det med vanlige terninger på er i bruk, og denne er den vanligste.',
    },
    'lcr.no-chips': {
      title: 'Tom for sjetonger',
      text: 'Så lenge du ikke har sjetonger, står du over. Du er fortsatt med, for du kan få nye fra begge sider.',
    },
    'lcr.win': {
      title: 'Hvem vinner',
      text: 'Du vinner straks ingen andre har sjetonger. Du trenger ikke å kaste igjen.',
    },
  },
  options: {
    startingChips: {
      label: 'Sjetonger hver',
      help: 'Hvor mange sjetonger hver spiller begynner med. Flere gir et lengre spill.',
      keys: ['Sjetonger', 'Brikker'],
      also: ['sjetonger hver', 'sjetonger per spiller', 'brikker hver', 'mynter', 'mynter hver'],
    },
    first: {
      label: 'Hvem begynner',
      help: 'Det lønner seg å kaste sent.',
      keys: ['Først'],
      also: ['begynner', 'begynte', 'starter', 'startet', 'kaster først'],
    },
  },
  counts: { chips: 'Sjetonger', centre: 'I midten' },
  examples: ['L C .'],
  ruleWords: ['joker', 'stjele', 'siste sjetong', 'siste kast'],

  event(event, name) {
    switch (event.type) {
      case 'rolled':
        return `${name(event.seat)} slår ${spaced(event.faces)}.`;
      case 'chips-moved':
        return event.to === 'centre'
          ? `${name(event.seat)} legger ${chips(event.count)} i midten.`
          : `${name(event.seat)} sender ${chips(event.count)} til ${name(event.to)}.`;
      case 'skipped':
        return `${name(event.seat)} har ingen sjetonger og står over.`;
      case 'game-over':
        return `${and(event.winners.map(name))} er den siste med sjetonger og vinner.`;
    }
  },

  refusal({ code, rule }) {
    if (code === 'bad-options' && rule === 'lcr.win') return 'Minst to spillere må ha sjetonger.';
    return code === 'unsupported'
      ? `Sjansene kan regnes ut nøyaktig for opptil ${EXACT.players} spillere med ${EXACT.chips} sjetonger til sammen.`
      : undefined;
  },

  standing: (state, name) =>
    `Sjetonger: ${bySeatText(state.chips, name)}. I midten ligger det ${state.centre}.`,
};
