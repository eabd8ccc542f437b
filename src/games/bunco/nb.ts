import type { Seat } from '../../core/seating.js';
import { and, plural } from '../../kits/norwegian.js';
import { counted, sentences, spaced } from '../../kits/phrases.js';
import type { GameWords, Namer } from '../../kits/words.js';
import { hasBunco } from './calls.js';
import { ghostsNeeded } from './options.js';
import { bellHasRung, HEAD, pairOf } from './table.js';
import type { BuncoEvent, BuncoMove, BuncoState, BuncoTable } from './types.js';
import { otherThrowers, prizesOf } from './view.js';

const tableName = (at: number): string => (at === HEAD ? 'hovedbordet' : `bord ${at + 1}`);

function tableScore(table: BuncoTable, at: number, name: Namer): string {
  const teams = table.points.map(
    (points, team) => `${and(pairOf(table, team).map(name))} ${points}`,
  );
  return `Ved ${tableName(at)} har ${teams.join(', ')}.`;
}

function prize(what: string, takers: readonly Seat[], name: Namer): string | false {
  return takers.length > 0 && `Flest ${what}: ${and(takers.map(name))}.`;
}

/** Bunco in Norwegian. */
export const nb: GameWords<BuncoState, BuncoMove, BuncoEvent> = {
  title: 'Bunco',
  otherNames: ['Bunko'],
  summary:
    'Et selskapsspill med ren flaks, for fire ved hvert bord. Parene prøver å slå rundens tall til bjella ringer, og så får alle ny makker.',
  rules: {
    'bunco.tables': {
      title: 'Bord og lag',
      text: 'Sitt fire ved hvert bord, ved opptil seks bord med tre terninger på hvert. Makkeren din sitter rett overfor deg. Ranger bordene fra hovedbordet, som har en bjelle, og ned til det nederste.',
    },
    'bunco.seating': {
      title: 'Hvor dere begynner',
      text: 'De fire som nevnes først, tar hovedbordet, de fire neste tar bord 2, og så videre. Hver setter seg til venstre for den forrige. Den som har første stol ved et bord, åpner runden der.',
      why: 'Et sted må alle sitte. Vil dere la tilfeldighetene rå, trekker dere rekkefølgen på navnene.',
    },
    'bunco.rounds': {
      title: 'Runder og sett',
      text: 'Seks runder er ett sett. I første runde gjelder det å slå enere, i andre toere, og slik videre til seksere. Spill ett sett, eller avtal opptil fire.',
    },
    'bunco.scoring': {
      title: 'Poeng',
      text: 'Kast alle tre terningene. Hver som viser rundens tall, gir laget 1 poeng. Gjør alle tre det, har du bunco: 21 poeng, og et merke som bare du får. Tre like av et annet tall gir 5 poeng.',
    },
    'bunco.turn': {
      title: 'Når det er din tur',
      text: 'Kast videre så lenge du får poeng. Etter et kast uten poeng gir du terningene til spilleren til venstre for deg.',
    },
    'bunco.bell': {
      title: 'Bjella',
      text: 'Straks et lag ved hovedbordet når 21, har det vunnet der og ringer med bjella. De andre bordene stopper ikke på 21, men spiller til de hører bjella.',
    },
    'bunco.finish': {
      title: 'Etter bjella',
      text: 'Har du fått poeng i turen din når bjella ringer, spiller du turen ferdig. Ingen begynner på en ny. Laget med flest poeng vinner så runden ved det bordet.',
      why: 'De fleste beskrivelser lar deg fullføre turen. Noen sørger også for at alle har fått kaste.',
    },
    'bunco.ties': {
      title: 'Uavgjort',
      text: 'Står lagene likt når spillet stopper, får alle fire én tur til, først den som sto for tur. Gjenta det til ett lag leder etter de fire turene.',
      why: 'Noen stopper heller ved første poeng, men det er en fordel for laget som kaster først.',
    },
    'bunco.pace': {
      title: 'Hvert bord i sitt tempo',
      text: 'Alle bordene spiller samtidig, og ingen venter på de andre.',
      why: 'Ingen beskrivelse sier hvor mange kast et bord skal få før bjella ringer.',
    },
    'bunco.move': {
      title: 'Å bytte bord',
      text: 'Etter en runde rykker vinnerne opp ett bord, eller blir sittende hvis de er ved hovedbordet. Taperne ved hovedbordet går til det nederste bordet. Alle andre tapere blir sittende.',
      why: 'Fire måter å flytte på er i bruk, og denne er den vanligste.',
    },
    'bunco.partners': {
      title: 'Å bytte makker',
      text: 'Sett deg ved siden av den forrige makkeren din, i samme rekkefølge som før, så dere blir motstandere. Paret som kommer fra det høyeste bordet, tar de to første stolene. Med bare ett bord tar vinnerne dem.',
      why: 'Alle beskrivelser lar dere bytte makker, men ingen sier hvem som skal sitte hvor.',
    },
    'bunco.ghosts': {
      title: 'Spøkelser',
      text: 'Får dere ikke fylt bordene, gir dere hver tomme stol til et spøkelse som hvem som helst kaster for. Et spøkelse får poeng og flytter som en spiller, men vinner aldri spillet eller en premie.',
      why: 'Noen gir spøkelsets buncoer til makkeren, som da får dobbelt så stor sjanse til den premien.',
    },
    'bunco.win': {
      title: 'Hvem vinner',
      text: 'Den som har vunnet flest runder, vinner. Står det likt, avgjør flest buncoer, og står det fortsatt likt, deles seieren. Ofte er det premier for flest seire, flest buncoer og flest tap.',
      why: 'Det er vanlig med flere premier, så én av dem måtte velges som seieren.',
    },
  },
  options: {
    ghosts: {
      label: 'Spøkelser',
      help: 'Spillerne som bare fyller en tom stol. Hvem som helst kaster for dem, og de får ingen premie.',
      keys: ['Spøkelser', 'Spøkelse'],
      also: ['blindemann'],
    },
    sets: {
      label: 'Sett',
      help: 'Hvor mange sett på seks runder dere spiller.',
      also: ['antall sett'],
    },
    movement: {
      label: 'Flytting',
      help: 'Hvor taperne går etter en runde. Enten går de ved hovedbordet nederst mens resten blir sittende, eller så går alle ned ett bord.',
      also: ['bordbytte'],
      choices: {
        bottom: ['hovedbordets tapere nederst', 'nederst'],
        ladder: ['stige', 'taperne rykker ned'],
      },
    },
    winner: {
      label: 'Vinner',
      help: 'Hva som avgjør spillet. Står det likt, teller det andre.',
      also: ['avgjøres av'],
      choices: {
        wins: ['flest seire', 'seire', 'flest runder'],
        buncos: ['flest buncoer', 'buncoer'],
      },
    },
    tripleEndsTurn: {
      label: 'Tre like avslutter turen',
      help: 'Tre like som ikke er bunco, gir fortsatt 5 poeng, men avslutter turen din.',
      also: ['stopp på tre like', 'minibunco avslutter turen'],
    },
    wipeOut: {
      label: 'Nullstilling',
      help: 'Tre enere avslutter turen din og tar alle lagets poeng i runden, unntatt i første runde av et sett.',
      also: ['tre enere nullstiller', 'tre enere stryker'],
    },
  },
  counts: {
    wins: 'Seire',
    buncos: 'Buncoer',
    losses: 'Tap',
    table: 'Bord',
    points: 'Lagets poeng',
    mostWins: 'Premie for flest seire',
    mostBuncos: 'Premie for flest buncoer',
    mostLosses: 'Premie for flest tap',
    set: 'Sett',
    round: 'Runde',
  },
  remarks: ['minibunco', 'tre like', 'bjelle', 'bom'],
  calls: [{ words: ['bunco', 'bunko'], holds: hasBunco }],
  ruleWords: ['stige', 'spøkelse', 'første poeng', 'vandrepremie'],

  event(event, name) {
    switch (event.type) {
      case 'rolled':
        return `${name(event.seat)} slår ${spaced(event.faces)}.`;
      case 'scored':
        return sentences(
          event.kind === 'bunco' && 'Bunco!',
          event.kind === 'triple' && 'Tre like.',
          `${name(event.seat)} får ${event.points} poeng, og laget har ${event.teamPoints}.`,
        );
      case 'wiped-out':
        return `Tre enere! ${name(event.seat)} sender laget tilbake til 0.`;
      case 'bell':
        return 'Hovedbordet ringer med bjella.';
      case 'tie-break':
        return `Lagene ved ${tableName(event.table)} står likt. Alle fire får én tur til, og ${name(event.seat)} begynner.`;
      case 'table-done':
        return `${and(event.winners.map(name))} vinner ${event.winnersPoints}–${event.losersPoints} ved ${tableName(event.table)}.`;
      case 'seated':
        return `${name(event.seat)} ${event.rule === 'bunco.move' ? 'flytter til' : 'blir ved'} ${tableName(event.table)}, med ${name(event.partner)} som makker.`;
      case 'round-started':
        return `Runde ${event.round}${event.set > 1 ? ` i sett ${event.set}` : ''} begynner: Nå gjelder det ${plural(event.round)}.`;
      case 'game-over':
        return `${and(event.winners.map(name))} ${event.winners.length === 1 ? 'vinner spillet' : 'deler seieren'}.`;
    }
  },

  refusal(refusal, name) {
    if (refusal.code === 'out-of-turn' && refusal.rule !== 'bunco.turn') {
      return `Bjella har ringt og bordet er ferdig, så ${name(refusal.details.seat)} må vente til neste runde.`;
    }
    if (refusal.code !== 'bad-options') return undefined;
    if (refusal.rule === 'bunco.ghosts')
      return 'Minst én av spillerne må være noe annet enn et spøkelse.';
    if (!('step' in refusal.details)) return undefined;
    const needed = ghostsNeeded(Number(refusal.details.found));
    return `Hvert bord trenger fire spillere. Legg til ${counted(needed, 'spøkelse', 'spøkelser')} for å fylle det siste.`;
  },

  ruleText(id, { movement, winner, tripleEndsTurn, wipeOut }) {
    if (id === 'bunco.scoring' && wipeOut) {
      return 'Kast alle tre terningene. Hver som viser rundens tall, gir laget 1 poeng, og tre er bunco: 21 poeng, og et merke som bare du får. Tre enere som ikke er bunco, sender laget tilbake til 0 og avslutter turen din. Ellers gir tre like 5 poeng.';
    }
    if (id === 'bunco.turn' && tripleEndsTurn) {
      return 'Kast videre så lenge du slår rundens tall. Etter alle andre kast, også tre like, gir du terningene til spilleren til venstre for deg.';
    }
    if (id === 'bunco.move' && movement === 'ladder') {
      return 'Etter en runde rykker vinnerne opp ett bord og taperne ned ett. Vinnerne ved hovedbordet og taperne ved det nederste bordet blir sittende.';
    }
    if (id === 'bunco.win' && winner === 'buncos') {
      return 'Den som har slått flest buncoer, vinner. Står det likt, avgjør flest vunne runder, og står det fortsatt likt, deles seieren.';
    }
    return undefined;
  },

  standing(state, name) {
    const { tables, round, set, rules } = state;
    if (state.result) {
      const { mostWins, mostBuncos, mostLosses } = prizesOf(state);
      return sentences(
        prize('seire', mostWins, name),
        prize('buncoer', mostBuncos, name),
        prize('tap', mostLosses, name),
      );
    }
    return sentences(
      `Dere er i runde ${round}${rules.sets > 1 ? ` i sett ${set}` : ''}.`,
      bellHasRung(tables) && 'Bjella har ringt.',
      ...tables.map((table, at) => tableScore(table, at, name)),
    );
  },

  turn(state, name) {
    const others = otherThrowers(state).map(name);
    return others.length > 0 ? `${and(others)} kan også kaste.` : undefined;
  },
};
