import type { mafiaKit, WordsOf } from 'pubdice';

/** Mafia Dice in German. The compiler checks the rule ids and the events against the kit. */
export const mafia: WordsOf<typeof mafiaKit> = {
  title: 'Mafiawürfel',
  options: { startingDice: { label: 'Würfel' }, first: { label: 'Beginnt' } },
  counts: { dice: 'Würfel', out: 'Aus dem Spiel' },
  rules: {
    'mafia.throw': { title: 'Dein Zug', text: 'Wirf alle deine Würfel einmal.' },
    'mafia.ones': { title: 'Einsen', text: 'Jede Eins geht aus dem Spiel.' },
    'mafia.win': { title: 'Wer gewinnt', text: 'Wer zuerst keine Würfel mehr hat, gewinnt.' },
  },

  event(event, name) {
    switch (event.type) {
      case 'rolled':
        return `${name(event.seat)} würfelt ${event.faces.join(' ')}.`;
      case 'dice-moved':
        return event.to === 'out'
          ? `${name(event.seat)} nimmt ${event.count} Würfel aus dem Spiel.`
          : `${name(event.seat)} gibt ${event.count} Würfel an ${name(event.to)}.`;
      case 'game-over':
        return `${name(event.winners[0])} hat keine Würfel mehr und gewinnt.`;
    }
  },

  standing: ({ dice }, name) =>
    dice.map((count, seat) => `${name(seat)} hat ${count} Würfel.`).join(' '),
};
