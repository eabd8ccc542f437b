import { explain } from 'dicecup';
import type { AcesEvent, AcesState, DiceSource, Game, HorseEvent, HorseState } from 'dicecup';
import { drawDice } from './pips.js';
import type { Screen } from './screen.js';
import { WORDS } from './words.js';

/** Plays a game to its end, telling all that happens. `choose` moves for people and computers. */
export async function playAloud<Options, State extends AcesState | HorseState, Move, Action>(
  game: Game<Options, State, Move, Action, AcesEvent | HorseEvent>,
  options: Options,
  dice: DiceSource,
  choose: (state: State) => Move | Promise<Move>,
  screen: Screen,
): Promise<void> {
  let state = game.start(options);
  const wording = { language: screen.language, players: state.players };
  while (state.turn !== null) {
    const step = game.step(state, game.act(state, await choose(state), dice));
    // `act` has checked the move, so this cannot happen.
    if (!step.ok) throw new Error(step.refusal.message);
    state = step.state;
    for (const event of step.events) {
      const opens = event.type === 'rolled' || event.type === 'round-started';
      screen.print(`${opens ? '\n' : ''}${explain(event, wording)}`);
      if (event.type === 'rolled') {
        screen.print(drawDice(event.faces, 'kept' in event ? event.kept : []));
      }
      if (event.type === 'rolled-off') screen.print(drawDice([event.face]));
      if (event.type === 'horse-won') screen.print(score(state, screen));
    }
    if (state.game === 'aces' && state.turn !== null) screen.print(score(state, screen));
  }
}

function score(state: AcesState | HorseState, { language }: Screen): string {
  const words = WORDS[language];
  const bySeat = (counts: readonly number[]): string =>
    counts.map((count, seat) => `${state.players[seat]} ${count}`).join(', ');
  return state.game === 'aces'
    ? `${words.dice}: ${bySeat(state.dice)}, ${words.centre} ${state.centre}`
    : `${words.horses}: ${bySeat(state.horses)}`;
}
