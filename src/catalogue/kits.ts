import { acesKit } from '../games/aces/kit.js';
import { buncoKit } from '../games/bunco/kit.js';
import { everestKit } from '../games/everest/kit.js';
import { farkleKit } from '../games/farkle/kit.js';
import { horseKit } from '../games/horse/kit.js';
import { lcrKit } from '../games/lcr/kit.js';
import { mafiaKit } from '../games/mafia/kit.js';
import type { Kit } from '../kits/kit.js';
import { createReferee } from '../referee/create-referee.js';
import type { Referee } from '../referee/types.js';

/**
 * The kit of any built-in game. Later releases may add more.
 *
 * @group Kits
 */
export type BuiltInKit =
  | typeof acesKit
  | typeof horseKit
  | typeof farkleKit
  | typeof mafiaKit
  | typeof lcrKit
  | typeof everestKit
  | typeof buncoKit;

const builtIn: readonly BuiltInKit[] = /* @__PURE__ */ Object.freeze([
  acesKit,
  horseKit,
  farkleKit,
  mafiaKit,
  lcrKit,
  everestKit,
  buncoKit,
]);

/**
 * The kit of every built-in game, each typed as the kit of any game, so that one program can serve all.
 *
 * @group Kits
 */
export const kits: readonly Kit[] = builtIn;

/**
 * The referee of every built-in game, in English and Norwegian.
 *
 * @group Referee
 */
export const referee: Referee<BuiltInKit> = /* @__PURE__ */ createReferee({ kits: builtIn });
