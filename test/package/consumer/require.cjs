/* eslint-disable @typescript-eslint/no-require-imports -- `require` is what is tested. */
const pubdice = require('pubdice');
const play = require('./play.cjs');

console.log(JSON.stringify({ file: require.resolve('pubdice'), ...play(pubdice) }));
