import { expect } from 'vitest';
import { createTable, openTable } from '../../src/index.js';

export const NAMES = ['Ann', 'Bo', 'Cy', 'Dee'];

export const facesOf = (digits: string) => [...digits].map(Number);

/** A table with real dice, at which `script` is played. */
export function realTable(kit, options, script = '') {
  return playAll(createTable(kit, { players: NAMES, ...options }, { dice: 'real' }), script);
}

/** Plays words such as `555234` (a throw), `^02` (taps dice 0 and 2), `bank` and `cross:6,4`. */
export function playAll(table, script: string) {
  for (const word of script.split(' ').filter(Boolean)) {
    const [type, numbers] = word.split(':');
    if (word[0] === '^') facesOf(word.slice(1)).forEach((die) => table.toggle(die));
    else if (/^\d/.test(word)) expect(table.play('roll', facesOf(word)), word).toBeNull();
    else if (numbers) expect(table.play({ type, numbers: JSON.parse(`[${numbers}]`) })).toBeNull();
    else expect(table.play(type), word).toBeNull();
  }
  return table;
}

export const mendThrow = (table, index: number, digits: string) =>
  table.mend(index, { ...table.get().log[index].action, faces: facesOf(digits) });

export const reopened = (kit, table, settings?) =>
  openTable(kit, JSON.parse(JSON.stringify(table.save())), settings);

/** An action in short: `0:555234`, `1:bank` or `leave Bo`. */
export const short = ({ seat, type, faces, names }) =>
  names ? `${type} ${names}` : `${seat}:${faces?.join('') ?? type}`;

export const logOf = (table) => table.get().log.map(({ action }) => short(action));
export const waitingOf = (table) => table.get().waiting.map(short);
