import type { RuleWords } from '../../kits/words.js';
import type { HorseRules } from './options.js';
import type { HorseRuleId } from './rule-id.js';

/** The rules of Horse in English. */
export const rules: Readonly<Record<HorseRuleId, RuleWords>> = {
  'horse.setup': {
    title: 'Players and dice',
    text: 'Two or more people play, with five dice. First agree how many horses it takes to win: two at some tables, more at others.',
  },
  'horse.roll-off': {
    title: 'Who starts',
    text: 'Everyone throws one die, and the highest leads the first round. If several share the highest, only they throw again.',
  },
  'horse.roll-off-order': {
    title: 'The roll-off',
    text: 'Throw in turn round the table, from the player who is named first. Here a 1 is always lowest. There is no roll-off if you agree who starts.',
    why: 'The written rules give no order, and rules about aces are for hands, not for a single die.',
  },
  'horse.ranking': {
    title: 'The hands',
    text: 'From best to worst: five of a kind, four of a kind, full house, three of a kind, two pair, one pair.',
  },
  'horse.no-straights': {
    title: 'No straights',
    text: 'Five faces in a row are worth nothing extra.',
  },
  'horse.nothing': {
    title: 'Nothing',
    text: 'Five different faces rank below one pair. If nobody has a pair, the best such hand takes the round.',
    why: 'The written ranking stops at one pair, but every hand needs a place.',
  },
  'horse.higher-faces': {
    title: 'Hands of the same kind',
    text: 'The higher face wins. In a full house, compare the three first. In two pair, compare the higher pair first.',
    why: 'The written rules only rank the kinds of hand. This is how poker does it.',
  },
  'horse.ace-rank': {
    title: 'The ace',
    text: 'The ace is the 1, and is lowest. You can agree that it beats the 6.',
    why: 'Related games differ: it is high in poker dice and low in Boss dice. It is low in the written roll-off.',
  },
  'horse.kickers': {
    title: 'Leftover dice',
    text: 'If the hands are still equal, the leftover dice decide, highest first. Many tables ignore them: then such hands tie, as do all hands with nothing.',
    why: 'Related games count them only by agreement, but counting them leaves fewer ties.',
  },
  'horse.wild-aces': {
    title: 'Wild aces',
    text: 'In one variant, an ace can stand for another face.',
  },
  'horse.wild-best': {
    title: 'What a wild ace becomes',
    text: 'Each becomes the face from 2 to 6 that makes your hand best, so five aces are five 6s. A hand with wild aces ties with the same hand without.',
    why: 'The written rules do not say. Related games count five aces as five 6s or as the best hand of all; the first needs no extra rule.',
  },
  'horse.rolls': {
    title: 'Your turn',
    text: 'Roll all five dice. Then stand, or set some aside and roll the rest. You get at most three rolls.',
  },
  'horse.pick-up': {
    title: 'Picking dice up again',
    text: 'You may roll a die that you set aside earlier, unless you have agreed to lock such dice. A roll must throw at least one die.',
    why: 'Related games play it both ways, and the written rules do not forbid it.',
  },
  'horse.roll-limit': {
    title: 'The roll limit',
    text: 'The others get as many rolls as the leader of the round took.',
  },
  'horse.stop-early': {
    title: 'Standing early',
    text: 'You may stand before the roll limit, but fewer rolls do not make a hand better. Your turn ends by itself on your last roll.',
    why: 'The written rules let you stop after any roll, and give no reward for it.',
  },
  'horse.direction': {
    title: 'Order of play',
    text: 'The player on your left goes next.',
    why: 'The written rules do not say, but they pass the lead to the left.',
  },
  'horse.horse': {
    title: 'Taking a horse',
    text: 'Once everyone has played, the best hand takes a horse.',
  },
  'horse.ties': {
    title: 'Ties',
    text: 'Those who share the best hand play again, in the same order and with a new roll limit, until one is best. You can agree instead that the first to make the hand takes the horse, or that nobody does.',
    why: 'The written rules settle a tied roll-off this way, and most related games replay. But they also have later players try to beat the earlier, and Boss dice voids the round.',
  },
  'horse.next-leader': {
    title: 'The next round',
    text: 'The player on the left of the one who led now leads.',
  },
  'horse.rotation': {
    title: 'The lead goes round',
    text: 'The lead moves one seat to the left after every round, whoever won. A play-off does not move it.',
    why: 'The written rules only describe the second round. Going on that way shares out the lead evenly.',
  },
  'horse.win': { title: 'Winning', text: 'You win by being first to the agreed number of horses.' },
  'horse.buyer': {
    title: 'Who buys',
    text: 'If you play for drinks, whoever has enough horses is safe and sits out. The last one left buys.',
    why: 'The written rules say that the game decides who buys, but not how. In related games the winners drop out.',
  },
};

/** The text of a rule where the options in force make the usual one wrong. */
export function ruleText(id: HorseRuleId, inForce: Partial<HorseRules>): string | undefined {
  const { aces, kickers, lockKept, ties, playUntil } = inForce;
  if (id === 'horse.ace-rank' && aces === 'high')
    return 'The ace is the 1. You have agreed that it is highest, and beats the 6.';
  if (id === 'horse.ace-rank' && aces === 'wild')
    return 'The ace is the 1. You have agreed that it is wild, so it has no rank of its own.';
  if (id === 'horse.kickers' && kickers === false)
    return 'You have agreed that the leftover dice do not count. So hands that differ only in those tie, as do all hands with nothing.';
  if (id === 'horse.pick-up' && lockKept)
    return 'You have agreed that a die that is set aside stays there for the rest of the turn. A roll must throw at least one die.';
  if (id === 'horse.ties' && ties === 'earliest')
    return 'You have agreed that of those who share the best hand, the first to make it takes the horse.';
  if (id === 'horse.ties' && ties === 'no-horse')
    return 'You have agreed that if several share the best hand, nobody takes the horse.';
  if (id === 'horse.win' && playUntil === 'buyer')
    return 'You play for who buys, so the agreed number of horses makes you safe, and only the last one left loses.';
  return undefined;
}
