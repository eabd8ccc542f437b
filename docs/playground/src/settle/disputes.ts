// The four kinds of dispute, as they are entered, stored and sent in a link.
import { farkleKit, horseKit, kits } from 'pubdice';
import * as v from 'valibot';
import { facesUpTo } from '../faces.js';

/** The dice in a hand of Horse, and in a full throw of Farkle. */
export const DICE = { hand: 5, throw: 6 };

/** How many rolls a hand of Horse can be said to have taken. A fourth is a common quarrel. */
export const ROLLS = [1, 2, 3, 4];

/** The kinds, in the order of their tabs. A `game` is any text: a question, or a quarrel. */
export const KINDS = ['game', 'hands', 'round', 'throw'] as const;

/** The game that each kind of tapped dispute is about. */
export const GAME_OF = { hands: 'horse', round: 'horse', throw: 'farkle' };

const HAND_RULES = ['aces', 'kickers', 'ties', 'straights', 'largestGroup', 'needsAce'];
const SCORING_RULES = [
  'scoring',
  'table',
  'fixed-scores',
  'short-straights',
  'full-house',
  'five-dice',
];

/** The options that bear on each. */
export const OPTIONS_OF = {
  hands: HAND_RULES,
  round: [...HAND_RULES, 'maxRolls', 'leaderSetsLimit'],
  throw: SCORING_RULES.flatMap((name) => farkleKit.rules[`farkle.${name}`].options ?? []),
};

const rules = v.record(v.string(), v.string());
const hand = facesUpTo(DICE.hand);
const holding = v.object({ name: v.string(), faces: hand, rolls: v.picklist(ROLLS) });
const table = v.object({ game: v.picklist(kits.map(({ game }) => game.id)), rules });

/** The latest dispute of each kind. */
export const Disputes = v.object({
  hands: v.object({ kind: v.literal('hands'), rules, a: hand, b: hand }),
  round: v.object({
    kind: v.literal('round'),
    rules,
    players: v.pipe(
      v.array(holding),
      v.minLength(horseKit.players.min),
      v.maxLength(horseKit.players.max),
    ),
  }),
  throw: v.object({ kind: v.literal('throw'), rules, faces: facesUpTo(DICE.throw) }),
  // The `table` is the game that was under way, for a text that does not name its own.
  game: v.object({ kind: v.literal('game'), text: v.string(), table: v.optional(table) }),
});

/** See the schema. */
export type Disputes = v.InferOutput<typeof Disputes>;

/** A dispute of any kind. */
export const Dispute = v.variant('kind', Object.values(Disputes.entries));

/** See the schema. */
export type Dispute = Disputes[Kind];

/** A kind of dispute. */
export type Kind = keyof Disputes;

/** A dispute that is tapped in, and so has a form for its house rules. */
export type Tapped = Exclude<Dispute, { kind: 'game' }>;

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

/** Whether a dispute holds no dice and no text. */
export function isBlank(dispute: Dispute): boolean {
  if (dispute.kind === 'game') return dispute.text.trim() === '';
  return JSON.stringify({ ...dispute, rules: {} }) === JSON.stringify(NO_DISPUTES[dispute.kind]);
}
