import type { VNode } from 'preact';
import { horseKit } from 'pubdice';
import { freeName } from '../setup/draft.js';
import { Lineup } from '../setup/seats.js';
import { Button, Select } from '../ui/controls.js';
import { Die } from '../ui/dice.js';
import { say } from '../words/words.js';
import { DICE, ROLLS, type Disputes } from './disputes.js';
import { editDispute } from './own.js';

interface Props {
  dispute: Disputes['round'];
  /** The hand that the pad fills. */
  active: number;
  tap: (at: number) => void;
}

/** The players of a round of Horse in the order of play, each with a hand and a number of rolls. */
export function Holdings({ dispute, active, tap }: Props): VNode {
  const { players } = dispute;
  const { min, max } = horseKit.players;
  return (
    <section class="card holdings">
      <Lineup
        game="horse"
        players={players}
        newcomer={{ name: freeName(players), faces: [], rolls: players[0].rolls }}
        about={say('settle.roundOrder', { min, max })}
        change={(next) => editDispute({ ...dispute, players: next })}
      >
        {({ faces, rolls }, { at, player, edit }) => (
          <>
            <Button
              class="button dice"
              aria-label={say('settle.diceOf', { player, faces: faces.join(' ') }).trim()}
              aria-pressed={at === active}
              press={() => tap(at)}
            >
              {Array.from({ length: DICE.hand }, (_, die) => (
                <Die face={faces.at(die) ?? 0} />
              ))}
            </Button>
            <Select
              label={say('settle.rollsOf', { player })}
              choices={ROLLS.map((count) => [count, say('horse.rolls', { count })])}
              value={rolls}
              change={(count) => edit({ rolls: count })}
            />
          </>
        )}
      </Lineup>
    </section>
  );
}
