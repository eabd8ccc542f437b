// Builds the playground and serves it, to this machine only, until it is stopped.
import { join } from 'node:path';
import { context } from 'esbuild';
import { buildPlayground } from '../playground/build.js';

const host = '127.0.0.1';
const servedir = join(import.meta.dirname, '../../site/playground');

await buildPlayground(servedir);
const server = await context({});
const { port } = await server.serve({ host, servedir });
console.log(`The playground is at http://${host}:${port}/ (Ctrl+C stops it)`);
