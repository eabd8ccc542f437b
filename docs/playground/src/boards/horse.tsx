import type { ComponentChildren, VNode } from 'preact';
import { evaluateHand, type HorseState, type Seat } from 'pubdice';
import { describe } from '../kits.js';
import { Dice, Icon } from '../ui/dice.js';
import { explain, say } from '../words/words.js';
import type { Board, Scene } from './board.js';
import { Felt, PastThrow, Tray, type Fact } from './felt.js';

/** Past this many horses to win, a number takes the place of a horseshoe for each. */
const MOST_DRAWN = 5;

/** The round, the roll limit, the hand to beat and the five dice, and each player's horses. */
export function horseBoard(scene: Scene<HorseState>): Board {
  const { state } = scene;
  const { turn, faces, kept, phase, players, rules } = state;
  const past = scene.view.lastTurn?.faces;
  return {
    felt: (
      <Felt facts={factsOf(scene)}>
        {!state.result && <Tray scene={scene} places={phase === 'roll-off' ? 1 : kept.length} />}
        {turn !== null && faces.length > 0 ? (
          <p class="caption">
            <bdi>{players[turn]}</bdi>: {explain(evaluateHand(faces, rules))}
          </p>
        ) : (
          <PastThrow scene={scene}>
            {past?.length === kept.length && explain(evaluateHand(past, rules))}
          </PastThrow>
        )}
      </Felt>
    ),
    standingOf: (seat) => ({
      score: <Horses won={state.horses[seat]} needed={rules.horsesToWin} />,
      holding: holding(state, seat),
      merit: state.horses[seat],
    }),
  };
}

function factsOf({ view: { toBeat }, state }: Scene<HorseState>): Fact[] {
  const { phase, round, rollLimit: count, rollsUsed: used } = state;
  const title = say(`horse.phases.${phase}`, { round });
  if (phase === 'roll-off') return [[title, say('horse.highestLeads')]];
  if (phase === 'over') return [[title, say('horse.after', { count: round })]];
  const best = toBeat && 'faces' in toBeat && grouped(toBeat.faces, state);
  return [
    [title, used > 0 ? say('horse.roll', { used, limit: count }) : say('horse.newTurn')],
    [describe(state.game).counts.rollLimit, say(best ? 'horse.rolls' : 'horse.upTo', { count })],
    [say('horse.toBeat'), best ? <Dice faces={best} /> : say('horse.noneYet')],
  ];
}

/** The dice in the order of their hand, which has wild aces as the faces that they stand for. */
function grouped(thrown: readonly number[], { rules }: HorseState): number[] {
  const order: readonly number[] = evaluateHand(thrown, rules).faces;
  return thrown.toSorted((a, b) => order.indexOf(a) - order.indexOf(b));
}

function Horses({ won, needed }: { won: number; needed: number }): VNode {
  const length = needed > MOST_DRAWN ? 1 : needed;
  return (
    <span class="row horses" role="img" aria-label={say('horse.horses', { won, needed })}>
      {Array.from({ length }, (_, at) => (
        <Icon name="horseshoe" data-earned={at < won} />
      ))}
      {needed > MOST_DRAWN && `${won}/${needed}`}
    </span>
  );
}

/** What a seat has thrown. It stays on show until the first roll of the next round. */
function holding(state: HorseState, seat: Seat): ComponentChildren {
  const { hands, rollsUsed, lastRound, rollOff, rules } = state;
  const between = hands.length === 0 && rollsUsed === 0;
  const made = (between ? lastRound?.hands : hands)?.find((hand) => hand.seat === seat);
  if (made)
    return [<Dice faces={made.faces} />, <span>{explain(evaluateHand(made.faces, rules))}</span>];
  if (!state.result && state.horses[seat] === rules.horsesToWin) return say('play.buyer.won');
  const thrown = rollOff.flat().flatMap((each) => (each.seat === seat ? each.face : []));
  return between && !lastRound && thrown.length > 0 && <Dice faces={thrown} />;
}
