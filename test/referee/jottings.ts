// Random games of Aces and Horse, as the turns that a player would jot down.
import { aces, horse, referee } from '../../src/index.js';
import { playAtRandom } from '../support/games.js';
import { randomOf } from '../support/random.js';
import { strictForm } from './dress.js';

const { parseNotation } = referee;

const NAMES = ['Kari', 'Ola', 'Åse Marie', "D'Arcy", 'Jan-Erik'];

const SETTINGS = {
  horse: [
    ['Aces: wild', 'Aces: high', 'Aces: low'],
    ['Kickers: no'],
    ['Lock kept: yes'],
    ['Ties: no horse'],
    ['Horses to win: 1'],
  ],
  aces: [['Dice: 2'], ['Keep rolling: yes'], ['Ending: last ace loses']],
};

/** A few turns of a random game, each with the dice kept and thrown in its rolls. */
function randomGame(seed: number) {
  const random = randomOf(seed);
  const rules = random.pick([horse, horse, aces]);
  const game = rules.id;
  const names = NAMES.slice(0, (game === 'aces' ? 3 : 2) + random.below(3));
  const settings = SETTINGS[game].filter(() => random.below(3) === 0).map(random.pick);
  const { options } = parseNotation(strictForm({ game, names, settings, turns: [] }));
  const { actions, states } = playAtRandom(
    rules,
    { ...options, first: 0 },
    seed,
    2 + random.below(24),
  );

  const turns = [];
  actions.forEach(({ type, seat, keep = [], faces }, at) => {
    const { rollsUsed = 0, faces: lying = [], phase, hands, round } = states[at];
    const opens = phase === 'round' && hands.length === 0;
    if (rollsUsed === 0) turns.push({ name: names[seat], round: opens ? round : null, rolls: [] });
    if (type === 'stand') turns.at(-1).stands = true;
    else
      turns.at(-1).rolls.push({ lying, kept: lying.filter((_, die) => keep[die]), thrown: faces });
  });
  return { game, names, settings, turns, random };
}

/** Each of these may break a rule in the last turn. */
const FAULTS = [
  () => undefined,
  () => undefined,
  (turn) => turn.rolls.push({ lying: [], kept: [], thrown: [6, 6, 6, 6, 5] }),
  (turn) => (turn.rolls[0].thrown = [...turn.rolls[0].thrown, 3]),
  (turn, { names, random }) => (turn.name = random.pick(names)),
];

/** A random game that is legal, or has one fault in its last turn. */
export function jotting(seed: number) {
  const played = randomGame(seed);
  played.random.pick(FAULTS)(played.turns.at(-1), played);
  return played;
}
