import type { RuleWords } from '../../kits/words.js';
import type { AcesRuleId } from './rule-id.js';

/** The rules of Aces in Norwegian. */
export const rules: Readonly<Record<AcesRuleId, RuleWords>> = {
  'aces.setup': {
    title: 'Spillere og terninger',
    text: 'Dere er tre til åtte spillere med fem terninger hver. Med små barn holder det med tre hver. Er dere bare to, kan dere ta to plasser hver, eller spille Mafia Dice.',
  },
  'aces.first': {
    title: 'Hvem begynner',
    text: 'Avtal hvem som begynner. Ellers er det den som er nevnt først.',
    why: 'De skrevne reglene sier ingenting om det, og andre beskrivelser spriker: Noen kaster om beste pokerhånd, andre om høyeste sum.',
  },
  'aces.throw': { title: 'Når det er din tur', text: 'Kast alle terningene dine én gang.' },
  'aces.ones': {
    title: 'Enere',
    text: 'Enerne, altså essene, legger du i midten. De er ute av spillet.',
  },
  'aces.twos': { title: 'Toere', text: 'Toerne sender du til spilleren til venstre for deg.' },
  'aces.fives': { title: 'Femmere', text: 'Femmerne sender du til spilleren til høyre for deg.' },
  'aces.keep': { title: 'Resten av terningene', text: 'Treere, firere og seksere beholder du.' },
  'aces.direction': {
    title: 'Rekkefølge',
    text: 'Turen går til venstre, og nestemann kaster også terningene du nettopp sendte dit.',
    why: 'De skrevne reglene sier ingenting om det. I andre beskrivelser går turen til venstre.',
  },
  'aces.no-dice': {
    title: 'Tom for terninger',
    text: 'Du er fortsatt med selv om du går tom, for du kan få nye terninger fra begge sider.',
  },
  'aces.skip': {
    title: 'Å stå over',
    text: 'Den som ikke har terninger, står over. Samme spiller kan derfor kaste to ganger på rad.',
    why: 'Det er ingenting å kaste med, og andre beskrivelser gjør det samme.',
  },
  'aces.last-ace': {
    title: 'Hvem vinner',
    text: 'Den som slår en ener med den aller siste terningen, vinner.',
  },
  'aces.reversed': {
    title: 'Omvendt spill',
    text: 'I den vanligste varianten taper du på den siste terningen i stedet.',
  },
  'aces.last-ace-loses': {
    title: 'Omvendt: siste ess taper',
    text: 'Den som slår den siste eneren, taper, og alle de andre vinner.',
    why: 'Ifølge de skrevne reglene taper den som sitter igjen med den aller siste terningen. Det kan forstås på to måter, og andre beskrivelser bruker denne.',
  },
  'aces.last-die-loses': {
    title: 'Omvendt: siste terning taper',
    text: 'Du taper straks du sitter med den eneste terningen som er igjen, og alle de andre vinner.',
    why: 'Ordlyden kan også forstås slik. Bli enige på forhånd, for de to tolkningene gir ulik taper omtrent annenhver gang.',
  },
  'aces.last-together': {
    title: 'De siste terningene på én gang',
    text: 'Har du alle terningene som er igjen og slår bare enere, har du kastet den siste terningen, uansett variant.',
    why: 'De skrevne reglene nevner bare én siste terning, og ingen andre har hatt den.',
  },
  'aces.keep-rolling': {
    title: 'Å kaste videre',
    text: 'Dere kan avtale at man kaster videre til man går tom eller får et kast uten enere, toere og femmere.',
    why: 'Slik er det i engelske beskrivelser. De skrevne reglene gir ett kast, så det er hovedregelen.',
  },
};
