/** The refusal that a test expects when `field` should be `expected`, but is `found`. */
function wrong(code: string, field: string, expected: string, found: string, details, rule) {
  const message = `${field} must be ${expected}, not ${found}.`;
  return { code, rule, message, details: { ...details, field, found } };
}

export function wrongType(code: string, field: string, expected: string, found: string) {
  return wrong(code, field, expected, found, { reason: 'type' }, null);
}

export function wrongChoice(code: string, field: string, choices: unknown[], found: string) {
  const expected = choices.map((choice) => JSON.stringify(choice)).join(' or ');
  return wrong(code, field, expected, found, { reason: 'choice', choices }, null);
}

export function outOfRange(code: string, field: string, [min, max], found: string, rule = null) {
  const expected = `a whole number from ${min} to ${max}`;
  return wrong(code, field, expected, found, { reason: 'range', min, max }, rule);
}

export function wrongLength(code: string, field: string, [min, max], found: string, rule = null) {
  const length = found.startsWith('Array') && { length: Number(found.slice(6, -1)) };
  const expected = min === max ? `a list of ${min}` : `a list of ${min} to ${max}`;
  return wrong(code, field, expected, found, { reason: 'length', min, max, ...length }, rule);
}

/** The refusal that a test expects for stored data with a bad `field`. */
export function badStored(noun: string, field: string, cause = `${field} does not fit the rest.`) {
  const code = noun === 'record' ? 'bad-record' : 'bad-state';
  return { code, rule: null, message: `Bad ${noun}: ${cause}`, details: { field } };
}
