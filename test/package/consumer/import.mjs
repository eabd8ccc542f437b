import * as pubdice from 'pubdice';
import play from './play.cjs';

console.log(JSON.stringify({ file: import.meta.resolve('pubdice'), ...play(pubdice) }));
