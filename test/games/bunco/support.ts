import { bunco } from '../../../src/games/bunco/bunco.js';
import { facesOf } from '../../support/values.js';

/** A throw in short: `'4:112'` is seat 4's, and `'112'` that of the player on turn. */
export function throwOf(text: string) {
  const [faces, seat] = text.split(':').reverse();
  return { type: 'roll', faces: facesOf(faces), ...(seat && { seat: Number(seat) }) };
}

/** Plays on from a state. It gives the last state, and the events of the last throw. */
export function playOn(state, script = '') {
  let last = { state, events: [] };
  for (const text of script.match(/\S+/g) ?? []) {
    last = bunco.step(last.state, throwOf(text));
    if (!last.ok) throw new Error(`${text}: ${last.refusal.message}`);
  }
  return last;
}

/** Plays from the start, with two tables unless the options say otherwise. */
export function play(options, script?: string) {
  return playOn(bunco.start({ players: 8, ...options }), script);
}

/**
 * Plays a round in which the `winners` win, one for each table, each in chair 0 or 1. The head
 * table is won with a bunco, or else with five triples.
 */
export function playRound(state, winners: number[], withBunco = false) {
  const target = state.round;
  const [one, two] = [2, 3, 4].filter((face) => face !== target);
  const miss = `${one}${one}${two}`;
  const ring = withBunco ? [`${target}`.repeat(3)] : new Array(5).fill(`${one}`.repeat(3));
  const throws = state.tables.map(({ seats: [opener] }, at) => {
    const winner = winners[at];
    const turn = at === 0 ? ring : [`${target}${one}${two}`, miss];
    return [
      winner === opener ? [] : `${opener}:${miss}`,
      turn.map((faces) => `${winner}:${faces}`),
    ];
  });
  return playOn(state, throws.reverse().flat(2).join(' '));
}

/** Plays rounds at a lone table. In the script, `0` or `1` is the winner's chair; `!` adds a bunco. */
export function playRounds(options, script: string) {
  return script
    .split(' ')
    .reduce(
      ({ state }, [chair, mark]) => playRound(state, [state.tables[0].seats[chair]], Boolean(mark)),
      play({ players: 4, ...options }),
    );
}
