import type { InputFault } from '../../core/refusal.js';
import { and, dice } from '../../kits/norwegian.js';
import { listed } from '../../kits/phrases.js';
import type { WholeLanguage } from '../language.js';
import type { LineFault } from '../sentences.js';
import { NORWEGIAN_ALIASES } from '../wording.js';
import { vocabulary } from './nb-vocabulary.js';

const or = (words: readonly string[]): string =>
  listed(
    words.map((word) => `«${word}»`),
    'eller',
  );

function badValue(fault: InputFault, label: string): string {
  const { field, found } = fault;
  switch (fault.reason) {
    case 'type':
      if (fault.cause) return `Spillets egen kode feilet med ${fault.cause}`;
      if (field === 'players')
        return `«${label}» må være et tall eller en liste med navn, ikke ${found}.`;
      return `«${label}» kan ikke være ${found}.`;
    case 'name':
      return `${found} går ikke som navn. Bruk 1 til 60 synlige tegn.`;
    case 'same-name':
      return `To av spillerne heter ${found}.`;
    case 'unknown':
      return fault.nearest
        ? `Valget «${field}» finnes ikke. Mente du «${fault.nearest}»?`
        : `Valget «${field}» finnes ikke. Velg mellom ${or(fault.known ?? [])}.`;
    case 'unknown-key':
    case 'unknown-placeholder':
      return found;
    case 'stray-list':
      return `Dette trekket har ikke «${field}».`;
    case 'choice':
      return `«${label}» må være ${listed(fault.choices.map(String), 'eller')}, ikke ${found}.`;
  }
  const { reason, min, max, step, length } = fault;
  const span = min < max ? `${min} til ${max}` : min;
  if (field === 'players')
    return `Spillet er for ${span} spillere${step ? `, i grupper på ${step}` : ''}.`;
  if (field === 'faces')
    return `Dette kastet skal ha ${dice(min)}${length === undefined ? '' : `, ikke ${length}`}.`;
  if (field === 'face') return `En terning viser 1 til 6, ikke ${found}.`;
  if (reason === 'total') return `«${label}» må bli ${span} i alt, ikke ${found}.`;
  if (reason === 'length') return `«${label}» må ha ${span} verdier.`;
  return `«${label}» må være ${step ? `et tall i ${step}-gangen` : 'et helt tall'} fra ${span}, ikke ${found}.`;
}

function badLine({ reason, text, hint, offers, isTyped }: LineFault): string {
  switch (reason) {
    case 'not-text':
      return `Et spill må skrives som tekst, ikke ${text}.`;
    case 'no-game':
      return `Skriv hva dere spiller på første linje: ${or(offers)}.`;
    case 'no-players':
      return 'Skriv alle spillerne over kastene, i den rekkefølgen de sitter, som i «Spillere: Kari, Ola, Per».';
    case 'unknown-key':
      return `«${text}» er ikke en innstilling. ${hint ? `Mente du «${hint}: …»?` : `Innstillingene er ${and(offers)}.`}`;
    case 'other-game':
      return `«${text}» hører til et annet spill.`;
    case 'repeated-key':
      return `«${text}» er oppgitt to ganger. Behold én av dem.`;
    case 'late-key':
      return `«${text}» må oppgis før spillet begynner. Flytt linja over det første kastet.`;
    case 'bad-value':
      return `«${hint}» må være ${or(offers) || 'hele tall'}, ikke «${text}».`;
    case 'bad-name':
      return `Skriv navnet ${text} mellom rette, doble anførselstegn.`;
    case 'unknown-player':
      return `«${text}» er ikke en av spillerne.${hint && ` Mente du ${hint}?`}`;
    case 'bad-line':
      return `«${text}» ble ikke forstått. Skriv hvem som slo hva, som i «Kari: 3 3 5 1 2», eller sett # foran en kommentar.`;
    case 'bad-move': {
      const cause = text ? `«${text}» er ikke et trekk.` : 'Trekket mangler.';
      if (isTyped) return `${cause} Prøv ${or(offers)}.`;
      return `${cause} Skriv hva terningene viser${offers.length > 0 ? `, eller et trekk som ${or(offers)}` : ''}.`;
    }
    case 'not-on-table':
      return `Du kan ikke beholde ${text}, for terningene viser ${hint}.`;
    case 'round-missing':
      return `«Runde ${hint}» mangler foran denne linja. Merk alle rundene eller ingen.`;
    case 'round-early':
      return `Det er for tidlig med ny runde: ${hint} skal kaste.`;
    case 'round-number':
      return `Dette er runde ${hint}, ikke ${text}.`;
  }
}

/** Norwegian Bokmål. */
export const nb: WholeLanguage = {
  tag: 'nb',
  aliases: NORWEGIAN_ALIASES,
  games: {},
  vocabulary,
  rules: {
    'table.cocked': {
      title: 'Terning på skrå',
      text: 'Havner en terning på gulvet eller blir stående på skrå, kaster du bare den om igjen. Det regnes som samme kast.',
      why: 'Ingen skrevne regler sier noe om det. De andre terningene falt som de skulle, så ingen bør tjene eller tape på uhellet.',
    },
    'table.wrong-count': {
      title: 'Feil antall terninger',
      text: 'Et kast med for mange eller for få terninger teller ikke. Kast om igjen med riktig antall.',
      why: 'Ingen skrevne regler sier noe om det. Å legge til eller ta bort en terning etterpå ville latt den som kastet, velge.',
    },
    'table.void': {
      title: 'Kast som ikke teller',
      text: 'Kaster du utenfor tur eller én gang for mye, teller ikke kastet. Terningene og turen blir som de var før.',
      why: 'Ingen skrevne regler sier noe om det. Ingen taper på at kastet strykes, så det trengs ingen straff.',
    },
    'table.leaving': {
      title: 'Å gå fra bordet',
      text: 'Den som går, er ute av spillet, og tar terningene eller sjetongene sine med seg. De andre beholder stillingen, og spiller turen eller runden som pågår, om igjen.',
      why: 'Ingen skrevne regler sier noe om det. Hvis noen spilte videre for den som gikk, kunne en tom stol vinne.',
    },
  },
  sentences: {
    player: (number) => `Spiller ${number}`,
    atLine: (line, text) => `Linje ${line}: ${text}`,
    atAction: (action, text) => `Trekk ${action}: ${text}`,
    cite: (title, id) => `Se regelen «${title}» (${id}).`,

    rolled: (name, faces) => `${name} slår ${faces}.`,
    result: (winners, losers) =>
      winners.length > 1 && losers.length === 1
        ? `${losers[0]} taper spillet.`
        : `${and(winners) || 'Ingen'} vinner spillet.`,
    toPlay: (name) => `${name} skal spille.`,
    best: (move) => `Best: ${move}.`,

    badValue,
    badLine,
    mend: (line) => `Skriv «${line}».`,
    gameOver: 'Spillet er allerede slutt.',
    outOfTurn: (name, onTurn) => `${name} må vente: Det er ${onTurn} som skal spille.`,
    illegal: (name) => `${name} har ikke lov til det nå.`,
    damaged: (what, field) =>
      `${what === 'state' ? 'Det lagrede spillet er ødelagt' : 'Opptaket kan ikke spilles av'}: «${field}» er feil.`,
    notJson: 'Dette ser ut som JSON, men er ikke gyldig JSON.',
    exhausted: (wanted, left) => `Kastet trenger ${dice(wanted)}, og lista har ${left} igjen.`,
    tooLarge(what, limit) {
      const unit = {
        actions: 'trekk',
        dice: 'terninger',
        notation: 'tegn',
        contenders: 'spillere',
      };
      return `Det blir for mye: Grensen er ${limit} ${unit[what]}.`;
    },
    unsupported: (feature, label) =>
      feature === 'crypto'
        ? 'Denne enheten har ikke sikre tilfeldige tall.'
        : `Det kan ikke regnes ut med «${label}».`,

    finished: 'Spillet gikk riktig for seg.',
    unfinished: (name) => `Alt har gått riktig for seg så langt, og ${name} skal spille.`,
    throwAgain: 'Kastet teller ikke, og må tas om igjen.',
    doesNotCount: 'Trekket teller ikke.',
    handUnknown:
      'Hånden blir stående slik den var etter siste lovlige kast. Skriv den hånden for å se hvordan spillet går videre.',

    skipped: (text) => `«${text}» er hoppet over, og endrer ingen regler.`,
    playersAssumed: (names) =>
      `Spillerne er ikke oppgitt, så de antas å være ${and(names)}, i den rekkefølgen.`,
    oneName: (name) => `«${name}» er lest som ett navn. Sett komma mellom to spillere.`,

    roundDoubt: (name, taken) =>
      taken === 'new-round'
        ? `Dette er lest som at ${name} åpner en ny runde, men det kan være ett kast for mye.`
        : `Dette er lest som at ${name} kaster om igjen på den beste hånden, men det kan være starten på en ny runde.`,
    ruleDoubt: (text) => `«${text}» ble ikke forstått, og kan være en husregel.`,
    titleDoubt: (text) =>
      `«${text}» står som overskrift eller kommentar, men kan være ment å gjelde.`,
    commentDoubt: (text) =>
      `«#${text}» er lest som en kommentar, men kan høre til lista over spillere.`,
    callDoubt: (call) => `Terningene gir ikke «${call}», så enten det eller terningene er feil.`,
    nameDoubt: (name, like) =>
      `«${name}» er lest som en egen spiller, men kan være en skrivefeil for ${like}.`,
    opensRound: (round) => `det åpner runde ${round}`,
    sameTurn: 'det er enda et kast i samme tur',
    changesNothing: 'det ikke endrer noe',
    means: (line) => `det betyr «${line}»`,
    playersAre: (names) => `spillerne er ${and(names)}`,
    settleBy: (edit, text) =>
      ({
        replace: `skriv «${text}» i stedet`,
        insert: `skriv «${text}» over linja`,
        header: `skriv «${text}» rett over det første kastet`,
        remove: `slett «${text}»`,
      })[edit],
    reading: (reading, answer, settleBy) =>
      `Hvis ${reading}, ${settleBy}, så blir dommen: ${answer}`,
  },
};
