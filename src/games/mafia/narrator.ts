import type { Narrator } from '../../kits/narrator.js';
import { EXACT } from './odds/exact.js';
import { OUT, PASS } from './reducer.js';
import type { MafiaEvent, MafiaMove, MafiaState } from './types.js';
import type { MafiaKey } from './words/index.js';

/** Chooses what is said about Mafia Dice. */
export const narrator: Narrator<MafiaState, MafiaMove, MafiaEvent, MafiaKey> = {
  event(event, { say, some }, name) {
    if (event.type !== 'dice-moved') return undefined;
    const { seat, to, count } = event;
    return to === 'out'
      ? say('events.dice-moved.out', { name: name(seat), dice: some(count, OUT) })
      : say('events.dice-moved.passed', {
          name: name(seat),
          dice: some(count, PASS),
          to: name(to),
        });
  },

  refusal: ({ code }, { say }) =>
    code === 'unsupported' ? say('refusals.noExactOdds', EXACT) : undefined,
};
