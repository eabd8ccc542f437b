import { replay, verifyDice, type GameState, type Kit } from 'pubdice';
import type { Revealed, Update } from './protocol.js';

interface Seen {
  readonly seed: string;
  readonly seat: number;
  /** All the seeds, as they stood when play began. */
  seeds?: readonly string[];
  state: GameState;
}

/** What one player saw of each game. A proof that rests on the server's word alone proves nothing. */
export class Witness {
  readonly #byCommitment = new Map<string, Seen>();

  /** Takes note of an update, and gives the seed to send if the table waits for this player's. */
  see({ you, phase, state, commitment, seeds }: Update): string | null {
    const seat = state.players.indexOf(you);
    const wanted = phase === 'seeding' && seeds[seat] === null;
    if (wanted && !this.#byCommitment.has(commitment)) {
      this.#byCommitment.set(commitment, { seed: crypto.randomUUID(), seat, state });
    }
    const seen = this.#byCommitment.get(commitment);
    if (!seen) return null;
    seen.state = state;
    if (phase !== 'seeding') seen.seeds ??= seeds.map((seed) => seed ?? '');
    return wanted ? seen.seed : null;
  }

  /** Whether a game had this player's seed, is the one that was shown, and is legal and fair. */
  async vouchesFor({ game }: Kit, { record, ...proof }: Revealed): Promise<boolean> {
    const seen = this.#byCommitment.get(proof.commitment);
    if (!seen) return false;
    const { seeds = proof.seeds, state } = seen;
    const shown = replay(game, { ...record, actions: record.actions.slice(0, state.actionCount) });
    return (
      seeds[seen.seat] === seen.seed &&
      JSON.stringify(shown.state) === JSON.stringify(state) &&
      (await verifyDice(game, record, { ...proof, seeds })).ok
    );
  }
}
