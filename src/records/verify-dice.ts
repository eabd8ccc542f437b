import { isFields, isList } from '../core/checks.js';
import type { Game } from '../core/game.js';
import type { Refusal } from '../core/refusal.js';
import { fairFaces, parseFairSetup, type FairSetup } from '../dice/fair.js';
import { commitmentTo, parseHex, type DiceSecret } from '../dice/secret.js';
import { hmacSha256 } from '../dice/web-crypto.js';
import { replay } from './replay.js';

/**
 * What a player checks a record by: the commitment and the seeds as the player saw them before the
 * game, and the secret as it was revealed afterwards.
 *
 * @group Dice
 */
export interface DiceProof extends DiceSecret, FairSetup {}

/**
 * What {@link verifyDice} finds. A pass has the `state` at the end of the record, and the number of
 * `throws` that were checked. A failure gives the first fault:
 *
 * | `reason` | Means |
 * | --- | --- |
 * | `'commitment'` | The secret is not the one that the host committed to |
 * | `'faces'` | The action at `index` does not have the faces that were due |
 * | `'illegal'` | The game refuses the action at `index` |
 * | `'no-throws'` | The record has no throw, so it proves nothing |
 *
 * @group Dice
 */
export type DiceCheck<State = unknown> =
  | { readonly ok: true; readonly state: State; readonly throws: number }
  | { readonly ok: false; readonly reason: 'commitment' | 'no-throws' }
  | { readonly ok: false; readonly reason: 'faces'; readonly index: number }
  | {
      readonly ok: false;
      readonly reason: 'illegal';
      readonly index: number;
      readonly refusal: Refusal;
    };

/**
 * Replays a record, and checks that every action is legal and every face is the one that
 * {@link fairDice} gives. That proves the dice were fixed before the game, not that the host could
 * not foresee them. The proof covers no names, options or choices, and a record that was cut short
 * passes too, so compare the `state` of a pass with the game that you saw.
 *
 * @param record - It may come from anywhere.
 * @throws {@link RuleError} What {@link replay} throws, `bad-options` for a malformed proof, or
 * `unsupported` on a platform with no Web Crypto.
 * @group Dice
 */
export async function verifyDice<Options, State, Action, Event>(
  game: Pick<Game<Options, State, never, Action, Event>, 'id' | 'start' | 'step'>,
  record: unknown,
  proof: DiceProof,
): Promise<DiceCheck<State>> {
  const { state, steps, refused } = replay(game, record);
  const { secret, seeds } = parseFairSetup('proof', proof);
  const commitment = parseHex('commitment', proof.commitment);
  if ((await commitmentTo(secret)) !== commitment) return { ok: false, reason: 'commitment' };

  const sign = await hmacSha256(secret);
  let throws = 0;
  for (const [index, { action }] of steps.entries()) {
    const faces = facesOf(action);
    const due = await fairFaces(sign, seeds, index, faces.length);
    if (faces.some((face, die) => face !== due[die])) return { ok: false, reason: 'faces', index };
    if (faces.length > 0) throws++;
  }
  if (refused) return { ok: false, reason: 'illegal', ...refused };
  return throws > 0 ? { ok: true, state, throws } : { ok: false, reason: 'no-throws' };
}

function facesOf(action: unknown): readonly unknown[] {
  return isFields(action) && isList(action.faces) ? action.faces : [];
}
