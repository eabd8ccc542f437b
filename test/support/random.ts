export { randomOf, type Random } from '../../src/testing/random.js';
