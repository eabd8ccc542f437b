#!/usr/bin/env node
import { runInNode } from './node-host.js';
import { run } from './run.js';

await runInNode(run);
