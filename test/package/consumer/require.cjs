/* eslint-disable @typescript-eslint/no-require-imports -- `require` is what is tested. */
const dicecup = require('dicecup');
const play = require('./play.cjs');

console.log(JSON.stringify({ file: require.resolve('dicecup'), ...play(dicecup) }));
