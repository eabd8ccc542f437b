import type { Vocabulary } from '../vocabulary.js';

/** The Norwegian that notation is read by. */
export const vocabulary: Vocabulary = {
  game: 'Spill',
  players: 'Spillere, spillerne, rekkefølge, rekkefølgen, deltakere, deltagere, navn',
  rules: 'Regler, reglene, variant, versjon, husregler, husregel',
  yes: 'ja, teller, gjelder, lov',
  no: 'nei, ikke, uten, ingen, aldri, av',
  round: 'Runde, omgang',
  next: 'neste, ny',
  headings: 'omspill, startkast',
  keep: 'behold, beholder, beholdt, beholdte, hold, holder, holdt, holder på, holdt på, spar, sparer, sparte, spart, tar vare på, tok vare på, legger til side, la til side, legger av, la av, legger unna, la unna, låser, låste',
  roll: 'kast, kaster, kastet, kasta, slå, slår, slo, trill, triller, trillet, trilla, ruller, rullet, får, fikk, har, hadde, ender med, endte med, ender på, endte på, endte opp med',
  reroll:
    'kaster om, kastet om, kasta om, slår om, slo om, triller om, trillet om, kaster igjen, kastet igjen, slår igjen, slo igjen, omkast',
  rolls: 'kast, kastet, slag, forsøk',
  within: 'på, etter, i, med, brukte',
  then: 'så, deretter, etterpå, til slutt',
  and: 'og',
  versus: 'mot',
  with: 'med, m/, mellom',
  leads: 'til, leder, ledet',
  pronouns: 'han, hun',
  all: 'alle, alt',
  moveFillers:
    'en, jeg, han, hun, sin, sine, sitt, igjen, om igjen, på nytt, bare, begge, resten, der, da, nå, det, var',
  settingFillers:
    'er, var, som, merk, obs, vi, det, på, for, om, ved, i, å, gir, spiller, spilte, spill, spillet, terningspill, terningspillet, hver, har, vinner, for å vinne, vanlig, vanlige, poeng, nå, så langt, igjen, et slag',
  occasions:
    'dato, tid, klokka, kl, sted, bord, hytta, puben, kveld, i kveld, i dag, i går, mandag, tirsdag, onsdag, torsdag, fredag, lørdag, søndag, julaften',
  ruleWords:
    'regel, regler, husregel, husregler, joker, jokere, teller, lov, dobbelt, taper, taperen, spanderer, best av, først til, førstemann til, grense, maks, omvendt, baklengs, mot klokka, står over, jukset, jukser, ikke, ingen, uten, aldri, ekstra, omkast, ta opp, retning, med klokka, venstre, høyre, sitter',
  numbers: [
    'null, ingen, ingenting',
    'en, én, ett, et',
    'to',
    'tre',
    'fire',
    'fem',
    'seks',
    'sju, syv',
    'åtte',
    'ni',
    'ti',
  ],
  ordinals: ['første', 'andre, annet, annen', 'tredje', 'fjerde', 'femte', 'sjette'],
  ordinalEndings: '.',
  face: [
    'ener, eneren, esset',
    'toer, toeren',
    'treer, treeren',
    'firer, fireren',
    'femmer, femmeren',
    'sekser, sekseren',
  ],
  faces: [
    'enere, enerne, ess, essene',
    'toere, toerne',
    'treere, treerne',
    'firere, firerne',
    'femmere, femmerne',
    'seksere, sekserne',
  ],
  pluralEndings: 'ere, erne',
};
