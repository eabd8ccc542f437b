import { refuseValue } from '../core/bad-input.js';
import { isList, parseFields } from '../core/checks.js';
import { readStored } from '../core/stored.js';
import { fairFaces, parseFairSetup, type FairSetup } from '../dice/fair.js';
import { commitmentTo, parseHex, type DiceSecret } from '../dice/secret.js';
import { hmacSha256 } from '../dice/web-crypto.js';
import { actionsIn, checkActions } from './record.js';

/**
 * What a player checks a record by: the commitment and the seeds as the player saw them before the
 * game, and the secret as it was revealed afterwards.
 *
 * @group Dice
 */
export interface DiceProof extends DiceSecret, FairSetup {}

/**
 * What {@link verifyDice} finds: all is well, the secret is not the one that was committed to, or
 * the action at `index` is the first whose faces were not the ones due.
 *
 * @group Dice
 */
export type DiceCheck =
  | { readonly ok: true }
  | { readonly ok: false; readonly reason: 'commitment' }
  | { readonly ok: false; readonly reason: 'faces'; readonly index: number };

/**
 * Checks that every face in a record is the one that {@link fairDice} gives. That proves the dice
 * were fixed before the game, not that the host could not foresee them. Whether each action is legal
 * and throws the right number of dice is for {@link replay} to say.
 *
 * @param record - The record of any game. It may come from anywhere.
 * @throws {@link RuleError} `bad-record`, `too-large`, `bad-options` for a malformed proof, or
 * `unsupported` on a platform with no Web Crypto.
 * @group Dice
 */
export async function verifyDice(record: unknown, proof: DiceProof): Promise<DiceCheck> {
  const throws = parseThrows(record);
  const { secret, seeds } = parseFairSetup('proof', proof);
  const commitment = parseHex('commitment', proof.commitment);
  if ((await commitmentTo(secret)) !== commitment) return { ok: false, reason: 'commitment' };

  const sign = await hmacSha256(secret);
  for (const [index, faces] of throws.entries()) {
    const due = await fairFaces(sign, seeds, index, faces.length);
    if (faces.some((face, die) => face !== due[die])) return { ok: false, reason: 'faces', index };
  }
  return { ok: true };
}

/** The faces of each action in a record. */
function parseThrows(record: unknown): unknown[][] {
  const actions = readStored('bad-record', 'record', record, (stored) => {
    // A state has no actions either, and must not pass for a record whose empty list was dropped.
    parseFields('options', stored.options);
    return actionsIn(stored);
  });
  checkActions(actions);
  return readStored('bad-record', 'record', record, () =>
    Array.from(actions, (action) => {
      const { faces = [] } = parseFields('action', action);
      return isList(faces) ? [...faces] : refuseValue('bad-faces', 'faces', faces, 'a list');
    }),
  );
}
