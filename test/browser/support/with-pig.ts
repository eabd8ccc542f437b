// The library as it would be with one more game, of which the playground knows nothing.
// The library comes first: Pig imports it through this module, and calls it while loading.
import { createReferee, kits as builtIn } from '../../../src/index.js';
import { pigKit } from '../../../docs/examples/pig/kit.js';

export * from '../../../src/index.js';
export const kits = [...builtIn, pigKit];
export const referee = createReferee({ kits });
