import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newSecret, refuseMove } from 'pubdice';
import { forAbsent } from '../decide.js';
import { Table } from '../table.js';

test('a stand-in plays for the absent only until the kit can carry on', async () => {
  const options = { players: ['Kari', 'Ola', 'Per'], first: 0 };
  const table = new Table({ type: 'opened', game: 'horse', options, ...(await newSecret()) });
  const { kit } = table;
  table.kit = {
    ...kit,
    carryOn: (state, change) =>
      state.actionCount === 0 ? refuseMove('horse.rolls', 0, 'No.') : kit.carryOn(state, change),
  };
  table.apply({ type: 'timed-out', names: ['Kari'] });
  assert.equal(await forAbsent(table), null);

  for (const name of ['Ola', 'Per']) table.apply({ type: 'seeded', name, seed: name });
  const standIn = await forAbsent(table);
  assert.deepEqual([standIn.type, standIn.seat], ['played', 0]);
  table.apply(standIn);
  table.apply(await forAbsent(table));
  assert.deepEqual([table.phase, table.state.players], ['seeding', ['Ola', 'Per']]);
  assert.equal(await forAbsent(table), null);
});

test('a game that keeps its seats goes on with stand-ins, until nobody is left', async () => {
  const players = [...'ABCDEFGH'];
  const table = new Table({
    type: 'opened',
    game: 'bunco',
    options: { players },
    ...(await newSecret()),
  });
  for (const name of players) table.apply({ type: 'seeded', name, seed: name });
  for (const name of players.slice(0, -1)) {
    table.apply({ type: 'timed-out', names: [name] });
    assert.equal((await forAbsent(table)).type, 'played');
  }
  table.apply({ type: 'timed-out', names: ['H'] });
  assert.equal((await forAbsent(table)).type, 'closed');
});
