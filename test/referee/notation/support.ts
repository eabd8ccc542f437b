import { kits } from '../../../src/index.js';
import { plain } from '../../../src/referee/notation/clean.js';
import { split } from '../../../src/referee/notation/words.js';
import { Shelf } from '../../../src/referee/shelf.js';

const shelf = new Shelf(kits);

export const grammarOf = (game = 'horse') => shelf.grammarOf(shelf.parseKit(game));

export const wordsOf = (text: string) => split(plain(text));
