import { refuse } from '../core/rule-error.js';
import { show } from '../core/show.js';
import { randomSource, sha256 } from './web-crypto.js';

const SECRET_BYTES = 32;

/**
 * What fixes the dice of one record before it is played.
 *
 * @group Dice
 */
export interface DiceSecret {
  /** 64 lower-case hex digits, which the host keeps to itself until the game is over. */
  readonly secret: string;
  /** The SHA-256 of the secret's text, in hex, which the host shows before it takes any seed. */
  readonly commitment: string;
}

/**
 * Makes a secret for {@link fairDice}. It serves one record, so a game that is carried on needs a
 * new one.
 *
 * @throws {@link RuleError} `unsupported`, on a platform with no Web Crypto.
 * @group Dice
 */
export async function newSecret(): Promise<DiceSecret> {
  const bytes = new Uint8Array(SECRET_BYTES);
  randomSource('A secret needs crypto.getRandomValues.')(bytes);
  const secret = hex(bytes);
  return { secret, commitment: await commitmentTo(secret) };
}

/** The commitment that binds a host to a secret. */
export async function commitmentTo(secret: string): Promise<string> {
  return hex(await sha256(secret));
}

/** Checks a secret or a commitment. The refusal quotes no text, as it may be sent to a player. */
export function parseHex(field: keyof DiceSecret, value: unknown): string {
  if (typeof value === 'string' && /^[\da-f]{64}$/.test(value)) return value;
  const found = typeof value === 'string' ? `other text of length ${value.length}` : show(value);
  const message = `${field} must be 64 lower-case hex digits, not ${found}.`;
  refuse('bad-options', { reason: 'type', field, found }, message);
}

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
