import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { horseKit } from 'pubdice';
import { freeName } from '../setup/draft.js';
import { RemoveButton } from '../setup/seats.js';
import { Button, Select, TextBox } from '../ui/controls.js';
import { Die } from '../ui/dice.js';
import { say } from '../words/words.js';
import { DICE, ROLLS, type Disputes } from './disputes.js';
import { editDispute } from './own.js';
import { RoundVerdict } from './round-verdict.js';
import { HandPad } from './tapped.js';
import { revealVerdict } from './verdict.js';

type Holding = Disputes['round']['players'][number];

/** A round of Horse to tap in, in the order of play, and who takes the horse. */
export function Round({ dispute }: { dispute: Disputes['round'] }): VNode {
  const { players } = dispute;
  const { min, max } = horseKit.players;
  const [tapped, setTapped] = useState<number | null>(null);
  // The pad fills the hand that was tapped, or the first that lacks dice, or the last.
  const lacking = players.findIndex(({ faces }) => faces.length < DICE.hand);
  const active = Math.min(tapped ?? (lacking < 0 ? Infinity : lacking), players.length - 1);

  const change = (next: Holding[]): void => editDispute({ ...dispute, players: next });
  const edit = (at: number, changes: Partial<Holding>): void =>
    change(players.with(at, { ...players[at], ...changes }));
  const add = (): void =>
    change([...players, { name: freeName(players), faces: [], rolls: players[0].rolls }]);
  const enter = (faces: number[]): void => {
    setTapped(faces.length < DICE.hand ? active : null);
    edit(active, { faces });
    revealVerdict();
  };

  return (
    <div class="columns">
      <div class="stack">
        <HandPad
          label={say('settle.handOf', { name: players[active].name })}
          faces={players[active].faces}
          size={DICE.hand}
          change={enter}
        />
        <section class="card">
          <ol class="holdings">
            {players.map(({ name, faces, rolls }, at) => {
              const player = say('setup.player', { number: at + 1 });
              return (
                <li>
                  <TextBox
                    label={say('setup.nameOf', { player })}
                    value={name}
                    change={(typed) => edit(at, { name: typed })}
                  />
                  <Button
                    class="button dice"
                    aria-label={say('settle.diceOf', { player, faces: faces.join(' ') }).trim()}
                    aria-pressed={at === active}
                    press={() => setTapped(at)}
                  >
                    {Array.from({ length: DICE.hand }, (_, die) => (
                      <Die face={faces.at(die) ?? 0} />
                    ))}
                  </Button>
                  <Select
                    label={say('settle.rollsOf', { player })}
                    choices={ROLLS.map((count) => [count, say('horse.rolls', { count })])}
                    value={rolls}
                    change={(count) => edit(at, { rolls: count })}
                  />
                  <RemoveButton
                    player={player}
                    press={
                      players.length > min &&
                      (() => change(players.filter((_, other) => other !== at)))
                    }
                  />
                </li>
              );
            })}
          </ol>
          <p id="bounds" class="aside">
            {say('settle.roundOrder', { min, max })}
          </p>
          <Button data-home press={players.length < max && add}>
            {say('setup.add')}
          </Button>
        </section>
      </div>
      <div class="stack">
        <RoundVerdict round={dispute} />
      </div>
    </div>
  );
}
