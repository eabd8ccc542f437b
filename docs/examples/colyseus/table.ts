import { kits, recordOf, referee, RuleError } from 'pubdice';
import type { FairSetup, GameState, Kit, KitEvent } from 'pubdice';
import type { Entry, Opened, Start } from './log.js';
import type { Revealed, Update } from './protocol.js';

/** A table as its log leaves it. Any process that applies the same entries has the same table. */
export class Table {
  readonly kit: Kit;
  readonly opened: Opened;
  readonly absent = new Set<string>();
  /** By name, the seeds for the game under way. */
  readonly seeds = new Map<string, string>();
  /** By name, the version that a player must have seen to move: that of their own last move. */
  readonly mustSee = new Map<string, number>();
  /** The number of entries applied. */
  version = 1;
  /** The entry that was applied last. */
  last: Entry;
  start: Start;
  state: GameState;
  isClosed = false;
  #actions: unknown[] = [];
  readonly #earlier: Revealed[] = [];

  constructor(opened: Opened) {
    const kit = kits.find(({ game }) => game.id === opened.game);
    if (!kit) throw new Error(`This server has no kit for ${opened.game}.`);
    this.kit = kit;
    this.opened = this.start = this.last = opened;
    this.state = kit.game.start(opened.options);
  }

  get phase(): Update['phase'] {
    if (this.state.result) return 'over';
    if (this.isClosed) return 'closed';
    return this.unseeded.length > 0 ? 'seeding' : 'playing';
  }

  get hasEnded(): boolean {
    return this.phase === 'over' || this.phase === 'closed';
  }

  /** Those whose seed the table waits for. */
  get unseeded(): string[] {
    return this.state.players.filter((name) => !this.seeds.has(name) && !this.absent.has(name));
  }

  get dice(): FairSetup {
    const seeds = this.state.players.map((name) => this.seeds.get(name) ?? '');
    return { secret: this.start.secret, seeds };
  }

  /** The games whose secrets can do no more harm. */
  get revealed(): Revealed[] {
    return this.hasEnded ? [...this.#earlier, this.#reveal()] : this.#earlier;
  }

  /** Applies the next entry of the log, and gives the game's events. */
  apply(entry: Entry): readonly KitEvent[] {
    const { game } = this.kit;
    this.version++;
    this.last = entry;
    switch (entry.type) {
      case 'played': {
        const step = game.step(this.state, entry.action);
        if (!step.ok) throw new RuleError(step.refusal);
        this.state = step.state;
        this.#actions.push(entry.action);
        this.mustSee.set(this.state.players[entry.seat], this.version);
        return step.events;
      }
      case 'seeded':
        this.seeds.set(entry.name, entry.seed);
        break;
      case 'timed-out':
        for (const name of entry.names) this.absent.add(name);
        break;
      case 'carried-on':
        this.#earlier.push(this.#reveal());
        this.start = entry;
        this.state = game.start(entry.options);
        this.#actions = [];
        this.seeds.clear();
        // A move that was meant for the old game must not be played in the new one.
        for (const name of this.state.players) this.mustSee.set(name, this.version);
        break;
      case 'closed':
        this.isClosed = true;
    }
    return [];
  }

  /** What one player may know. */
  updateFor(you: string, language: string, events: readonly KitEvent[]): Update {
    const { version, phase, state } = this;
    const wording = { ...state, language };
    return {
      version,
      you,
      phase,
      state,
      absent: [...this.absent],
      commitment: this.start.commitment,
      seeds: state.players.map((name) => this.seeds.get(name) ?? null),
      events: events.map((event) => ({ ...event, text: referee.explain(event, wording) })),
      status: referee.status(state, wording),
    };
  }

  #reveal(): Revealed {
    const { options, commitment } = this.start;
    return { ...this.dice, commitment, record: recordOf(this.kit.game, options, this.#actions) };
  }
}
