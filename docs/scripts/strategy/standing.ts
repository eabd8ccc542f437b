import { compareHands, evaluateHand, horse, horseBot } from 'pubdice';
import { table, TABLE_SIZES, type Section } from './format.js';

/** Every way that `count` dice can fall if order does not count. */
function handsOf(count: number, lowest = 1): number[][] {
  if (count === 0) return [[]];
  return [1, 2, 3, 4, 5, 6]
    .filter((face) => face >= lowest)
    .flatMap((face) => handsOf(count - 1, face).map((rest) => [face, ...rest]));
}

function leaderStands(players: number, rolls: number, faces: number[]): boolean {
  let state = horse.start({ players, first: 0 });
  for (let roll = 0; roll < rolls; roll++) state = horse.reduce(state, { type: 'roll', faces });
  return horseBot(state).type === 'stand';
}

export function standing(): Section {
  const worstFirst = handsOf(5).sort((a, b) => compareHands(a, b));
  const show = (at: number): string => `\`${evaluateHand(worstFirst[at]).faces.join(' ')}\``;
  const rows = TABLE_SIZES.map((players) => [
    players,
    ...[1, 2].map((rolls) => {
      const stands = worstFirst.map((faces) => leaderStands(players, rolls, faces));
      const [sometimes, always] = [stands.indexOf(true), stands.lastIndexOf(false) + 1];
      return sometimes === always ? show(always) : `${show(sometimes)} to ${show(always)}`;
    }),
  ]);

  return {
    text: `## When the leader should stand

Another roll for the leader is another roll for everyone, so a leader stands on modest hands. Stand
on the hand shown or better, and roll again with anything worse. Where a range is shown, always stand
from its top; inside it the leftover dice decide, and \`horseAdvice\` will say.

${table(['Players', 'After one roll', 'After two rolls'], rows)}`,
  };
}
