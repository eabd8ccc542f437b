import { and, dice, plural, some } from '../../kits/norwegian.js';
import { sentences, percent, spaced } from '../../kits/phrases.js';
import type { GameWords } from '../../kits/words.js';
import { hasFarkle } from './calls.js';
import { neededToBank } from './moves.js';
import { withDefaults, type FarkleRules } from './options.js';
import { COMBINATIONS } from './scoring.js';
import type { ScoreWords } from './score-words.js';
import type { FarkleEvent, FarkleMove, FarklePart, FarkleRuleId, FarkleState } from './types.js';

const SIX_DICE = {
  straight: 'straight',
  threePairs: 'tre par',
  fourAndPair: 'fire like med et par',
  twoTriples: 'to ganger tre like',
  nothing: 'seks terninger uten andre poeng',
};

const MORE_ALIKE = {
  flat: 'Fire like gir 1000, fem like 2000 og seks like 3000.',
  double: 'Hver terning utover tre like dobler poengene.',
  add: 'Hver terning utover tre like gir poengene for de tre én gang til.',
  none: 'Fire eller flere like teller bare som tre like og enkeltterninger.',
};

const ENDINGS = {
  'last-turn': 'får hver av de andre én siste tur',
  'equal-turns': 'spilles runden ferdig, så alle har hatt like mange turer',
  'at-once': 'er spillet slutt med en gang',
};

const PRESETS = {
  flat: ['fast', 'standard', 'vanlig'],
  doubling: ['dobling'],
  adding: ['tillegg'],
  basic: ['enkel'],
  zilch: ['zilch'],
};

function reasons(parts: readonly FarklePart[]): string {
  return and(
    parts.map(({ kind, faces, points }) => {
      const alike = kind === 'singles' || kind === 'alike';
      return `${points} for ${alike ? some(faces.length, faces[0]) : SIX_DICE[kind]}`;
    }),
  );
}

/** What a throw of Farkle is worth, in Norwegian. */
export const nbScore: ScoreWords = {
  presets: PRESETS,
  worth: (faces, points, parts) => `${faces} er verdt ${points} poeng: ${reasons(parts)}.`,
  farkle: (faces) => `${faces} er bom: ingenting gir poeng.`,
  idle: (faces) => `Da ligger ${faces} igjen, uten poeng.`,
  otherwise: (others) =>
    `Etter andre poengtabeller blir det ${and(others.map(({ label, points }) => `${points} (${label})`))}.`,
};

function ruleText(id: FarkleRuleId, rules: FarkleRules): string | undefined {
  const { opening, minimum, threeFarkles } = rules;
  switch (id) {
    case 'farkle.scoring':
      return `En ener gir 100 og en femmer 50. Tre like gir 100 ganger øynene, så 4 4 4 er 400; men tre enere gir ${rules.threeOnes}.`;
    case 'farkle.table': {
      const scores = COMBINATIONS.filter((kind) => rules[kind] > 0).map(
        (kind) => `${rules[kind]} for ${SIX_DICE[kind]}`,
      );
      return sentences(
        MORE_ALIKE[rules.moreAlike],
        scores.length > 0 && `Med alle seks terningene får du ${and(scores)}.`,
        'Kan terningene leses på to måter, gjelder den som gir mest.',
      );
    }
    case 'farkle.hot-dice':
      return rules.hotDice === 'forced'
        ? 'Når alle seks terningene er lagt til side, må du kaste alle seks på nytt, med turens poeng som innsats. Vil du heller stoppe, må du la en terning som gir poeng, ligge.'
        : undefined;
    case 'farkle.minimum':
      return sentences(
        opening > minimum && `Første gang du stopper, må du ha minst ${opening} poeng.`,
        minimum > 0 && `Hver gang du stopper, må du ha minst ${minimum} poeng.`,
        opening + minimum > 0
          ? 'Har du færre, må du kaste videre.'
          : 'Ved dette bordet kan du stoppe med så få poeng du vil, fra første tur.',
      );
    case 'farkle.three-farkles':
      return threeFarkles > 0
        ? `Når du har åpnet, koster hver tredje bom på rad ${threeFarkles} poeng, også om du havner under null.`
        : undefined;
    case 'farkle.end':
      return `Når noen stopper og har ${rules.target} eller mer til sammen, ${ENDINGS[rules.ending]}. Høyeste sum vinner.`;
    default:
      return undefined;
  }
}

/** Farkle in Norwegian Bokmål. */
export const nb: GameWords<FarkleState, FarkleMove, FarkleEvent> = {
  title: '10 000',
  otherNames: ['Farkle', 'Ti tusen', 'Titusen', '10.000'],
  summary:
    'Kast seks terninger, og legg til side dem som gir poeng. Stopp og skriv poengene, eller kast videre og risiker alt. Målet er 10\u00a0000.',
  rules: {
    'farkle.throw': {
      title: 'Første kast',
      text: 'Bli enige om hvem som begynner. Du åpner turen med å kaste alle seks terningene.',
    },
    'farkle.scoring': {
      title: 'Hva som gir poeng',
      text: 'En ener gir 100 og en femmer 50. Tre like gir 100 ganger øynene, så 4 4 4 er 400; men tre enere gir 300.',
    },
    'farkle.table': {
      title: 'Større kombinasjoner',
      text: 'Fire like gir 1000, fem like 2000 og seks like 3000. Med alle seks terningene får du 1500 for straight, 1500 for tre par, 1500 for fire like med et par og 2500 for to ganger tre like. Kan terningene leses på to måter, gjelder den som gir mest.',
      why: 'Rundt et dusin poengtabeller er i bruk, og navnet på spillet sier ikke hvilken. Standarden er den som følger med spillet i eske.',
    },
    'farkle.keep': {
      title: 'Å legge til side',
      text: 'Etter hvert kast legger du minst én terning til side. Alle du legger til side, må gi poeng, men du trenger ikke ta alle som gjør det.',
    },
    'farkle.one-throw': {
      title: 'Ett kast om gangen',
      text: 'En kombinasjon må komme i ett kast. Du kan ikke bygge videre på terninger du har lagt til side før. Noen bord tillater det, eller lar deg kaste terningene spilleren før deg lot ligge; ingen av delene tilbys her.',
    },
    'farkle.bank': {
      title: 'Stopp eller kast videre',
      text: 'Når du har lagt til side, kaster du enten resten for å få flere poeng, eller du stopper og legger turens poeng til summen din. Når turen er over, er det spilleren til venstre som kaster.',
    },
    'farkle.farkle': {
      title: 'Bom',
      text: 'Et kast der ingenting gir poeng, er bom. Da er turen over, og poengene fra den turen er tapt.',
    },
    'farkle.hot-dice': {
      title: 'Varme terninger',
      text: 'Når alle seks terningene er lagt til side, kan du kaste alle seks på nytt og samle videre i samme tur. Du kan også stoppe.',
    },
    'farkle.minimum': {
      title: 'Nok til å stoppe',
      text: 'Første gang du stopper, må du ha minst 500 poeng. Har du færre, må du kaste videre.',
      why: 'Det kreves alt fra ingenting til 1500 poeng for å åpne. 500 er vanligst.',
    },
    'farkle.three-farkles': {
      title: 'Tre bom på rad',
      text: 'En bom koster bare poengene fra den turen, uansett hvor mange du får på rad, med mindre bordet har avtalt en straff for hver tredje.',
      why: 'Noen bord har ingen straff, og andre trekker 500 eller 1000 poeng.',
    },
    'farkle.end': {
      title: 'Hvem som vinner',
      text: 'Når noen stopper og har 10000 eller mer til sammen, får hver av de andre én siste tur. Høyeste sum vinner.',
    },
    'farkle.ties': {
      title: 'Lik sum',
      text: 'Ved lik sum vinner den som nådde summen først. For å vinne i siste tur må du gå forbi lederen.',
      why: 'Ingen beskrivelse sier hva som skjer ved lik sum. Slik får spillet én vinner, uten ekstra turer.',
    },
  },
  options: {
    target: {
      label: 'Mål',
      help: 'Summen som gjør at spillet går mot slutten.',
      keys: ['Mål', 'Poeng for å vinne'],
      also: ['først til', 'førstemann til', 'spiller til', 'for å vinne'],
    },
    opening: {
      label: 'Poeng for å åpne',
      help: 'Hva en spiller må ha for å stoppe første gang.',
      keys: ['Åpning', 'Poeng for å åpne'],
      also: ['for å åpne', 'for å komme inn', 'for å komme på tavla'],
    },
    minimum: {
      label: 'Minstesum per tur',
      help: 'Hva en spiller alltid må ha for å stoppe. Med straff for tre bom kan det være høyst 500.',
      keys: ['Minimum', 'Minste tur'],
      also: ['for å stoppe'],
    },
    threeFarkles: {
      label: 'Straff for tre bom',
      help: 'Hva hver tredje bom på rad koster en spiller som har åpnet.',
      keys: ['Tre bom', 'Straff', 'Straff for tre bom'],
      also: ['tre bom koster', 'tre bom på rad'],
    },
    hotDice: {
      label: 'Varme terninger',
      help: 'Om en spiller som har lagt alle seks til side, kan stoppe eller må kaste igjen.',
      choices: {
        optional: ['valgfritt', 'kan kaste'],
        forced: ['tvunget', 'må kaste', 'må bekrefte'],
      },
    },
    ending: {
      label: 'Avslutning',
      help: 'Hvem som får en tur til når noen har nådd målet: alle de andre, resten av runden eller ingen.',
      keys: ['Slutt', 'Avslutning'],
      choices: {
        'last-turn': ['siste tur', 'én siste tur', 'en tur til'],
        'equal-turns': ['like mange turer', 'runden ut'],
        'at-once': ['med en gang', 'ingen siste tur'],
      },
    },
    threeOnes: { label: 'Tre enere', help: 'Hva tre enere gir.', also: ['tre ess'] },
    moreAlike: {
      label: 'Fire eller flere like',
      help: 'Hva fire, fem og seks like gir: fast 1000, 2000 og 3000; 2, 4 og 8 ganger tre like; 2, 3 og 4 ganger tre like; eller ikke noe ekstra.',
      keys: ['Flere like', 'Fire eller flere like', 'Fire like'],
      choices: {
        flat: ['fast'],
        double: ['dobles', 'dobbelt', 'dobler'],
        add: ['legges til', 'tillegg'],
        none: ['ikke noe ekstra', 'ingenting'],
      },
    },
    straight: {
      label: 'Straight',
      help: 'Hva 1 2 3 4 5 6 gir. Med 0 teller bare eneren og femmeren.',
      also: ['full straight'],
    },
    threePairs: {
      label: 'Tre par',
      help: 'Hva tre ulike par gir. Med 0 gir de ingen egne poeng.',
    },
    fourAndPair: {
      label: 'Fire like og et par',
      help: 'Hva fire like og et annet par gir. Med 0 gir de ingen egne poeng.',
      also: ['fire like med et par'],
    },
    twoTriples: {
      label: 'To ganger tre like',
      help: 'Hva to ulike sett med tre like gir. Med 0 teller de hver for seg.',
      also: ['to tripler'],
    },
    nothing: {
      label: 'Seks terninger uten poeng',
      help: 'Hva et kast med seks terninger gir når ingen av dem gir poeng; de er da varme. Med 0 er det bom.',
      keys: ['Ingenting', 'Seks terninger uten poeng'],
    },
    first: {
      label: 'Hvem begynner',
      help: 'Spilleren som kaster først.',
      keys: ['Først', 'Begynner', 'Starter'],
    },
    startingScores: {
      label: 'Stilling ved start',
      help: 'Tar opp et spill som er i gang, eller gir et forsprang. Den som har en annen sum enn 0, har åpnet.',
      keys: ['Stilling', 'Poeng', 'Stilling ved start'],
    },
  },
  presets: PRESETS,
  counts: { scores: 'Poeng', farkles: 'Bom på rad', turnPoints: 'Poeng i turen' },
  verbs: {
    bank: [
      'stopp',
      'stopper',
      'stoppet',
      'stoppa',
      'stå',
      'står',
      'sto',
      'stod',
      'skriv',
      'skriver',
      'skrev',
      'banker',
      'banket',
    ],
  },
  examples: ['1 5 5 2 3 6', 'behold 1, kast 4 4 4 2 6', 'behold 4 4 4, stopp'],
  remarks: ['varme terninger', 'straight', 'tre par', 'poeng'],
  calls: [{ words: ['bom', 'bommet', 'bomma'], holds: hasFarkle }],
  ruleWords: ['arve', 'arver', 'nøyaktig', 'akkurat', 'hus', 'liten straight'],
  event(event, name) {
    if (event.type === 'game-over') {
      const how =
        event.rule === 'farkle.ties' ? 'nådde den høyeste summen først' : 'har høyest sum';
      return `${and(event.winners.map(name))} ${how}, og vinner.`;
    }
    const who = name(event.seat);
    switch (event.type) {
      case 'rolled':
        return `${who} kaster ${spaced(event.faces)}.`;
      case 'set-aside': {
        const total = event.turnPoints > event.points || event.parts.length > 1;
        return `${who} tar ${reasons(event.parts)}${total ? `, og har ${event.turnPoints} i denne turen` : ''}.`;
      }
      case 'hot-dice':
        return `${who} har varme terninger, og tar opp alle seks.`;
      case 'farkled':
        return `Ingenting gir poeng, så ${who} bommer${event.points > 0 ? ` og mister turens ${event.points} poeng` : ''}.`;
      case 'penalty':
        return `Tredje bom på rad koster ${who} ${event.points} poeng, så summen er ${event.score}.`;
      case 'banked':
        return `${who} stopper med ${event.points} poeng, og har ${event.score}.`;
      case 'last-turns':
        return `${who} har nådd målet. Det blir én siste tur for ${and(event.seats.map(name))}.`;
    }
  },
  refusal(refusal, name) {
    if (refusal.code === 'unsupported')
      return 'Med like mange turer kan spillet bare tas videre når en runde begynner.';
    if (refusal.code !== 'illegal-move') return undefined;
    const { seat, facts } = refusal.details;
    const who = name(seat);
    if (refusal.rule === 'farkle.throw')
      return `${who} må åpne turen med å kaste alle seks terningene.`;
    if (refusal.rule === 'farkle.hot-dice')
      return `${who} har varme terninger, og må kaste alle seks på nytt.`;
    if (!facts) return `${who} må legge til side minst én terning som gir poeng.`;
    if (refusal.rule === 'farkle.minimum')
      return `${who} trenger ${facts.needed} poeng for å stoppe, og mangler ${facts.missing}.`;
    if (refusal.rule === 'farkle.one-throw')
      return `${who} kan ikke legge ${some(facts.count, facts.face)} sammen med ${plural(facts.face)} fra et tidligere kast.`;
    return facts.count > facts.idle
      ? `${who} kan ikke legge til side ${some(facts.count, facts.face)}: bare tre av dem gir poeng ved dette bordet.`
      : `${who} kan ikke legge til side ${some(facts.count, facts.face)}, som ikke gir poeng.`;
  },
  ruleText: (id, rules) => ruleText(id, withDefaults(rules)),
  worth: ({ measure, value }) =>
    measure === 'chance'
      ? `Med beste spill gir det ${percent(value)} sjanse til å vinne.`
      : `Da er turen verdt ${Math.round(value)} poeng i snitt.`,
  turn(state, name) {
    const { turn, faces, aside, turnPoints, scores, finisher } = state;
    if (turn === null) return undefined;
    const needed = neededToBank(state, turn);
    const behind = Math.max(...scores) - scores[turn];
    return sentences(
      faces.length > 0 && `Terningene viser ${spaced(faces)}.`,
      turnPoints > 0 &&
        `${name(turn)} har ${turnPoints} poeng fra tidligere kast${aside.length > 0 ? `, med ${dice(aside.length)} lagt til side` : ''}.`,
      needed > turnPoints && `Det trengs ${needed} poeng for å stoppe.`,
      finisher !== null && `Dette er siste tur, og det trengs mer enn ${behind} poeng for å lede.`,
    );
  },
  aftermath: ({ lastFarkle }, { code, details }, name) =>
    code === 'out-of-turn' && details.seat === lastFarkle?.seat
      ? `Ingenting gir poeng i ${spaced(lastFarkle.faces)}, så det kastet avsluttet turen for ${name(lastFarkle.seat)}.`
      : undefined,
  notes: ({ settings }) =>
    settings.rules
      ? []
      : [
          {
            line: settings.game?.line ?? 1,
            text: 'Alle navn på dette spillet betyr standardtabellen for poeng, bortsett fra det teksten selv bestemmer. Vil dere ha en annen, legg til en linje som «Regler: dobling».',
          },
        ],
};
