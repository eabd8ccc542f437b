import { kits } from '../../../src/index.js';
import { plain } from '../../../src/referee/notation/clean.js';
import { split } from '../../../src/referee/notation/words.js';
import { Registry } from '../../../src/referee/registry.js';

const registry = new Registry(kits);

export const grammarOf = (game = 'horse') => registry.grammarOf(registry.parseKit(game));

export const wordsOf = (text: string) => split(plain(text));
