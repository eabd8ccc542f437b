import { compareHands, evaluateHand, horse, referee, type HorseState } from 'pubdice';
import { eventsOf } from '../games.js';
import type { Text } from '../text/en.js';
import { diceRow } from '../ui/dice.js';
import { h, type Tag } from '../ui/dom.js';
import type { Board, Scene } from './board.js';
import { caption, fact, feltView, latestThrow, pastThrow, tray } from './felt.js';
import { horseScores } from './horse-scores.js';

/** The round, the roll limit, the hand to beat and the five dice, and each player's horses. */
export function horseBoard(scene: Scene, state: HorseState): Board {
  const places = state.phase === 'roll-off' ? 1 : state.kept.length;
  const dice = state.result ? null : tray(scene, places);
  return {
    felt: feltView(facts(state, scene.t), dice, handOf(scene, state)),
    scores: [horseScores(scene, state)],
  };
}

function facts(state: HorseState, { horse: words }: Text): Tag[] {
  const { phase, round, rollLimit, rollsUsed, hands, rules } = state;
  const title = words.phases[phase](round);
  if (phase === 'roll-off') return [fact(title, words.highestLeads)];
  if (phase === 'over') return [fact(title, words.rounds(round))];
  const best = hands.toSorted((a, b) => compareHands(b.faces, a.faces, rules)).at(0);
  return [
    fact(title, rollsUsed > 0 ? words.roll(rollsUsed, rollLimit) : words.newTurn),
    fact(words.rollLimit, best ? words.rolls(rollLimit) : words.upTo(rollLimit)),
    fact(words.toBeat, best ? diceRow(evaluateHand(best.faces, rules).faces) : words.noneYet),
  ];
}

/** The hand in play, or between turns the one that has just been made. */
function handOf(scene: Scene, { turn, rollsUsed, players, rules }: HorseState): Tag {
  const roll = eventsOf(horse, latestThrow(scene)?.events).find((event) => event.type === 'rolled');
  if (!roll) return pastThrow(scene);
  const hand = referee.explain(evaluateHand(roll.faces, rules), { language: scene.t.language });
  if (turn === null || rollsUsed === 0) return pastThrow(scene, hand, roll.faces);
  return caption(h('bdi', {}, players[turn]), `: ${hand}`);
}
