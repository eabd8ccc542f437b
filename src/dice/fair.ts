import { refuseValue } from '../core/bad-input.js';
import { isList, MAX_COUNT, parseFields, parseInteger, type Fields } from '../core/checks.js';
import type { DiceSource, Face } from '../core/faces.js';
import { checkCount, diceFromList } from './draw.js';
import { parseHex } from './secret.js';
import { hmacSha256, type Sign } from './web-crypto.js';

/** The largest multiple of 6 in a byte. The four bytes from here up would favour 1 to 4. */
const UNBIASED_BYTES = 252;

/**
 * What the fair dice of a record follow from.
 *
 * @group Dice
 */
export interface FairSetup {
  /** The host's secret, from {@link newSecret}. */
  readonly secret: string;
  /** Any text from each player, taken after the commitment was shown. Their order counts. */
  readonly seeds: readonly string[];
}

/**
 * The dice for one action, which {@link verifyDice} can check afterwards. The same arguments always
 * give the same faces, so a retry or another process cannot throw anew.
 *
 * @param actionCount - The `actionCount` of the state in which the move is made.
 * @param count - The fewest dice that the source must hold. No built-in game needs more than 100.
 * @throws {@link RuleError} `bad-options`, or `unsupported` on a platform with no Web Crypto.
 * @group Dice
 */
export async function fairDice(
  setup: FairSetup,
  actionCount: number,
  count = 100,
): Promise<DiceSource> {
  const { secret, seeds } = parseFairSetup('setup', setup);
  parseInteger('actionCount', actionCount, 0, MAX_COUNT);
  checkCount(count);
  const faces = await fairFaces(await hmacSha256(secret), seeds, actionCount, count);
  return diceFromList(faces, 'fair', 'Take new ones for each action, or ask for a higher count.');
}

/** At least `count` faces for an action. They come in blocks, one for each signature of 32 bytes. */
export async function fairFaces(
  sign: Sign,
  seeds: readonly string[],
  actionCount: number,
  count: number,
): Promise<Face[]> {
  const faces: Face[] = [];
  for (let block = 0; faces.length < count; block++) {
    for (const byte of await sign(JSON.stringify([seeds, actionCount, block]))) {
      if (byte < UNBIASED_BYTES) faces.push(((byte % 6) + 1) as Face);
    }
  }
  return faces;
}

/** Checks and copies a secret and its seeds. Other fields, such as the commitment, are left out. */
export function parseFairSetup(field: string, value: unknown): FairSetup {
  // A caller may pass the bare secret by mistake. `parseFields` would quote it in its refusal.
  const { secret, seeds }: Fields =
    typeof value === 'string' ? { secret: value } : parseFields(field, value);
  return { secret: parseHex('secret', secret), seeds: parseSeeds(seeds) };
}

function parseSeeds(seeds: unknown): string[] {
  if (!isList(seeds)) refuseValue('bad-options', 'seeds', seeds, 'a list of texts');
  return Array.from(seeds, (seed) =>
    typeof seed === 'string' ? seed : refuseValue('bad-options', 'seed', seed, 'text'),
  );
}
