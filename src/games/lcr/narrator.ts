import type { Narrator } from '../../kits/narrator.js';
import { bySeatText, spaced } from '../../kits/phrases.js';
import { EXACT } from './odds/exact.js';
import { CENTRE, LEFT, RIGHT } from './reducer.js';
import type { LcrEvent, LcrMove, LcrState } from './types.js';
import type { LcrKey } from './words/index.js';

/** Chooses what is said about LCR. */
export const narrator: Narrator<LcrState, LcrMove, LcrEvent, LcrKey> = {
  event(event, { say }, name) {
    if (event.type === 'rolled') {
      const { seat, faces } = event;
      const keys: Partial<Record<number, LcrKey>> = {
        [LEFT]: 'letters.left',
        [CENTRE]: 'letters.centre',
        [RIGHT]: 'letters.right',
      };
      const letters = faces.map((face) => (keys[face] ? say(keys[face]) : '•')).join(' ');
      return say('events.rolled', { name: name(seat), faces: spaced(faces), letters });
    }
    if (event.type !== 'chips-moved') return undefined;
    const { seat, to, count } = event;
    return to === 'centre'
      ? say('events.chips-moved.centre', { name: name(seat), count })
      : say('events.chips-moved.passed', { name: name(seat), count, to: name(to) });
  },

  refusal({ code, rule }, { say }) {
    if (code === 'bad-options' && rule === 'lcr.win') return say('refusals.tooFewHolders');
    return code === 'unsupported' ? say('refusals.noExactOdds', EXACT) : undefined;
  },

  standing: ({ chips, centre }, words, name) =>
    words.say('standing', { counts: bySeatText(chips, words, name), centre }),
};
