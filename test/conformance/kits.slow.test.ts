import { kits, referee } from '../../src/index.js';
import { describeKit } from './suite.js';

for (const kit of kits) describeKit(kit, referee, { thorough: true });
