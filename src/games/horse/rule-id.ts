/**
 * The id of a rule of Horse.
 *
 * @group Horse
 */
export type HorseRuleId =
  | 'horse.setup'
  | 'horse.roll-off'
  | 'horse.roll-off-order'
  | 'horse.ranking'
  | 'horse.no-straights'
  | 'horse.nothing'
  | 'horse.higher-faces'
  | 'horse.ace-rank'
  | 'horse.kickers'
  | 'horse.wild-aces'
  | 'horse.wild-best'
  | 'horse.rolls'
  | 'horse.pick-up'
  | 'horse.roll-limit'
  | 'horse.stop-early'
  | 'horse.direction'
  | 'horse.horse'
  | 'horse.ties'
  | 'horse.next-leader'
  | 'horse.rotation'
  | 'horse.win'
  | 'horse.buyer';
