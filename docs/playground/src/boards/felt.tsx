// The parts of a felt: a strip of facts, the dice in play, and the latest throw.
import type { ComponentChildren, VNode } from 'preact';
import type { LogEntry } from 'pubdice';
import { Button } from '../ui/controls.js';
import { Die } from '../ui/dice.js';
import { Face, type FaceKeys } from '../ui/pads.js';
import { say } from '../words/words.js';
import type { Scene } from './board.js';

/** The keys that mark the dice, from the left. */
const KEEP_KEYS = 'qwerty';

/** A label, and what it is. */
export type Fact = readonly [string, ComponentChildren];

/** A felt with some facts along its top. */
export function Felt({
  facts = [],
  children,
}: {
  facts?: readonly Fact[];
  children: ComponentChildren;
}): VNode {
  return (
    <div class="felt table">
      {facts.length > 0 && (
        <dl class="facts">
          {facts.map(([label, value]) => (
            <div>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {children}
    </div>
  );
}

/** The dice that await a choice. Before a turn's first throw there are only empty places. */
export function Tray({
  scene: { dice, view, table },
  places,
}: {
  scene: Scene;
  places: number;
}): VNode {
  const empty = Array.from({ length: places }, () => ({ face: 0, marked: false, locked: true }));
  const choosing = dice.some(({ locked }) => !locked);
  return (
    <div class="tray" role="group" aria-label={say('play.tray')}>
      {(dice.length > 0 ? dice : empty).map(({ face, marked, locked }, at) => {
        const held = choosing && marked && locked;
        const key = face === 0 ? 'play.dieToCome' : held ? 'play.dieLocked' : 'play.die';
        return (
          <div class="keeper">
            <Button
              class="grip"
              aria-label={say(key, { number: at + 1, face })}
              aria-pressed={marked}
              data-key={KEEP_KEYS.at(at)}
              press={!locked && (() => table.toggle(at))}
            >
              <Die face={face} data-thrown={face > 0 && !view.kept[at]} />
            </Button>
            <small aria-hidden>{marked && say(held ? 'play.locked' : 'play.kept')}</small>
          </div>
        );
      })}
    </div>
  );
}

/** The faces that an entry of the log threw. */
export function facesOf({ action }: Pick<LogEntry, 'action'>): readonly number[] {
  return 'names' in action ? [] : (action.faces ?? []);
}

/** The dice of a turn that is over, under the name of whoever threw them. */
export function PastThrow({
  scene: { view, state, log },
  keys,
  children,
}: {
  scene: Scene;
  keys?: FaceKeys | undefined;
  children?: ComponentChildren;
}): VNode {
  const latest = log.at(-1);
  const thrown = latest ? facesOf(latest) : [];
  const mover = latest && !('names' in latest.action) ? latest.action.seat : undefined;
  const { seat = mover, faces = thrown } = view.lastTurn ?? {};
  if (seat === undefined || faces.length === 0) {
    return <p class="caption past">{!latest && say('play.noThrow')}</p>;
  }
  return (
    <p class="caption past">
      <bdi>{say('play.threw', { name: state.players[seat] })}</bdi>
      <span class="dice" role="img" aria-label={faces.join(' ')}>
        {faces.map((face) => (
          <Face face={face} keys={keys} data-thrown={thrown.length > 0} />
        ))}
      </span>
      {children && <span>{children}</span>}
    </p>
  );
}
