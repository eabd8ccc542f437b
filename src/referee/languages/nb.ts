import type { InputCode } from '../../core/bad-input.js';
import type { Refusal } from '../../core/refusal.js';
import type { Hand } from '../../games/horse/hands/hand.js';
import type { Language, NotationWords } from './language.js';
import {
  choicesOf,
  counted,
  diceOf,
  faceMovedBy,
  labelOf,
  lengthFound,
  listed,
  spaced,
} from './phrases.js';

const rules: Language['rules'] = {
  'aces.setup': [
    'Spillere og terninger',
    'Dere er tre til åtte spillere med fem terninger hver. Med små barn holder det med tre hver.',
  ],
  'aces.first': [
    'Hvem begynner',
    'Den som står først på lista, begynner, hvis dere ikke avtaler noe annet.',
    'De skrevne reglene sier ingenting om det, og andre beskrivelser spriker: Noen kaster om beste pokerhånd, andre om høyeste sum.',
  ],
  'aces.throw': ['Når det er din tur', 'Kast alle terningene dine én gang.'],
  'aces.ones': ['Enere', 'Enerne, altså essene, legger du i midten. De er ute av spillet.'],
  'aces.twos': ['Toere', 'Toerne sender du til spilleren til venstre for deg.'],
  'aces.fives': ['Femmere', 'Femmerne sender du til spilleren til høyre for deg.'],
  'aces.keep': ['Resten av terningene', 'Treere, firere og seksere beholder du.'],
  'aces.direction': [
    'Rekkefølge',
    'Turen går til venstre, og nestemann kaster også terningene du nettopp sendte dit.',
    'De skrevne reglene sier ingenting om det. I andre beskrivelser går turen til venstre.',
  ],
  'aces.no-dice': [
    'Tom for terninger',
    'Du er fortsatt med selv om du går tom, for du kan få nye terninger fra begge sider.',
  ],
  'aces.skip': [
    'Å stå over',
    'Den som ikke har terninger, står over. Samme spiller kan derfor kaste to ganger på rad.',
    'Det er ingenting å kaste med, og andre beskrivelser gjør det samme.',
  ],
  'aces.last-ace': ['Hvem vinner', 'Den som slår en ener med den aller siste terningen, vinner.'],
  'aces.reversed': [
    'Omvendt spill',
    'I den vanligste varianten taper du på den siste terningen i stedet.',
  ],
  'aces.last-ace-loses': [
    'Omvendt: siste ess taper',
    'Den som slår den siste eneren, taper, og alle de andre vinner.',
    'Ifølge de skrevne reglene taper den som sitter igjen med den aller siste terningen. Det kan forstås på to måter, og andre beskrivelser bruker denne.',
  ],
  'aces.last-die-loses': [
    'Omvendt: siste terning taper',
    'Du taper straks du sitter med den eneste terningen som er igjen, og alle de andre vinner.',
    'Ordlyden kan også forstås slik. Bli enige på forhånd, for de to tolkningene gir ulik taper omtrent annenhver gang.',
  ],
  'aces.last-together': [
    'De siste terningene på én gang',
    'Har du alle terningene som er igjen og slår bare enere, har du kastet den siste terningen, uansett variant.',
    'De skrevne reglene nevner bare én siste terning, og ingen andre har hatt den.',
  ],
  'aces.keep-rolling': [
    'Å kaste videre',
    'Dere kan avtale at man kaster videre til man går tom eller får et kast uten enere, toere og femmere.',
    'Slik er det i engelske beskrivelser. De skrevne reglene gir ett kast, så det er hovedregelen.',
  ],

  'horse.setup': [
    'Spillere og terninger',
    'Dere er minst to spillere og trenger fem terninger. Avtal først hvor mange hester som skal til for å vinne: Noen spiller til to, andre til flere.',
  ],
  'horse.roll-off': [
    'Hvem begynner',
    'Alle kaster én terning, og den som får høyest, åpner første runde. Står flere likt på topp, kaster bare de om igjen.',
  ],
  'horse.roll-off-order': [
    'Startkastet',
    'Kast i den rekkefølgen dere sitter, fra den som står først på lista. Her er eneren alltid lavest. Har dere avtalt hvem som begynner, dropper dere startkastet.',
    'De skrevne reglene gir ingen rekkefølge, og reglene om ess gjelder hender, ikke én enkelt terning.',
  ],
  'horse.ranking': [
    'Hendene',
    'Fra best til dårligst: fem like, fire like, fullt hus, tre like, to par, ett par.',
  ],
  'horse.no-straights': ['Ingen straight', 'Fem på rad gir ingenting ekstra.'],
  'horse.nothing': [
    'Ingenting',
    'Fem ulike terninger er dårligere enn ett par. Har ingen par, går runden til den beste av disse hendene.',
    'Den skrevne lista slutter med ett par, men alle hender må ha en plass.',
  ],
  'horse.higher-faces': [
    'Hender av samme slag',
    'Høyeste verdi vinner. I fullt hus teller de tre like først, og i to par det høyeste paret.',
    'De skrevne reglene skiller ikke mellom slike hender. Slik gjøres det i poker.',
  ],
  'horse.ace-rank': [
    'Esset',
    'Esset er eneren, og det er lavest. Dere kan avtale at det slår sekseren.',
    'Lignende spill spriker: Esset er høyt i terningpoker og lavt i Boss dice. Ifølge de skrevne reglene er det lavt i startkastet.',
  ],
  'horse.kickers': [
    'Sideterninger',
    'Står det fortsatt likt, avgjør terningene som er til overs, den høyeste først. Mange ser bort fra dem. Da blir det uavgjort, også mellom alle hender uten par.',
    'I lignende spill teller de bare etter avtale, men det blir sjeldnere uavgjort når de teller.',
  ],
  'horse.wild-aces': ['Ess som joker', 'I én variant er essene jokere.'],
  'horse.wild-best': [
    'Hva jokeren blir',
    'Hver joker blir det tallet fra 2 til 6 som gir deg best hånd, så fem ess er fem seksere. En hånd med joker er like god som samme hånd uten.',
    'De skrevne reglene sier ingenting om det. I lignende spill er fem ess enten fem seksere eller best av alt, og det første krever ingen ekstra regel.',
  ],
  'horse.rolls': [
    'Når det er din tur',
    'Kast alle fem terningene. Så kan du stå, eller legge noen til side og kaste resten. Du har høyst tre kast.',
  ],
  'horse.pick-up': [
    'Å ta opp terninger igjen',
    'Du kan kaste en terning du har lagt til side, hvis dere ikke har avtalt at slike terninger er låst. Du må alltid kaste minst én terning.',
    'Begge deler brukes i lignende spill, og de skrevne reglene forbyr det ikke.',
  ],
  'horse.roll-limit': [
    'Kastgrensen',
    'De andre får like mange kast som den som åpnet runden, brukte.',
  ],
  'horse.stop-early': [
    'Å stå tidlig',
    'Du kan stå før du når kastgrensen, men hånden blir ikke bedre av færre kast. Etter siste kast er turen over av seg selv.',
    'De skrevne reglene lar deg stå etter hvert kast, og gir ingen bonus for det.',
  ],
  'horse.direction': [
    'Rekkefølge',
    'Turen går til venstre.',
    'De skrevne reglene sier ingenting om det, men lar neste runde begynne til venstre.',
  ],
  'horse.horse': ['Å få en hest', 'Når alle har kastet, får den med best hånd en hest.'],
  'horse.ties': [
    'Uavgjort',
    'De som deler beste hånd, spiller omspill i samme rekkefølge og med ny kastgrense, til én er best. Dere kan heller avtale at hesten går til den som fikk hånden først, eller at ingen får den.',
    'De skrevne reglene avgjør et likt startkast slik, og de fleste lignende spill har omspill. Men det står også at man skal prøve å slå dem som har kastet, og i Boss dice strykes runden.',
  ],
  'horse.next-leader': [
    'Neste runde',
    'Spilleren til venstre for den som åpnet, åpner neste runde.',
  ],
  'horse.rotation': [
    'Åpningen går på omgang',
    'Åpningen flytter én plass til venstre etter hver runde, uansett hvem som vant. Et omspill flytter den ikke.',
    'De skrevne reglene beskriver bare andre runde. Fortsetter man slik, får alle åpne like ofte.',
  ],
  'horse.win': ['Hvem vinner', 'Førstemann til avtalt antall hester vinner.'],
  'horse.buyer': [
    'Hvem spanderer',
    'Spiller dere om hvem som skal spandere, går dere ut etter hvert som dere får nok hester. Sistemann spanderer.',
    'De skrevne reglene sier at spillet avgjør hvem som spanderer, men ikke hvordan. I lignende spill går vinnerne ut.',
  ],
};

const FACES = ['', 'ener', 'toer', 'treer', 'firer', 'femmer', 'sekser'];

const plural = (face: number): string => `${FACES[face]}e`;
const dice = (count: number): string => counted(count, 'terning', 'terninger');
const and = (names: readonly string[]): string => listed(names, 'og');

function hand({ category, faces }: Hand): string {
  const first = plural(faces[0]);
  return {
    nothing: `ingenting (${FACES[faces[0]]} som høyeste)`,
    'one-pair': `ett par (${first})`,
    'two-pair': `to par (${first} og ${plural(faces[2])})`,
    'three-of-a-kind': `tre like (${first})`,
    'full-house': `fullt hus (tre ${first} og to ${plural(faces[3])})`,
    'four-of-a-kind': `fire like (${first})`,
    'five-of-a-kind': `fem like (${first})`,
  }[category];
}

const TIES = {
  'roll-off': 'De kaster om igjen.',
  playoff: 'Det blir omspill om hesten.',
  earliest: 'Hesten går til den som fikk hånden først.',
  'no-horse': 'Ingen får hesten.',
};

const events: Language['events'] = {
  rolled(event, name) {
    const who = name(event.seat);
    if (!('kept' in event)) return `${who} slår ${spaced(event.faces)}.`;
    const kept = diceOf(event, true);
    return `${who} ${kept && `beholder ${kept} og `}slår ${diceOf(event, false)}.`;
  },
  'dice-moved'({ rule, seat, to, count }, name) {
    const face = faceMovedBy(rule);
    const moved = count === 1 ? `en ${FACES[face]}` : `${count} ${plural(face)}`;
    return to === 'centre'
      ? `${name(seat)} legger ${moved} i midten.`
      : `${name(seat)} sender ${moved} til ${name(to)} på ${face === 2 ? 'venstre' : 'høyre'} side.`;
  },
  skipped: ({ seat }, name) => `${name(seat)} har ingen terninger og står over.`,
  'rolled-off': ({ seat, face }, name) => `${name(seat)} slår en ${FACES[face]} i startkastet.`,
  'round-started': ({ round, leader }, name) => `${name(leader)} åpner runde ${round}.`,
  'hand-made': (event, name) =>
    `${name(event.seat)} har ${hand(event.hand)} etter ${event.rolls} kast.`,
  'limit-set': (event, name) => `${name(event.seat)} setter grensen til ${event.rolls} kast.`,
  tied: ({ seats, then }, name) => `${and(seats.map(name))} står likt. ${TIES[then]}`,
  'horse-won': (event, name) =>
    `${name(event.seat)} tar hesten med ${hand(event.hand)} og har nå ${counted(event.horses, 'hest', 'hester')}.`,
  safe: ({ seat }, name) => `${name(seat)} er trygg og går ut.`,
  'game-over'({ rule, winners, losers }, name) {
    const [winner, loser] = [name(winners[0]), name(losers[0])];
    if (rule === 'horse.win') return `${winner} vinner spillet.`;
    if (rule === 'horse.buyer') return `${loser} er sistemann og må spandere.`;
    if (rule === 'aces.last-die-loses') return `${loser} sitter igjen med siste terning og taper.`;
    const threw = `slår ${rule === 'aces.last-together' ? 'de siste essene på én gang' : 'det siste esset'}`;
    return winners.length === 1 ? `${winner} ${threw} og vinner.` : `${loser} ${threw} og taper.`;
  },
};

function badInput({ details: fault, rule }: Refusal<InputCode>): string {
  const { field, found } = fault;
  const label = `«${labelOf(notation, field)}»`;
  switch (fault.reason) {
    case 'type':
      return `${label} kan ikke være ${found}.`;
    case 'name':
      return `${found} går ikke som navn. Bruk 1 til 60 synlige tegn.`;
    case 'same-name':
      return `To av spillerne heter ${found}.`;
    case 'unknown':
      return `Valget «${field}» finnes ikke. Mente du «${fault.nearest}»?`;
    case 'choice':
      return `${label} må være ${listed(fault.choices.map(String), 'eller')}, ikke ${found}.`;
  }
  const { reason, min, max } = fault;
  const span = min < max ? `${min} til ${max}` : min;
  if (field === 'players') {
    return `Spillet er for ${span} spillere${fault.line ? ', med komma mellom navnene' : ''}.`;
  }
  if (field === 'faces') {
    const given = lengthFound(fault);
    const not = given ? `, ikke ${given}` : '';
    if (rule === 'aces.throw') return `Spilleren har ${dice(min)} å kaste${not}.`;
    const why = rule === 'horse.rolls' ? ' Alle som ikke er beholdt, skal kastes.' : '';
    return `Dette kastet skal ha ${dice(min)}${not}.${why}`;
  }
  if (field === 'face') return `En terning viser 1 til 6, ikke ${found}.`;
  if (reason === 'total') return `Det må være ${span} terninger i alt, ikke ${found}.`;
  if (reason === 'length') return `${label} må ha ${span} verdier.`;
  return `${label} må være et helt tall fra ${span}, ikke ${found}.`;
}

const refusals: Language['refusals'] = {
  'bad-action': badInput,
  'bad-faces': badInput,
  'bad-options': badInput,
  'game-over': () => 'Spillet er allerede slutt.',
  'out-of-turn': ({ details }, name) =>
    `${name(details.seat)} må vente: Det er ${name(details.turn)} som skal spille.`,
  'illegal-move'({ details, rule }, name) {
    const who = name(details.seat);
    if (details.reason === 'roll-limit') {
      const cause =
        rule === 'horse.rolls'
          ? 'Ingen får mer enn'
          : 'Den som åpnet runden, satte kastgrensen til';
      return `${who} kan ikke kaste igjen: ${cause} ${details.limit} kast.`;
    }
    return {
      'roll-off': `${who} skal kaste én terning, for dette er startkastet.`,
      'not-rolled': `${who} må kaste alle fem terningene først.`,
      'keeps-all': `${who} må kaste minst én terning, eller stå.`,
      locked: `${who} kan ikke ta opp terninger som er lagt til side, for de er låst.`,
      other: `${who} har ikke lov til det nå.`,
    }[details.reason];
  },
  'bad-state': ({ details }) => `Det lagrede spillet er ødelagt: «${details.field}» er feil.`,
  'bad-record': ({ details }) => `Opptaket kan ikke spilles av: «${details.field}» er feil.`,
  'bad-notation': ({ details }) => notation.faults[details.reason](details),
  'dice-exhausted': ({ details }) =>
    `Kastet trenger ${dice(details.wanted)}, og lista har ${details.left} igjen.`,
  'too-large'({ details: { what, limit } }) {
    const unit = { actions: 'trekk', dice: 'terninger', notation: 'tegn', contenders: 'spillere' };
    return `Det blir for mye: Grensen er ${limit} ${unit[what]}.`;
  },
  unsupported: ({ details: { feature } }) =>
    feature === 'crypto'
      ? 'Denne enheten har ikke sikre tilfeldige tall.'
      : `Det kan ikke regnes ut med «${labelOf(notation, feature)}».`,
};

const notation: NotationWords = {
  keys: {
    game: 'Spill',
    players: 'Spillere',
    first: 'Først',
    startingDice: 'Terninger',
    keepRolling: 'Kast videre',
    ending: 'Slutt',
    horsesToWin: 'Hester',
    kickers: 'Sideterninger',
    lockKept: 'Lås terninger',
    aces: 'Ess',
    ties: 'Uavgjort',
    playUntil: 'Spill til',
  },
  values: {
    aces: 'Ess til midten',
    horse: 'Hest',
    'last-ace-wins': 'siste ess vinner',
    'last-ace-loses': 'siste ess taper',
    'last-die-loses': 'siste terning taper',
    low: 'lav',
    high: 'høy',
    wild: 'joker',
    playoff: 'omspill',
    earliest: 'førstemann',
    'no-horse': 'ingen hest',
    winner: 'vinner',
    buyer: 'spanderer',
    true: 'ja',
    false: 'nei',
  },
  synonyms: {
    horsesToWin: 'Først-til Førstemann-til',
    low: 'lavt lave',
    high: 'høyt høye',
    wild: 'vill ville jokere',
    keep: 'beholder beholdt hold holder holdt spar sparer sparte',
    roll: 'kaster kastet kasta slå slår slo trill triller trillet trilla',
    stand: 'står sto stod stopp stopper',
  },
  round: 'Runde',
  keep: 'behold',
  roll: 'kast',
  stand: 'stå',
  and: 'og',
  playoff: 'Omspill',
  faults: {
    'not-text': ({ text }) => `Et spill må skrives som tekst, ikke ${text}.`,
    'no-game': () => 'Skriv først hva dere spiller: «Spill: Hest» eller «Spill: Ess til midten».',
    'no-players': () => 'Skriv først hvem som spiller, som i «Spillere: Kari, Ola, Per».',
    'unknown-key': ({ text, hint }) =>
      `«${text}» er ikke en innstilling. ${hint && `Mente du «${labelOf(notation, hint)}: …»? `}Sett # foran en kommentar.`,
    'other-game': ({ text }) => `«${text}» hører til det andre spillet.`,
    'repeated-key': ({ text }) => `«${text}» er oppgitt to ganger.`,
    'late-key': ({ text }) => `«${text}» må oppgis før spillet begynner.`,
    'bad-value': ({ text, hint }) =>
      `«${labelOf(notation, hint)}» må være ${
        listed(
          choicesOf(notation, hint).map((word) => `«${word}»`),
          'eller',
        ) || 'hele tall'
      }, ikke «${text}».`,
    'bad-name': ({ text }) => `Skriv navnet ${text} mellom rette, doble anførselstegn.`,
    'unknown-player': ({ text, hint }) =>
      `«${text}» er ikke en av spillerne.${hint && ` Mente du ${hint}?`}`,
    'bad-line': ({ text }) =>
      `«${text}» mangler navn og kolon, som i «Kari: 3 3 5 1 2». Sett # foran en kommentar.`,
    'bad-move': ({ text, hint }) =>
      `${text ? `«${text}» er ikke et trekk` : 'Trekket mangler'}. Skriv hva terningene viser${hint === 'horse' ? ', «behold 3 3, kast 1 4 6» eller «stå»' : ''}.`,
    'not-on-table': ({ text, hint }) =>
      `Du kan ikke beholde ${text}, for terningene viser ${hint}.`,
    'round-missing': ({ hint }) =>
      `«Runde ${hint}» mangler foran denne linja. Merk alle rundene eller ingen.`,
    'round-early': ({ hint }) => `Det er for tidlig med ny runde: ${hint} skal kaste.`,
    'round-number': ({ text, hint }) => `Dette er runde ${hint}, ikke ${text}.`,
  },
};

/** Norwegian Bokmål. */
export const nb: Language = {
  rules,
  events,
  refusals,
  hand,
  notation,
  player: (number) => `Spiller ${number}`,
  atLine: (line, text) => `Linje ${line}: ${text}`,
  settle: {
    hand: (letter) => `Hånd ${letter}`,
    holds: (name, made, faces, wild) =>
      `${name} har ${made}: ${faces}${wild ? ` teller som ${wild}` : ''}.`,
    outcome: (winner) => (winner ? `${winner} vinner.` : 'Det er uavgjort.'),
    because: (kickers, aces) => ({
      'horse.ranking': 'Den hånden som står høyest på lista, vinner.',
      'horse.no-straights': 'Straight teller ikke.',
      'horse.nothing': 'Fem ulike taper mot alt fra ett par og oppover.',
      'horse.higher-faces': 'Hendene er av samme slag, så høyeste verdi vinner.',
      'horse.ace-rank': `Esset er ${aces === 'high' ? 'høyest' : 'lavest'}.`,
      'horse.kickers': `Sideterningene ${kickers ? 'avgjør' : 'teller ikke'}.`,
      'horse.wild-best': 'En joker er like god som terningen den står for.',
      'horse.ties': 'Hendene er like.',
    }),
    ties: TIES,
    changes: {
      low: 'esset var lavt',
      high: 'esset var høyt',
      wild: 'esset var joker',
      true: 'sideterningene telte',
      false: 'sideterningene ikke telte',
    },
    otherwise: (change, winner) =>
      `Hvis ${change}, hadde ${winner ? `${winner} vunnet` : 'det blitt uavgjort'}.`,
  },
  judge: {
    cite: (title, id) => `Se regelen «${title}» (${id}).`,
    finished: 'Spillet gikk riktig for seg.',
    unfinished: (name) => `Alt har gått riktig for seg så langt, og ${name} skal spille.`,
    horses: (scores) => `Hester: ${scores}.`,
    houseRule:
      /\b(joker|sideterning|omvendt|låst|spander|taper|uavgjort|først(emann)? til|best av|\d (hester|terninger|kast)|(ess|ener)\w* (er )?høy)/i,
    title: 'Dette er lest som en overskrift, og endrer ingen regler.',
    onePlayer: (name) => `«${name}» er lest som ett navn. Det er komma som skiller spillerne.`,
    doubts: {
      'new-round': (name) =>
        `Dette er lest som at ${name} åpner en ny runde. Som et ekstra kast i forrige runde ville det brutt kastgrensen. «Runde»-linjer fjerner tvilen.`,
      'same-turn': (name) =>
        `Dette er lest som at ${name} kaster om igjen på den beste hånden. Det kan også være starten på en ny runde. «Runde»-linjer fjerner tvilen.`,
    },
    ifStands: (name, outcome) => `Hvis ${name} står nå: ${outcome}`,
    bestSoFar: (names) =>
      `${and(names)} ${names.length > 1 ? 'deler' : 'har'} beste hånd så langt.`,
    otherReading: (ending, loser) =>
      `Med den andre tolkningen, «${ending}», ${loser ? `taper ${loser} her` : 'er ikke spillet slutt ennå'}.`,
  },
};
