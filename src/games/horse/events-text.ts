import type { Namer } from '../../kits/narrator.js';
import { marked, sentences, spaced, unmarked } from '../../kits/phrases.js';
import type { Phrasebook } from '../../words/phrasebook.js';
import { handText } from './hands/hand-text.js';
import type { HorseEvent } from './types.js';
import type { HorseKey } from './words/index.js';

/** What happened, in a sentence or two. */
export function eventText(event: HorseEvent, words: Phrasebook<HorseKey>, name: Namer): string {
  const { say } = words;
  switch (event.type) {
    case 'rolled-off':
      return say('events.rolled-off', { name: name(event.seat), face: words.face(event.face) });
    case 'round-started':
      return say('events.round-started', { name: name(event.leader), round: event.round });
    case 'rolled': {
      const kept = spaced(marked(event.faces, event.kept));
      const thrown = spaced(unmarked(event.faces, event.kept));
      return say(`events.rolled.${kept ? 'some' : 'all'}`, {
        name: name(event.seat),
        kept,
        thrown,
      });
    }
    case 'hand-made':
      return say('events.hand-made', {
        name: name(event.seat),
        hand: handText(event.hand, words),
        count: event.rolls,
      });
    case 'limit-set':
      return say('events.limit-set', { name: name(event.seat), count: event.rolls });
    case 'tied':
      return sentences(
        say('events.tied', { names: words.list(event.seats.map(name)) }),
        say(`afterTie.${event.then}`),
      );
    case 'horse-won':
      return say('events.horse-won', {
        name: name(event.seat),
        hand: handText(event.hand, words),
        count: event.horses,
      });
    case 'safe':
      return say('events.safe', { name: name(event.seat) });
    case 'game-over':
      return event.rule === 'horse.buyer'
        ? say('events.game-over.buys', { name: name(event.losers[0]) })
        : say('events.game-over.wins', { name: name(event.winners[0]) });
  }
}
