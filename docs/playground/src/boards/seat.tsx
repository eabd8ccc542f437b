// What a seat shows in any game.
import type { VNode } from 'preact';
import type { GameState, Seat } from 'pubdice';
import type { Match } from '../game/saved.js';
import { describe } from '../kits.js';
import { Icon } from '../ui/dice.js';
import { say, words } from '../words/words.js';
import type { Scene, Standing } from './board.js';

/** Names that begin with this many letters alike could look the same when they are cut. */
const ALIKE = 4;

/** Whether all but one win, so that the chance that matters is that of buying the round. */
export function isForBuyer({ rules }: GameState): boolean {
  return 'playUntil' in rules && rules.playUntil === 'buyer';
}

interface Props {
  scene: Scene;
  seat: Seat;
}

/** A seat, with its player's name and chance round what the game puts there. */
export function SeatCard({ scene, seat, score, holding, ending, area }: Props & Standing): VNode {
  const { state, person, computer } = scene;
  const won = state.result?.winners.includes(seat);
  const usual = say(`play.${isForBuyer(state) ? 'buyer' : 'winner'}.${won ? 'won' : 'lost'}`);
  const ended = won ? usual : (ending ?? usual);
  const isOn = seat === (person ?? computer);
  return (
    <li class="seat" aria-current={isOn} data-won={won} style={{ gridArea: area }}>
      <Name match={scene} seat={seat} />
      {score ?? <Score scene={scene} seat={seat} />}
      <span class="row holding">{holding}</span>
      <span class="chance">{state.result ? ended : <Chance scene={scene} seat={seat} />}</span>
    </li>
  );
}

/** The count that matters most, which a kit puts first, and what it counts. */
function Score({ scene: { state, view }, seat }: Props): VNode[] {
  return Object.entries(view.counts)
    .slice(0, 1)
    .map(([name, counts]) => (
      <b class="score">
        <small>{describe(state.game).counts[name]}: </small>
        {counts[seat]}
      </b>
    ));
}

function Chance({ scene: { state, odds }, seat }: Props): VNode | null {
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
export function Name({ match: { state, bots }, seat }: { match: Match; seat: Seat }): VNode {
  const name = state.players[seat];
  const letters = Array.from(name);
  const others = state.players.filter((_, other) => other !== seat);
  const parting = letters.findIndex((_, at) =>
    others.every((other) => !other.startsWith(letters.slice(0, at + 1).join(''))),
  );
  // A number stays whole, or Guest 11 would pass for Guest 1.
  const shared = parting >= ALIKE ? letters.slice(0, parting).join('').replace(/\d+$/, '') : '';
  return (
    <span class="row name" title={name}>
      {bots[seat] && <Icon name="computer" />}
      <bdi>
        {shared && <span class="shared">{shared}</span>}
        <span>{name.slice(shared.length)}</span>
      </bdi>
      {bots[seat] && <span class="spoken"> ({say('play.computer')})</span>}
    </span>
  );
}
