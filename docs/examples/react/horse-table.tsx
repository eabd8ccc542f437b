import { horse, type DiceSource, type HorseMove, type HorseOptions } from 'pubdice';
import { useState, type MouseEvent, type ReactElement } from 'react';
import { useGame } from './use-game.js';

interface Props {
  readonly options: HorseOptions;
  readonly dice: DiceSource;
}

/** A game of Horse for players who share one screen. Give it a new `key` to start again. */
export function HorseTable({ options, dice }: Props): ReactElement {
  const [{ state, refusal }, play] = useGame(horse, options, dice);
  const { players, turn, result, actionCount } = state;

  // The dice picked since the latest action. After the next, the state's own `kept` takes over.
  const [picked, setPicked] = useState({ actionCount, keep: state.kept });
  const keep = picked.actionCount === actionCount ? picked.keep : state.kept;
  const toggle = (die: number) => () => {
    setPicked({ actionCount, keep: keep.with(die, !keep[die]) });
  };

  // React renders between the two clicks of a double click, so the second would be a legal move.
  const onClick = (move: HorseMove) => (click: MouseEvent) => {
    if (click.detail <= 1) play(move);
  };

  return (
    <section>
      <ul>
        {players.map((name, seat) => (
          <li key={name}>
            {name}: {state.horses[seat]}
          </li>
        ))}
      </ul>
      <p role="status">
        {turn !== null && `${players[turn]} to play`}
        {result && `Won by ${result.winners.map((seat) => players[seat]).join(', ')}`}
      </p>
      {state.faces.map((face, die) => (
        <button key={die} aria-pressed={keep[die]} onClick={toggle(die)}>
          {face}
        </button>
      ))}
      <button onClick={onClick({ type: 'roll', keep })}>Roll</button>
      <button onClick={onClick({ type: 'stand' })}>Stand</button>
      <p role="alert">{refusal?.message}</p>
    </section>
  );
}
