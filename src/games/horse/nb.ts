import type { Refusal } from '../../core/refusal.js';
import { and, dice, face } from '../../kits/norwegian.js';
import { counted, marked, percent, spaced, unmarked } from '../../kits/phrases.js';
import type { GameWords, Namer } from '../../kits/words.js';
import { aftermath, notes, standing, turn, type Commentary } from './commentary.js';
import { rules, ruleText } from './nb-rules.js';
import { hand, TIES } from './hands/nb.js';
import type { HorseEvent, HorseMove, HorseState } from './types.js';

function event(event: HorseEvent, name: Namer): string {
  switch (event.type) {
    case 'rolled-off':
      return `${name(event.seat)} slår en ${face(event.face)} i startkastet.`;
    case 'round-started':
      return `${name(event.leader)} åpner runde ${event.round}.`;
    case 'rolled': {
      const kept = spaced(marked(event.faces, event.kept));
      return `${name(event.seat)} ${kept && `beholder ${kept} og `}slår ${spaced(unmarked(event.faces, event.kept))}.`;
    }
    case 'hand-made':
      return `${name(event.seat)} har ${hand(event.hand)} etter ${event.rolls} kast.`;
    case 'limit-set':
      return `${name(event.seat)} setter grensen til ${event.rolls} kast.`;
    case 'tied':
      return `${and(event.seats.map(name))} står likt. ${TIES[event.then]}`;
    case 'horse-won':
      return `${name(event.seat)} tar hesten med ${hand(event.hand)} og har nå ${counted(event.horses, 'hest', 'hester')}.`;
    case 'safe':
      return `${name(event.seat)} er trygg og går ut.`;
    case 'game-over':
      return event.rule === 'horse.buyer'
        ? `${name(event.losers[0])} er sistemann og må spandere.`
        : `${name(event.winners[0])} vinner spillet.`;
  }
}

function refusal({ code, details, rule }: Refusal, name: Namer): string | undefined {
  if (code === 'bad-faces' && details.reason === 'length' && rule === 'horse.rolls') {
    const not = details.length === undefined ? '' : `, ikke ${details.length}`;
    return `Dette kastet skal ha ${dice(details.min)}${not}. Alle som ikke er beholdt, skal kastes.`;
  }
  if (code !== 'illegal-move') return undefined;
  const who = name(details.seat);
  if (details.reason === 'roll-limit') {
    const cause =
      rule === 'horse.rolls' ? 'Ingen får mer enn' : 'Den som åpnet runden, satte kastgrensen til';
    return `${who} kan ikke kaste igjen: ${cause} ${details.limit ?? 0} kast.`;
  }
  return {
    'roll-off': `${who} skal kaste én terning, for dette er startkastet.`,
    'not-rolled': `${who} må kaste alle fem terningene først.`,
    'keeps-all': `${who} må kaste minst én terning, eller stå.`,
    locked: `${who} kan ikke ta opp terninger som er lagt til side, for de er låst.`,
  }[details.reason];
}

const say: Commentary = {
  event,
  hand,
  horses: (scores) => `Hester: ${scores}.`,
  holds: (name, made, used, limit) => `${name} har ${made}, etter ${used} av ${limit} kast.`,
  toBeat: (made) => `Hånden å slå er ${made}.`,
  stands: (name, made) => `${name} blir stående med ${made}.`,
  bestSoFar: (names) => `${and(names)} ${names.length > 1 ? 'deler' : 'har'} beste hånd så langt.`,
  ifStands: (name, outcome) => `Hvis ${name} står nå: ${outcome}`,
  noScore: (round) =>
    `Teksten begynner i runde ${round} uten stilling, så hestene telles fra null. Legg til en linje som «Stilling: 1 1» over.`,
};

/** Horse in Norwegian. */
export const nb: GameWords<HorseState, HorseMove, HorseEvent> = {
  title: 'Hest',
  summary:
    'Et pubspill. Dere bytter på å kaste en pokerhånd med fem terninger, og den beste hånden i hver runde gir ett poeng, som kalles en hest. Her er det bra å få en hest, men i amerikanske barspill betyr «a horse on you» at du tapte.',
  rules,
  options: {
    horsesToWin: {
      label: 'Hester for å vinne',
      help: 'Hvor mange runder en spiller må vinne.',
      keys: ['Hester', 'Først til', 'Førstemann til'],
      also: ['til', 'første til', 'hest vinner'],
    },
    first: {
      label: 'Hvem begynner',
      help: 'Den som åpner første runde. Velger dere ingen, avgjør startkastet.',
      keys: ['Først'],
      also: ['begynner', 'begynte', 'starter', 'startet', 'åpner', 'åpnet'],
      choices: { null: ['startkast'] },
    },
    aces: {
      label: 'Ess',
      help: 'Om eneren er lavere enn toeren, høyere enn sekseren, eller joker.',
      also: ['esset', 'essene', 'ener', 'eneren', 'enere', 'enerne', '1ere', '1erne'],
      choices: {
        low: ['lav', 'lavt', 'lave', 'lavest'],
        high: ['høy', 'høyt', 'høye', 'høyest'],
        wild: ['joker', 'jokere', 'vill', 'ville', 'hva som helst'],
      },
    },
    kickers: {
      label: 'Sideterninger teller',
      help: 'Om terningene som er til overs, skiller mellom like hender.',
      keys: ['Sideterninger'],
      also: ['sideterning', 'sideterningene', 'kickere'],
    },
    lockKept: {
      label: 'Sparte terninger er låst',
      help: 'Om en terning som er lagt til side, må bli liggende resten av turen.',
      keys: ['Lås terninger'],
      also: ['låst', 'låste terninger', 'terningene er låst'],
    },
    ties: {
      label: 'Uavgjort',
      help: 'Om de som deler beste hånd, spiller omspill, om førstemann får hesten, eller om ingen får den.',
      also: ['likt'],
      choices: { playoff: ['omspill'], earliest: ['førstemann'], 'no-horse': ['ingen hest'] },
    },
    playUntil: {
      label: 'Spill til',
      help: 'Om førstemann med nok hester vinner, eller er trygg mens resten spiller om hvem som spanderer.',
      choices: {
        winner: ['vinner'],
        buyer: [
          'spanderer',
          'taperen spanderer',
          'taper spanderer',
          'sistemann spanderer',
          'taperen betaler',
        ],
      },
    },
    startingHorses: {
      label: 'Stilling',
      help: 'Hestene som alt er vunnet, for å fortsette et spill.',
      also: ['stillingen', 'stillinga', 'det står', 'hester', 'hest hver', 'hester hver'],
    },
    startingRound: {
      label: 'Startrunde',
      help: 'Runden spillet begynner med. I notasjon er det tallet på den første Runde-linja.',
    },
  },
  presets: { buyer: ['hvem spanderer', 'hvem som spanderer', 'hvem som betaler'] },
  counts: { horses: 'Hester', round: 'Runde', rollsUsed: 'Kast brukt', rollLimit: 'Kastgrense' },
  verbs: {
    stand: [
      'stå',
      'står',
      'sto',
      'stod',
      'stopp',
      'stopper',
      'stoppet',
      'stoppa',
      'gir seg',
      'ga seg',
      'blir stående',
      'ble stående',
      'ferdig',
      'er ferdig',
      'fornøyd',
      'er fornøyd',
    ],
  },
  examples: ['behold 3 3, kast 1 4 6', 'stå'],
  ruleWords: ['straight', 'fullt hus', 'par'],
  remarks: [
    'ett par',
    'par',
    'to par',
    'tre like',
    'fullt hus',
    'hus',
    'fire like',
    'fem like',
    'ingenting',
  ],
  worth: ({ value }) => `Da har du ${percent(value)} sjanse til å ta denne hesten.`,
  comment: (event) => (event.type === 'tied' && event.then === 'playoff' ? 'Omspill' : undefined),
  event,
  refusal,
  ruleText,
  standing: (state, name) => standing(state, name, say),
  turn: (state, name) => turn(state, name, say),
  aftermath: (state, _, name) => aftermath(state, name, say),
  notes: (account, name) => notes(account, name, say),
};
