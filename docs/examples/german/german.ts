import type { Language } from 'pubdice';
import { mafia } from './mafia.js';

/** Enough German to write, read and judge a game of Mafia Dice. English stands in for the rest. */
export const german: Language = {
  tag: 'de',
  vocabulary: {
    game: 'Spiel',
    players: 'Spieler, Spielerinnen',
    roll: 'würfle, würfelt, würfelte, wirft, warf',
    and: 'und',
  },
  sentences: {
    player: (number) => `Spieler ${number}`,
    atLine: (line, text) => `Zeile ${line}: ${text}`,
    cite: (title, id) => `Siehe „${title}“ (${id}).`,
    toPlay: (name) => `${name} ist am Zug.`,
    outOfTurn: (name, onTurn) => `${name} muss warten, denn ${onTurn} ist am Zug.`,
    gameOver: 'Das Spiel ist schon vorbei.',
    finished: 'Keine Regel wurde verletzt.',
    unfinished: (name) => `Bisher wurde keine Regel verletzt. ${name} ist am Zug.`,
    doesNotCount: 'Das zählt nicht.',
    badLine: ({ reason, text }) =>
      reason === 'unknown-player' ? `„${text}“ spielt nicht mit.` : undefined,
  },
  rules: {
    'table.void': {
      title: 'Ein ungültiger Wurf',
      text: 'Wer nicht am Zug ist oder zu oft würfelt, dessen Wurf zählt nicht. Alles bleibt, wie es vorher war.',
      why: 'Den Wurf zurückzunehmen schadet niemandem.',
    },
  },
  games: { mafia },
};
