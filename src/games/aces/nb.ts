import { dice, some } from '../../kits/norwegian.js';
import { bySeatText, spaced } from '../../kits/phrases.js';
import type { GameWords, Namer } from '../../kits/words.js';
import { rules } from './nb-rules.js';
import type { AcesEvent, AcesMove, AcesState } from './types.js';
import { faceMovedBy, otherReading } from './words.js';

const ENDINGS = {
  'last-ace-wins': ['siste ess vinner', 'siste ener vinner'],
  'last-ace-loses': ['siste ess taper', 'siste ener taper'],
  'last-die-loses': ['siste terning taper'],
};

function event(event: AcesEvent, name: Namer): string {
  switch (event.type) {
    case 'rolled':
      return `${name(event.seat)} slår ${spaced(event.faces)}.`;
    case 'dice-moved': {
      const { rule, seat, to, count } = event;
      const moved = some(count, faceMovedBy(rule));
      return to === 'centre'
        ? `${name(seat)} legger ${moved} i midten.`
        : `${name(seat)} sender ${moved} til ${name(to)} på ${rule === 'aces.twos' ? 'venstre' : 'høyre'} side.`;
    }
    case 'skipped':
      return `${name(event.seat)} har ingen terninger og står over.`;
    case 'game-over': {
      const { rule, winners, losers } = event;
      if (rule === 'aces.last-die-loses')
        return `${name(losers[0])} sitter igjen med siste terning og taper.`;
      const threw = `slår ${rule === 'aces.last-together' ? 'de siste essene på én gang' : 'det siste esset'}`;
      return winners.length === 1
        ? `${name(winners[0])} ${threw} og vinner.`
        : `${name(losers[0])} ${threw} og taper.`;
    }
  }
}

/** Aces in Norwegian. */
export const nb: GameWords<AcesState, AcesMove, AcesEvent> = {
  title: 'Ess til midten',
  otherNames: ['Ess i midten', 'Ess'],
  summary:
    'Ren flaks, for alle fra seks år. Terningene vandrer rundt bordet og forsvinner én etter én, og den aller siste avgjør hvem som vinner. Det tar 10 til 15 minutter, og dere trenger ingen poengblokk.',
  rules,
  options: {
    startingDice: {
      label: 'Terninger',
      help: 'Terningene hver spiller begynner med. Antallet kan være ulikt, som handikap eller for å fortsette et spill, med høyst 80 i alt.',
      also: ['terning', 'terninger igjen'],
    },
    first: {
      label: 'Hvem begynner',
      help: 'Den som ikke har terninger, står over.',
      keys: ['Først'],
      also: ['begynner', 'begynte', 'starter', 'startet'],
    },
    ending: {
      label: 'Slutt',
      help: 'Om den som slår den siste eneren, vinner eller taper, eller om den som sitter med siste terning, taper.',
      choices: ENDINGS,
    },
    keepRolling: {
      label: 'Kast videre',
      help: 'Om du kaster videre til du får et kast der ingen terninger går fra deg.',
      also: ['kaster videre', 'kaste videre'],
    },
  },
  presets: {
    children: ['barn', 'små barn', 'barneregler', 'barnevariant'],
    reversed: ['omvendt', 'omvendte'],
  },
  counts: { dice: 'Terninger', centre: 'I midten' },
  event,
  refusal({ code, details, rule }) {
    if (code === 'bad-options' && details.reason === 'total' && rule === null)
      return `Det må være ${details.min} til ${details.max} terninger i alt, ikke ${details.found}.`;
    if (code !== 'bad-faces' || details.reason !== 'length' || rule !== 'aces.throw')
      return undefined;
    return `Spilleren har ${dice(details.min)} å kaste${details.length === undefined ? '' : `, ikke ${details.length}`}.`;
  },
  ruleText(id, { keepRolling, ending = 'last-ace-wins' }) {
    if (id === 'aces.throw' && keepRolling)
      return 'Kast alle terningene dine. Dere har avtalt å kaste videre så lenge noen terninger går fra deg.';
    if (id === 'aces.last-ace' && ending !== 'last-ace-wins')
      return 'Vanligvis vinner den som slår en ener med siste terning, men dere har avtalt at siste terning taper.';
    return undefined;
  },
  standing: (state, name) => (state.result ? '' : `Terninger: ${bySeatText(state.dice, name)}.`),
  notes(account, name) {
    const other = otherReading(account);
    if (!other) return [];
    const outcome =
      other.loser === null ? 'er ikke spillet slutt ennå' : `taper ${name(other.loser)} her`;
    return [
      {
        line: other.line,
        text: `Med den andre tolkningen, «${ENDINGS[other.ending][0]}», ${outcome}.`,
      },
    ];
  },
};
