// The parts of a felt: a strip of facts, the dice in play, and the latest throw.
import type { ComponentChildren, VNode } from 'preact';
import type { LogEntry } from 'pubdice';
import { Button, type Parent } from '../ui/controls.js';
import { Dice, Die, type Lettered } from '../ui/dice.js';
import { say } from '../words/words.js';
import type { Scene } from './board.js';

/** The keys that mark the dice, from the left. */
const KEEP_KEYS = 'qwerty';

/** A label, and what it is. */
export type Fact = readonly [string, ComponentChildren];

interface FeltProps extends Parent {
  facts?: readonly Fact[];
  /** Whether the facts are prizes, which fill the felt. */
  prizes?: boolean;
}

/** A felt with some facts along its top. */
export function Felt({ facts = [], prizes, children }: FeltProps): VNode {
  return (
    <div class="stack felt table">
      {facts.length > 0 && (
        <dl class={prizes ? 'columns prizes' : 'well facts'}>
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
export function Tray({ scene, places }: { scene: Scene; places: number }): VNode {
  const { dice, view, table } = scene;
  const empty = Array.from({ length: places }, () => ({ face: 0, marked: false, locked: true }));
  const choosing = dice.some(({ locked }) => !locked);
  return (
    <div class="tray" role="group" aria-label={say('play.tray')}>
      {(dice.length > 0 ? dice : empty).map(({ face, marked, locked }, at) => {
        const held = choosing && marked && locked;
        const key = face === 0 ? 'play.dieToCome' : held ? 'play.dieLocked' : 'play.die';
        return (
          <div>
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

type PastProps = Parent & Lettered & { scene: Scene };

/** The dice of a turn that is over, under the name of whoever threw them. */
export function PastThrow({ scene: { view, state, log }, letters, children }: PastProps): VNode {
  const latest = log.at(-1);
  const thrown = latest ? facesOf(latest) : [];
  const mover = latest && !('names' in latest.action) ? latest.action.seat : undefined;
  const { seat = mover, faces = thrown } = view.lastTurn ?? {};
  if (seat === undefined || faces.length === 0) {
    return <p class="row caption past">{!latest && say('play.noThrow')}</p>;
  }
  return (
    <p class="row caption past">
      <bdi>{say('play.threw', { name: state.players[seat] })}</bdi>
      <Dice faces={faces} letters={letters} data-thrown={thrown.length > 0} />
      {children && <span>{children}</span>}
    </p>
  );
}
