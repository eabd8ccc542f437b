import { runInNode } from './node-host.js';
import { runShorthand } from './shorthand.js';

// npm runs scripts in the project's root, and says where it was called from.
process.chdir(process.env.INIT_CWD ?? '.');
await runInNode(runShorthand);
