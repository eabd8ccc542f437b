import { replay, RuleError, verifyDice, type GameState, type Kit } from 'pubdice';
import type { Answer, Revealed, Update } from './protocol.js';

/** What a player saw of one game. It is JSON. */
export interface Seen {
  readonly commitment: string;
  readonly seed: string;
  readonly seat: number;
  /** All the seeds, as they stood when play began. */
  seeds?: readonly string[];
  state: GameState;
}

/** What one player saw of each game. A proof that rests on the server's word alone proves nothing. */
export class Witness {
  /** Store this after each update, and give it to the next `Witness` after a reload. */
  readonly seen: Seen[];

  constructor(seen: readonly Seen[] = []) {
    this.seen = seen.map((game) => ({ ...game }));
  }

  /** Takes note of an update, and gives the seed to send if the table waits for this player's. */
  see({ you, phase, state, commitment, seeds }: Update): string | null {
    const seat = state.players.indexOf(you);
    const wanted = phase === 'seeding' && seeds[seat] === null;
    if (wanted && !this.#find(commitment)) {
      // A page on plain HTTP has `getRandomValues`, but no `randomUUID`.
      const seed = crypto.getRandomValues(new Uint32Array(4)).join('-');
      this.seen.push({ commitment, seed, seat, state });
    }
    const seen = this.#find(commitment);
    if (!seen) return null;
    // A table that goes back in time must not replace what was seen.
    if (state.actionCount > seen.state.actionCount) seen.state = state;
    if (phase !== 'seeding') seen.seeds ??= seeds.map((seed) => seed ?? '');
    return wanted ? seen.seed : null;
  }

  /** Checks that a game had this player's seed, is the one that was shown, and is legal and fair. */
  async check({ game }: Kit, { record, ...proof }: Revealed): Promise<Answer> {
    const seen = this.#find(proof.commitment);
    if (!seen) return { ok: false, code: 'not-seen', text: 'You did not see this game begin.' };
    const { seeds = proof.seeds, state } = seen;
    try {
      const actions = record.actions.slice(0, state.actionCount);
      const dice = await verifyDice(game, record, { ...proof, seeds });
      // A game that was carried on or closed before its first throw has no dice to doubt.
      const holds =
        (dice.ok || dice.reason === 'no-throws') &&
        seeds[seen.seat] === seen.seed &&
        JSON.stringify(replay(game, { ...record, actions }).state) === JSON.stringify(state);
      if (holds) return { ok: true };
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      if (error.refusal.code === 'unsupported') {
        return {
          ok: false,
          code: 'unsupported',
          text: 'This page cannot check the dice without HTTPS.',
        };
      }
    }
    return { ok: false, code: 'mismatch', text: 'The proof does not fit the game that you saw.' };
  }

  #find(commitment: string): Seen | undefined {
    return this.seen.find((game) => game.commitment === commitment);
  }
}
