import { createRequire } from 'node:module';
import * as esm from 'pubdice';

const cjs = createRequire(import.meta.url)('pubdice');

function errorFrom({ aces }) {
  try {
    aces.start({ players: 2 });
  } catch (error) {
    return error;
  }
}

console.log(
  JSON.stringify({
    exports: { esm: Object.keys(esm).sort(), cjs: Object.keys(cjs).sort() },
    oneClass: esm.RuleError === cjs.RuleError,
    esmErrorIsCjsRuleError: errorFrom(esm) instanceof cjs.RuleError,
    cjsErrorIsEsmRuleError: errorFrom(cjs) instanceof esm.RuleError,
    plainErrorIsRuleError: new Error('plain') instanceof esm.RuleError,
  }),
);
