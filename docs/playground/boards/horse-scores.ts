import { evaluateHand, referee, type HorseState } from 'pubdice';
import type { Text } from '../text/en.js';
import { diceRow, icon } from '../ui/dice.js';
import { h, type Child, type Tag } from '../ui/dom.js';
import type { Scene } from './board.js';
import { scoreList, seatView } from './seat.js';

/** Past this many horses to win, a number takes the place of a horseshoe for each. */
const MOST_DRAWN = 5;

/** Each player's horses, hand and chance. */
export function horseScores(scene: Scene, state: HorseState): Tag {
  const { t } = scene;
  const endings = state.rules.playUntil === 'buyer' ? t.horse.buyer : t.play.endings;
  const seats = state.players.map((_, seat) =>
    seatView(
      scene,
      seat,
      [
        horses(state.horses[seat], state.rules.horsesToWin, t),
        h('span', { class: 'holding' }, ...holding(state, seat, t)),
      ],
      endings,
    ),
  );
  return scoreList(seats, t);
}

function horses(won: number, needed: number, t: Text): Tag {
  const shoe = (earned: boolean): Tag => icon('horseshoe', { 'data-earned': earned });
  const shown =
    needed > MOST_DRAWN
      ? [shoe(won > 0), `${won}/${needed}`]
      : Array.from({ length: needed }, (_, at) => shoe(at < won));
  const props = { class: 'horses', role: 'img', 'aria-label': t.horse.horses(won, needed) };
  return h('span', props, ...shown);
}

/** What a seat has thrown. It stays on show until the first roll of the next round. */
function holding(state: HorseState, seat: number, t: Text): Child[] {
  const { hands, rollsUsed, lastRound, rollOff, rules } = state;
  const between = hands.length === 0 && rollsUsed === 0;
  const made = (between ? lastRound?.hands : hands)?.find((hand) => hand.seat === seat);
  if (made) {
    const words = referee.explain(evaluateHand(made.faces, rules), { language: t.language });
    return [diceRow(made.faces), h('span', {}, words)];
  }
  if (!state.result && state.horses[seat] === rules.horsesToWin) return [t.horse.buyer.won];
  const thrown = rollOff.flat().filter((each) => each.seat === seat);
  return between && !lastRound && thrown.length > 0
    ? [diceRow(thrown.map(({ face }) => face))]
    : [];
}
