import { aces, horse, RuleError } from '../../src/index.js';
import { facesOf } from './values.js';

/**
 * An action from shorthand. `'66521'` throws those faces and `'stand'` stands. In Horse, `'--4-3'` keeps
 * the dice under the dashes and throws a 4 and a 3.
 */
export function actionOf(text: string) {
  if (text === 'stand') return { type: 'stand' };
  const faces = facesOf(text.replaceAll('-', ''));
  const keep = Array.from(text, (die) => die === '-');
  return text.includes('-') ? { type: 'roll', keep, faces } : { type: 'roll', faces };
}

/** Plays a script of actions in shorthand. It gives the last state, and the events of the last action. */
function play(game, options, script = '') {
  let last = { state: game.start(options), events: [] };
  for (const text of script.match(/[^\s,]+/g) ?? []) {
    const step = game.step(last.state, actionOf(text));
    if (!step.ok) throw new Error('The script is illegal.', { cause: new RuleError(step.refusal) });
    last = step;
  }
  return last;
}

/** Plays Aces, with three players unless the options say otherwise. */
export function playAces(options, script?: string) {
  return play(aces, { players: 3, ...options }, script);
}

/** Plays Horse, with three players and seat 0 to lead unless the options say otherwise. */
export function playHorse(options, script?: string) {
  return play(horse, { players: 3, first: 0, ...options }, script);
}

/** The script of a round of Horse in which the leader stands on one roll. */
export function oneRollEach(first: string, ...others: string[]) {
  return ` ${first} stand ${others.join(' ')} `;
}
