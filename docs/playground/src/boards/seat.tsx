// What a seat shows in any game.
import type { ComponentChildren, VNode } from 'preact';
import { horse, type GameState, type Seat } from 'pubdice';
import { isStateOf } from '../kits.js';
import { Icon } from '../ui/dice.js';
import { say, words } from '../words/words.js';
import type { Scene } from './board.js';

/** Names that begin with this many letters alike could look the same when they are cut. */
const ALIKE = 4;

/** Whether all but one win, so that the chance that matters is that of buying the round. */
export function isForBuyer(state: GameState): boolean {
  return isStateOf(horse, state) && state.rules.playUntil === 'buyer';
}

interface SeatProps {
  scene: Scene;
  seat: Seat;
}

/** A seat, with its player's name and chance round what the game puts there. */
export function SeatCard({
  scene,
  seat,
  ending,
  children,
}: SeatProps & { ending?: string | undefined; children: ComponentChildren }): VNode {
  const { state, person, computer } = scene;
  const won = state.result?.winners.includes(seat);
  const usual = say(`play.${isForBuyer(state) ? 'buyer' : 'winner'}.${won ? 'won' : 'lost'}`);
  return (
    <li class="seat" aria-current={seat === (person ?? computer)} data-won={won}>
      <Name scene={scene} seat={seat} />
      {children}
      <span class="chance">
        {state.result ? (ending ?? usual) : <Chance scene={scene} seat={seat} />}
      </span>
    </li>
  );
}

function Chance({ scene: { state, odds }, seat }: SeatProps): VNode | null {
  if (!odds) return null;
  const buying = isForBuyer(state);
  // Rounding takes away the noise of a long sum, by which a certainty could fall short of one.
  const chance = Number((buying ? 1 - odds.win[seat] : odds.win[seat]).toFixed(12));
  const percent = words.value.percent(
    odds.margin > 0 ? Math.min(Math.max(chance, 0.001), 0.999) : chance,
    odds.margin > 0 ? 0 : 1,
  );
  return (
    <>
      <span class={buying ? undefined : 'spoken'}>{say(buying ? 'odds.buys' : 'odds.wins')}: </span>
      {odds.margin > 0 ? percent.replace(/^\d/, '≈$&') : percent}
    </>
  );
}

/** A player's name. Short of room, it first gives up a beginning that it shares with another. */
export function Name({ scene: { state, bots }, seat }: SeatProps): VNode {
  const name = state.players[seat];
  const letters = Array.from(name);
  const others = state.players.filter((_, other) => other !== seat);
  const parting = letters.findIndex((_, at) =>
    others.every((other) => !other.startsWith(letters.slice(0, at + 1).join(''))),
  );
  const shared = parting >= ALIKE ? letters.slice(0, parting).join('') : '';
  return (
    <span class="name" title={name}>
      {bots[seat] && <Icon name="computer" />}
      <bdi>
        {shared && <span class="shared">{shared}</span>}
        <span>{name.slice(shared.length)}</span>
      </bdi>
      {bots[seat] && <span class="spoken"> ({say('play.computer')})</span>}
    </span>
  );
}

/** Seats as a scoreboard. On a phone, a `strip` is small and stands above the felt. */
export function Scores({
  strip,
  children,
}: {
  strip?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    <ol class={strip ? 'scores strip' : 'scores'} aria-label={say('players.title')}>
      {children}
    </ol>
  );
}

/** The number that matters most to a seat, with its label for a screen reader. */
export function Score({ label, value }: { label: string; value: number }): VNode {
  return (
    <b class="score">
      <span class="spoken">{label}: </span>
      {value}
    </b>
  );
}
