import { referee, RuleError } from 'pubdice';
import type { DiceSource, Face, GameState, Kit, KitEvent, KitMove, View } from 'pubdice';
import type { Screen } from '../screen.js';
import { drawDice } from './pips.js';

/** A person or a computer. */
type Player = (state: GameState) => KitMove | Promise<KitMove>;

/** What an event shows of a throw, if it is one. */
interface ShownEvent extends KitEvent {
  readonly faces?: readonly Face[];
  readonly face?: Face;
  readonly kept?: readonly boolean[];
}

/** The events that begin something new, and so come after the score of what went before. */
const BREAKS = ['round-started', 'game-over'];

/** Plays a game to its end, and tells all that happens. */
export async function playAloud(
  kit: Kit,
  start: GameState,
  players: readonly Player[],
  dice: DiceSource,
  screen: Screen,
): Promise<void> {
  let state = start;
  while (state.turn !== null) {
    const step = kit.game.step(state, kit.game.act(state, await players[state.turn](state), dice));
    if (!step.ok) throw new RuleError(step.refusal);
    const scored = String(scoreOf(kit, step.state)) !== String(scoreOf(kit, state));
    state = step.state;

    const events = [...step.events];
    const firstBreak = events.findIndex(({ type }) => BREAKS.includes(type));
    const later = firstBreak < 0 ? [] : events.splice(firstBreak);
    for (const event of events) tell(event, state, screen);
    // After a break, the totals belong to what comes next.
    const view = { ...kit.view(state), ...(later.length > 0 && { totals: {} }) };
    if (scored) screen.paragraph(scoreboard(view, state, screen));
    for (const event of later) tell(event, state, screen);
  }
}

function tell(event: ShownEvent, state: GameState, screen: Screen): void {
  const text = referee.explain(event, { ...state, language: screen.language });
  if (event.type === 'rolled' || BREAKS.includes(event.type)) screen.print();
  if (event.type === 'game-over') screen.bold(text);
  else screen.paragraph(text);
  if (event.type === 'rolled' && event.faces) screen.print(drawDice(event.faces, event.kept));
  if (event.type === 'rolled-off' && event.face) screen.print(drawDice([event.face]));
}

/** The count that matters most, by seat. */
function scoreOf(kit: Kit, state: GameState): readonly number[] {
  return Object.values(kit.view(state).counts).at(0) ?? [];
}

function scoreboard({ counts, totals }: View, state: GameState, { language }: Screen): string {
  const labels = referee.describe(state.game, { language }).counts;
  const [count] = Object.keys(counts);
  const bySeat = counts[count].map((value, seat) => `${state.players[seat]} ${value}`);
  const rest = Object.entries(totals)
    .filter(([, value]) => value !== 0)
    .map(([total, value]) => `${labels[total]}: ${value}.`);
  return [`${labels[count]}: ${bySeat.join(', ')}.`, ...rest].join(' ');
}
