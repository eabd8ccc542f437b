import type { RuleWords } from '../../kits/words.js';
import type { HorseRules } from './options.js';
import type { HorseRuleId } from './rule-id.js';

/** The rules of Horse in Norwegian. */
export const rules: Readonly<Record<HorseRuleId, RuleWords>> = {
  'horse.setup': {
    title: 'Spillere og terninger',
    text: 'Dere er minst to spillere og trenger fem terninger. Avtal først hvor mange hester som skal til for å vinne: Noen spiller til to, andre til flere.',
  },
  'horse.roll-off': {
    title: 'Hvem begynner',
    text: 'Alle kaster én terning, og den som får høyest, åpner første runde. Står flere likt på topp, kaster bare de om igjen.',
  },
  'horse.roll-off-order': {
    title: 'Startkastet',
    text: 'Kast etter tur rundt bordet, fra den som er nevnt først. Her er eneren alltid lavest. Har dere avtalt hvem som begynner, dropper dere startkastet.',
    why: 'De skrevne reglene gir ingen rekkefølge, og reglene om ess gjelder hender, ikke én enkelt terning.',
  },
  'horse.ranking': {
    title: 'Hendene',
    text: 'Fra best til dårligst: fem like, fire like, fullt hus, tre like, to par, ett par.',
  },
  'horse.no-straights': { title: 'Ingen straight', text: 'Fem på rad gir ingenting ekstra.' },
  'horse.nothing': {
    title: 'Ingenting',
    text: 'Fem ulike terninger er dårligere enn ett par. Har ingen par, går runden til den beste av disse hendene.',
    why: 'Den skrevne rangeringen slutter med ett par, men alle hender må ha en plass.',
  },
  'horse.higher-faces': {
    title: 'Hender av samme slag',
    text: 'Høyeste verdi vinner. I fullt hus teller de tre like først, og i to par det høyeste paret.',
    why: 'De skrevne reglene skiller ikke mellom slike hender. Slik gjøres det i poker.',
  },
  'horse.ace-rank': {
    title: 'Esset',
    text: 'Esset er eneren, og det er lavest. Dere kan avtale at det slår sekseren.',
    why: 'Lignende spill spriker: Esset er høyt i terningpoker og lavt i Boss dice. Ifølge de skrevne reglene er det lavt i startkastet.',
  },
  'horse.kickers': {
    title: 'Sideterninger',
    text: 'Står det fortsatt likt, avgjør terningene som er til overs, den høyeste først. Mange ser bort fra dem. Da blir det uavgjort, også mellom alle hender uten par.',
    why: 'I lignende spill teller de bare etter avtale, men det blir sjeldnere uavgjort når de teller.',
  },
  'horse.wild-aces': { title: 'Ess som joker', text: 'I én variant er essene jokere.' },
  'horse.wild-best': {
    title: 'Hva jokeren blir',
    text: 'Hver joker blir det tallet fra 2 til 6 som gir deg best hånd, så fem ess er fem seksere. En hånd med joker er like god som samme hånd uten.',
    why: 'De skrevne reglene sier ingenting om det. I lignende spill er fem ess enten fem seksere eller best av alt, og det første krever ingen ekstra regel.',
  },
  'horse.rolls': {
    title: 'Når det er din tur',
    text: 'Kast alle fem terningene. Så kan du stå, eller legge noen til side og kaste resten. Du har høyst tre kast.',
  },
  'horse.pick-up': {
    title: 'Å ta opp terninger igjen',
    text: 'Du kan kaste en terning du har lagt til side, hvis dere ikke har avtalt at slike terninger er låst. Du må alltid kaste minst én terning.',
    why: 'Begge deler brukes i lignende spill, og de skrevne reglene forbyr det ikke.',
  },
  'horse.roll-limit': {
    title: 'Kastgrensen',
    text: 'De andre får like mange kast som den som åpnet runden, brukte.',
  },
  'horse.stop-early': {
    title: 'Å stå tidlig',
    text: 'Du kan stå før du når kastgrensen, men hånden blir ikke bedre av færre kast. Etter siste kast er turen over av seg selv.',
    why: 'De skrevne reglene lar deg stå etter hvert kast, og gir ingen bonus for det.',
  },
  'horse.direction': {
    title: 'Rekkefølge',
    text: 'Turen går til venstre.',
    why: 'De skrevne reglene sier ingenting om det, men lar neste runde begynne til venstre.',
  },
  'horse.horse': {
    title: 'Å få en hest',
    text: 'Når alle har kastet, får den med best hånd en hest.',
  },
  'horse.ties': {
    title: 'Uavgjort',
    text: 'De som deler beste hånd, spiller omspill i samme rekkefølge og med ny kastgrense, til én er best. Dere kan heller avtale at hesten går til den som fikk hånden først, eller at ingen får den.',
    why: 'De skrevne reglene avgjør et likt startkast slik, og de fleste lignende spill har omspill. Men det står også at man skal prøve å slå dem som har kastet, og i Boss dice strykes runden.',
  },
  'horse.next-leader': {
    title: 'Neste runde',
    text: 'Spilleren til venstre for den som åpnet, åpner neste runde.',
  },
  'horse.rotation': {
    title: 'Åpningen går på omgang',
    text: 'Åpningen flytter én plass til venstre etter hver runde, uansett hvem som vant. Et omspill flytter den ikke.',
    why: 'De skrevne reglene beskriver bare andre runde. Fortsetter man slik, får alle åpne like ofte.',
  },
  'horse.win': { title: 'Hvem vinner', text: 'Førstemann til avtalt antall hester vinner.' },
  'horse.buyer': {
    title: 'Hvem spanderer',
    text: 'Spiller dere om hvem som skal spandere, går dere ut etter hvert som dere får nok hester. Sistemann spanderer.',
    why: 'De skrevne reglene sier at spillet avgjør hvem som spanderer, men ikke hvordan. I lignende spill går vinnerne ut.',
  },
};

/** The text of a rule where the options in force make the usual one wrong. */
export function ruleText(id: HorseRuleId, inForce: Partial<HorseRules>): string | undefined {
  const { aces, kickers, lockKept, ties, playUntil } = inForce;
  if (id === 'horse.ace-rank' && aces === 'high')
    return 'Esset er eneren. Dere har avtalt at det er høyest, og slår sekseren.';
  if (id === 'horse.ace-rank' && aces === 'wild')
    return 'Esset er eneren. Dere har avtalt at det er joker, så det har ingen egen verdi.';
  if (id === 'horse.kickers' && kickers === false)
    return 'Dere har avtalt at terningene som er til overs, ikke teller. Skiller bare de, blir det uavgjort, også mellom alle hender uten par.';
  if (id === 'horse.pick-up' && lockKept)
    return 'Dere har avtalt at en terning som er lagt til side, blir liggende resten av turen. Du må alltid kaste minst én terning.';
  if (id === 'horse.ties' && ties === 'earliest')
    return 'Dere har avtalt at hesten går til den som fikk hånden først, når flere deler beste hånd.';
  if (id === 'horse.ties' && ties === 'no-horse')
    return 'Dere har avtalt at ingen får hesten når flere deler beste hånd.';
  if (id === 'horse.win' && playUntil === 'buyer')
    return 'Dere spiller om hvem som spanderer, så med avtalt antall hester er du trygg, og bare sistemann taper.';
  return undefined;
}
