import * as dicecup from 'dicecup';
import play from './play.cjs';

console.log(JSON.stringify({ file: import.meta.resolve('dicecup'), ...play(dicecup) }));
