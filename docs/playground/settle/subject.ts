// What a tapped-in dispute is about.
import { kitOf } from '../games.js';
import { optionsOf, type Typed } from '../setup/options.js';
import type { Dispute } from './disputes.js';

/** A dispute that is tapped in, and so has house rules of its own. */
export type Tapped = Extract<Dispute, { readonly rules: Typed }>;

const HORSE = {
  game: 'horse',
  rules: ['horse.ace-rank', 'horse.wild-aces', 'horse.kickers', 'horse.ties'],
};

/** For each kind of dispute, its game and the rules that decide it. */
const DECIDED_BY = {
  hands: HORSE,
  round: HORSE,
  throw: { game: 'farkle', rules: ['farkle.scoring', 'farkle.table'] },
};

/** The game that a dispute is about, and the options that are entered for it. */
export function subjectOf(dispute: Tapped): { game: string; rules: Record<string, unknown> } {
  const { game } = DECIDED_BY[dispute.kind];
  const all = optionsOf(kitOf(game), dispute.rules);
  return {
    game,
    rules: Object.fromEntries(optionNames(dispute.kind).map((name) => [name, all[name]])),
  };
}

/** The options that change the rules which decide a kind of dispute. */
export function optionNames(kind: Tapped['kind']): string[] {
  const { game, rules } = DECIDED_BY[kind];
  return [...new Set(rules.flatMap((id) => kitOf(game).rules[id].options ?? []))];
}
