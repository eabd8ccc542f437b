// The library as it would be with one more game, of which the playground knows nothing.
import { pigKit } from '../../../docs/examples/pig/kit.js';
import { createReferee, kits as builtIn } from '../../../src/index.js';

export * from '../../../src/index.js';
export const kits = [...builtIn, pigKit];
export const referee = createReferee({ kits });
