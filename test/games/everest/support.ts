import { everest } from '../../../src/games/everest/everest.js';

export const roll = (...faces) => ({ type: 'roll', faces });
export const cross = (...numbers) => ({ type: 'cross', numbers });

/** A sheet on which just these numbers are open. */
export const sheetOf = (...open) => ({
  left: Array.from({ length: 12 }, (_, at) => open.filter((number) => number === at + 1).length),
});

export const NEW_SHEET = { left: new Array(12).fill(2) };

/** The options for Kari with just these numbers open, against Ola with a new sheet. */
export const needing = (...open) => ({ startingSheets: [sheetOf(...open), NEW_SHEET] });

/** The table after some actions. Kari and Ola play, unless the options say otherwise. */
export const after = (options, ...actions) =>
  actions.reduce(everest.reduce, everest.start({ players: ['Kari', 'Ola'], ...options }));
