import type { JudgedGame, Namer, Narrator, Note } from '../../kits/narrator.js';
import type { Phrasebook } from '../../words/phrasebook.js';
import type { AcesEvent, AcesMove, AcesState } from './types.js';
import type { AcesKey } from './words/index.js';

/** Chooses what is said about Aces. */
export const narrator: Narrator<AcesState, AcesMove, AcesEvent, AcesKey> = {
  event(event, { say, some }, name) {
    if (event.type === 'dice-moved') {
      const { rule, seat, to, count } = event;
      if (to === 'centre')
        return say('events.dice-moved.centre', { name: name(seat), dice: some(count, 1) });
      const [side, face] = rule === 'aces.twos' ? (['left', 2] as const) : (['right', 5] as const);
      return say(`events.dice-moved.${side}`, {
        name: name(seat),
        dice: some(count, face),
        to: name(to),
      });
    }
    if (event.type !== 'game-over') return undefined;
    const { rule, winners, losers } = event;
    if (rule === 'aces.last-die-loses')
      return say('events.game-over.lastDie', { name: name(losers[0]) });
    const thrown = rule === 'aces.last-together' ? 'lastAces' : 'lastAce';
    return winners.length === 1
      ? say(`events.game-over.${thrown}.wins`, { name: name(winners[0]) })
      : say(`events.game-over.${thrown}.loses`, { name: name(losers[0]) });
  },

  refusal({ code, details, rule }, { say, dice }) {
    if (code === 'bad-options' && details.reason === 'total')
      return say('refusals.total', { min: details.min, max: details.max, found: details.found });
    if (code !== 'bad-faces' || details.reason !== 'length' || rule !== 'aces.throw')
      return undefined;
    const { min, length } = details;
    return length === undefined ? undefined : say('refusals.faces', { dice: dice(min), length });
  },

  // Who won says all there is to say, as the dice are gone.
  standing: ({ result }) => (result ? '' : undefined),
  notes: otherEnding,
};

/** Reversed Aces can be read two ways. This tells of the other, if either has ended the game. */
function otherEnding(
  { state, line, under }: JudgedGame<AcesState>,
  { say }: Phrasebook<AcesKey>,
  name: Namer,
): Note[] {
  if (line === null || state.rules.ending === 'last-ace-wins') return [];
  const choice = state.rules.ending === 'last-ace-loses' ? 'last-die-loses' : 'last-ace-loses';
  const other = under({ ending: choice });
  if (!other || !(state.result ?? other.state.result)) return [];
  const ending = say(`options.ending.choices.${choice}`);
  const { result } = other.state;
  const text = result
    ? say('otherEnding.loses', { ending, name: name(result.losers[0]) })
    : say('otherEnding.notOver', { ending });
  return [{ line: other.line ?? line, text }];
}
