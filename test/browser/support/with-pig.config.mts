import { fileURLToPath } from 'node:url';
import config from '../../../docs/playground/vite.config.ts';

const pubdice = fileURLToPath(new URL('with-pig.ts', import.meta.url));

export default { ...config, resolve: { alias: { pubdice } } };
