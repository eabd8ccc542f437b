import { expect, test } from 'vitest';
import { mongooseFor, throughFirebase } from '../../src/testing/databases.js';

test('Firebase drops what is null or empty, at any depth, and may turn a list into an object', () => {
  const kept = { zero: 0, no: false, text: '', full: [1, 2] };
  const dropped = { none: null, list: [], nested: { lists: [[]] } };
  expect(throughFirebase({ ...kept, ...dropped, sparse: [null, null, 3] })).toStrictEqual({
    ...kept,
    sparse: { 2: 3 },
  });
  expect(() => throughFirebase({ keep: undefined })).toThrow('undefined');
  expect(() => throughFirebase({ 'a.b': 1 })).toThrow('key');
});

test('Mongoose marks every object, and fills in the lists of its schema', () => {
  const load = mongooseFor([{ actions: [{ keep: [true] }] }]);
  const _id = expect.any(Object);
  expect(load({ options: {}, actions: [{ type: 'roll' }] })).toEqual({
    options: { _id },
    actions: [{ type: 'roll', keep: [], _id }],
    _id,
    __v: 0,
  });
});
