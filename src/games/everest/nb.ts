import { and } from '../../kits/norwegian.js';
import { sentences, spaced } from '../../kits/phrases.js';
import type { GameWords } from '../../kits/words.js';
import { openNumbers, TOP } from './sheet.js';
import type { EverestEvent, EverestMove, EverestState } from './types.js';

/** Everest in Norwegian Bokmål. */
export const nb: GameWords<EverestState, EverestMove, EverestEvent> = {
  title: 'Everest',
  otherNames: ['Matterhorn'],
  summary:
    'Et kappløp opp på fjellet og ned igjen, med tre terninger, blyant og papir. Stryk tallene fra 1 til 12 to ganger før noen andre klarer det.',
  rules: {
    'everest.sheet': {
      title: 'Arket',
      text: 'Hver spiller skriver opp tallene fra 1 til 12 to ganger: én gang for turen opp og én gang for turen ned. Du kan stryke dem i den rekkefølgen du vil.',
    },
    'everest.throw': {
      title: 'Ett kast hver tur',
      text: 'Bli enige om hvem som begynner. Når det er din tur, kaster du tre terninger én gang og stryker det du velger. Så kaster spilleren til venstre for deg.',
    },
    'everest.cross': {
      title: 'Å lage et tall',
      text: 'Du lager et tall av én terning, eller ved å legge sammen to eller alle tre. Kastet 2 4 6 kan gi 2, 4, 6, 8, 10 eller 12.',
    },
    'everest.several': {
      title: 'Hvor mange tall',
      text: 'Ett kast kan stryke flere tall, eller samme tall to ganger, men hver terning teller bare én gang. Med 2 4 6 kan du ta 2 og 10, eller 6 to ganger, men ikke 8 og 10.',
      why: 'Av fem publiserte beskrivelser er det to som tillater flere tall i ett kast, og tre som tillater bare ett. Flere tall gir mer å velge mellom, og et kortere spill.',
    },
    'everest.must': {
      title: 'Stryk hvis du kan',
      text: 'Kan kastet gi et tall du har igjen, må du stryke minst ett. Ellers går turen videre.',
      why: 'Ingen beskrivelse sier om du kan stå over, og det lønner seg aldri.',
    },
    'everest.win': {
      title: 'Hvem som vinner',
      text: 'Den første som har strøket alle de 24 tallene, vinner med en gang. De andre får ingen siste tur.',
    },
  },
  options: {
    first: {
      label: 'Hvem begynner',
      help: 'Spilleren som kaster først.',
      keys: ['Først', 'Begynner', 'Starter'],
    },
    crossing: {
      label: 'Tall per kast',
      help: 'Om et kast kan stryke flere tall eller bare ett. Med ett tar spillet lengre tid.',
      keys: ['Stryking', 'Tall per kast'],
      choices: {
        several: ['flere tall', 'flere', 'flere per kast'],
        one: ['ett tall', 'ett', 'bare ett', 'ett per kast', 'ett tall per kast'],
      },
    },
    startingSheets: {
      label: 'Ark ved start',
      help: 'Tar opp igjen et påbegynt spill: hvor mange ganger hver spiller har igjen hvert av tallene fra 1 til 12.',
      keys: ['Ark ved start', 'Startark'],
    },
  },
  counts: { open: 'Tall igjen' },
  verbs: {
    cross: [
      'stryk',
      'stryker',
      'strøk',
      'kryss',
      'krysser',
      'krysset',
      'kryss av',
      'krysser av',
      'krysset av',
      'kryss ut',
      'krysser ut',
      'krysset ut',
    ],
  },
  examples: ['stryk 10 2'],
  ruleWords: ['rekkefølge', 'stigende', 'synkende', 'minus', 'multiplisere'],
  event(event, name) {
    switch (event.type) {
      case 'rolled':
        return `${name(event.seat)} kaster ${spaced(event.faces)}.`;
      case 'crossed': {
        const rest = event.open > 0 ? `, og har ${event.open} igjen` : '';
        return `${name(event.seat)} stryker ${and(event.numbers.map(String))}${rest}.`;
      }
      case 'passed':
        return `${name(event.seat)} kan ikke stryke noe, så turen går videre.`;
      case 'game-over':
        return `${and(event.winners.map(name))} har strøket alle tallene og vinner.`;
    }
  },
  refusal(refusal, name) {
    if (refusal.code !== 'illegal-move') return undefined;
    const { seat, facts = {} } = refusal.details;
    const who = name(seat);
    switch (refusal.rule) {
      case 'everest.throw':
        return refusal.details.reason === 'has-rolled'
          ? `${who} har brukt kastet sitt og må stryke et tall.`
          : `${who} må kaste før et tall kan strykes.`;
      case 'everest.must':
        return `${who} kan stryke et tall med dette kastet og må si hvilket.`;
      case 'everest.cross':
        return `${who} kan ikke lage ${facts.number} av disse terningene.`;
      case 'everest.several':
        return refusal.details.reason === 'only-one'
          ? `${who} kan bare stryke ett tall for hvert kast.`
          : `${who} kan ikke lage alle de tallene uten å bruke en terning to ganger.`;
      case 'everest.sheet':
        if (facts.number > TOP)
          return `${who} kan ikke stryke ${facts.number}: arket slutter på ${TOP}.`;
        return facts.open === 0
          ? `${who} har ikke ${facts.number} igjen å stryke.`
          : `${who} kan bare stryke ${facts.number} ${facts.open === 1 ? 'én gang til' : 'to ganger'}.`;
      default:
        return undefined;
    }
  },
  ruleText: (id, { crossing }) =>
    id === 'everest.several' && crossing === 'one'
      ? 'Ved dette bordet stryker et kast bare ett tall, uansett hvor mange terninger som blir til overs.'
      : undefined,
  worth: ({ value }) =>
    value === 0
      ? 'Da er arket ferdig.'
      : `Da trenger du i snitt ${value.toFixed(1).replace('.', ',')} kast til.`,
  turn: ({ turn, faces, sheets }, name) =>
    turn === null
      ? undefined
      : sentences(
          faces.length > 0 && `Terningene viser ${spaced(faces)}.`,
          `${name(turn)} mangler ${spaced(openNumbers(sheets[turn]))}.`,
        ),
};
