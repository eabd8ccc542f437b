// What `npm start` runs: the command, which plays a game if it is given nothing else to do.
import { runInNode } from './node-host.js';
import { run } from './run.js';

// npm runs scripts in the project's root, and says where it was called from.
process.chdir(process.env.INIT_CWD ?? '.');
await runInNode((args, host) => run(args.length > 0 ? args : ['play'], host));
