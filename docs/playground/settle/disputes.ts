// The four kinds of dispute, as they are entered, stored and sent in a link.
import { horseKit } from 'pubdice';
import type { Typed } from '../setup/options.js';
import { either, facesUpTo, isText, listOf, mapOf, oneOf, shaped } from '../shapes.js';

/** The dice in a hand of Horse, and in a full throw of Farkle. */
export const DICE = { hand: 5, throw: 6 };

/** How many rolls a hand of Horse can take. */
export const ROLLS = [1, 2, 3];

/** The hand that one player ended a round with. */
export interface Holding {
  readonly name: string;
  readonly faces: readonly number[];
  readonly rolls: number;
}

/** The latest dispute of each kind. */
export interface Disputes {
  readonly hands: {
    readonly kind: 'hands';
    readonly rules: Typed;
    readonly a: readonly number[];
    readonly b: readonly number[];
  };
  readonly round: {
    readonly kind: 'round';
    readonly rules: Typed;
    readonly players: readonly Holding[];
  };
  readonly throw: {
    readonly kind: 'throw';
    readonly rules: Typed;
    readonly faces: readonly number[];
  };
  readonly game: { readonly kind: 'game'; readonly text: string };
}

/** A dispute of any kind. */
export type Dispute = Disputes[keyof Disputes];

/** Nothing entered. */
export const NO_DISPUTES: Disputes = {
  hands: { kind: 'hands', rules: {}, a: [], b: [] },
  round: {
    kind: 'round',
    rules: {},
    players: ['Kari', 'Ola', 'Per'].map((name) => ({ name, faces: [], rolls: 3 })),
  },
  throw: { kind: 'throw', rules: {}, faces: [] },
  game: { kind: 'game', text: '' },
};

/** The kinds, in the order of their tabs. */
export const KINDS = ['hands', 'round', 'throw', 'game'] as const;

const isHand = facesUpTo(DICE.hand);
const isRules = mapOf(isText);
const isHolding = shaped<Holding>({ name: isText, faces: isHand, rolls: oneOf(ROLLS) });

const SHAPES = {
  hands: shaped<Disputes['hands']>({
    kind: oneOf(['hands']),
    rules: isRules,
    a: isHand,
    b: isHand,
  }),
  round: shaped<Disputes['round']>({
    kind: oneOf(['round']),
    rules: isRules,
    players: listOf(isHolding, horseKit.players.max),
  }),
  throw: shaped<Disputes['throw']>({
    kind: oneOf(['throw']),
    rules: isRules,
    faces: facesUpTo(DICE.throw),
  }),
  game: shaped<Disputes['game']>({ kind: oneOf(['game']), text: isText }),
};

/** Whether a value from storage or a link is a dispute. */
export const isDispute = either(
  either(SHAPES.hands, SHAPES.round),
  either(SHAPES.throw, SHAPES.game),
);

/** Whether a stored value has a dispute of each kind. */
export const isDisputes = shaped<Disputes>(SHAPES);

/** Whether a dispute holds no dice and no text. */
export function isBlank(dispute: Dispute): boolean {
  if (dispute.kind === 'game') return dispute.text.trim() === '';
  return JSON.stringify({ ...dispute, rules: {} }) === JSON.stringify(NO_DISPUTES[dispute.kind]);
}
