import type { Narrator } from '../../kits/narrator.js';
import { sentences, spaced } from '../../kits/phrases.js';
import { openNumbers, TOP } from './sheet.js';
import type { EverestEvent, EverestMove, EverestState } from './types.js';
import type { EverestKey } from './words/index.js';

/** By how often a number is still open. */
const TIMES = ['none', 'once', 'twice'] as const;

/** Chooses what is said about Everest. */
export const narrator: Narrator<EverestState, EverestMove, EverestEvent, EverestKey> = {
  event(event, { say, list }, name) {
    if (event.type !== 'crossed') return undefined;
    const { seat, numbers, open } = event;
    return say(`events.crossed.${open > 0 ? 'some' : 'last'}`, {
      name: name(seat),
      numbers: list(numbers.map(String)),
      open,
    });
  },

  refusal({ code, details }, { say }, name) {
    if (code !== 'illegal-move' || details.reason !== 'not-open' || !details.facts)
      return undefined;
    const { number, open } = details.facts;
    return say(`refusals.not-open.${number > TOP ? 'tooHigh' : TIMES[open]}`, {
      name: name(details.seat),
      number,
      top: TOP,
    });
  },

  worth({ measure, value }, { say, decimal }) {
    // Only a finished sheet is sure to win.
    if (measure === 'chance') return value === 1 ? say('worth.finished') : undefined;
    return value === 0 ? say('worth.finished') : say('worth.throws', { throws: decimal(value, 1) });
  },

  turn: ({ turn, faces, sheets }, { say }, name) =>
    sentences(
      faces.length > 0 && say('table.dice', { faces: spaced(faces) }),
      turn !== null &&
        say('table.needs', { name: name(turn), numbers: spaced(openNumbers(sheets[turn])) }),
    ),
};
