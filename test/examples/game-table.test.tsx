// @vitest-environment happy-dom
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import * as pubdice from 'pubdice';
import { act, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { compile } from 'svelte/compiler';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { GameTable } from '../../docs/examples/react/game-table.js';

const { createTable, horseKit, kits, scriptedDice, seededDice } = pubdice;

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

/** Each framework mounts a table on a page, and gives a way to do something and see it drawn. */
async function react() {
  return (page, table) => {
    const root = createRoot(page);
    act(() =>
      root.render(
        <StrictMode>
          <GameTable table={table} />
        </StrictMode>,
      ),
    );
    onTestFinished(() => act(() => root.unmount()));
    return (work) => act(() => void work());
  };
}

async function svelte() {
  function load({ path }) {
    const { js, warnings } = compile(readFileSync(path, 'utf8'), { filename: path });
    expect(warnings).toEqual([]);
    return { contents: js.code };
  }
  const contents = `export * from 'svelte'; export { default } from './GameTable.svelte';`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: 'docs/examples/svelte' },
    plugins: [{ name: 'svelte', setup: (on) => on.onLoad({ filter: /\.svelte$/ }, load) }],
    external: ['pubdice'],
    bundle: true,
    format: 'cjs',
    write: false,
  });
  const module = {};
  new Function('module', 'require', outputFiles[0].text)(module, () => pubdice);
  const { default: component, mount, unmount, flushSync } = module.exports;
  return (target, table) => {
    const app = flushSync(() => mount(component, { target, props: { table } }));
    onTestFinished(() => unmount(app));
    return flushSync;
  };
}

describe.each([
  ['React', react],
  ['Svelte', svelte],
])('the table in %s', (_, framework) => {
  let mount;
  beforeAll(async () => {
    mount = await framework();
  });

  function show(table) {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const page = document.body.appendChild(document.createElement('div'));
    onTestFinished(() => page.remove());
    const drawn = mount(page, table);
    const all = (selector) => [...page.querySelectorAll(selector)];
    const press = (button, detail = 1) =>
      drawn(() => button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail })));
    const button = (label) => all('p > button').find((each) => label.test(each.textContent));
    return {
      all,
      press,
      button,
      click: (label, detail) => press(button(label), detail),
      tap: (...dice) => dice.forEach((die) => press(all('[aria-pressed]')[die])),
      pips: (selector = '') =>
        all(`${selector} svg`).map((die) => die.querySelectorAll('circle').length),
      text: (role) => all(`[role=${role}]`)[0].textContent,
      wait: () => drawn(() => vi.advanceTimersToNextTimer()),
    };
  }

  function horse(faces, bots?) {
    const options = { players: ['Kari', 'Ola'], first: 0, horsesToWin: 1 };
    return show(createTable(horseKit, options, { dice: scriptedDice(faces), bots }));
  }

  test('draws the dice, keeps those that are tapped, and undoes', () => {
    const page = horse([6, 2, 6, 3, 4, /**/ 6, 1, 5]);
    page.click(/roll/);
    page.tap(0, 2);
    expect(page.pips('[aria-pressed=true]')).toEqual([6, 6]);
    page.click(/roll/);
    expect(page.pips()).toEqual([6, 6, 6, 1, 5]);
    page.click(/Undo/);
    expect(page.pips()).toEqual([6, 2, 6, 3, 4]);
    page.click(/Redo/);
    page.tap(1, 3, 4);
    expect(page.button(/roll/).disabled).toBe(true);
    page.click(/stand/);
    expect(page.text('log')).toMatch(/Kari has three of a kind/);
  });

  test('rolls once for a double click, and takes a click from the keyboard', () => {
    const page = horse([6, 2, 6, 3, 4, /**/ 1, 1, 1, 1, 1]);
    page.click(/roll/, 0);
    page.click(/roll/, 2);
    expect(page.pips()).toEqual([6, 2, 6, 3, 4]);
  });

  test('lets a computer make one move at a time, but not after an undo', () => {
    const page = horse([6, 6, 6, 3, 4, /**/ 5, 5, 2, 3, 4], [null, 'easy']);
    page.click(/roll/);
    page.click(/stand/);
    page.click(/Undo/);
    expect(vi.getTimerCount()).toBe(0);
    page.click(/stand/);
    expect([vi.getTimerCount(), page.button(/roll/)]).toEqual([1, undefined]);
    page.wait();
    expect(page.text('status')).toMatch(/Kari (wins|has won)/);
  });

  test.each(kits.map((kit) => [kit.game.id, kit]))('plays %s against computers', (_, kit) => {
    const players = kit.players.min;
    const bots = [null, ...Array(players - 1).fill('easy')];
    const table = createTable(kit, { players }, { dice: seededDice(1), bots });
    const page = show(table);
    for (let moves = 0; moves < 40 && !table.get().state.result; moves++) {
      if (table.get().person === null) page.wait();
      else {
        const wanted = kit.bot('easy')(table.get().state);
        page.tap(
          ...table
            .get()
            .dice.flatMap(({ marked }, die) => (marked === !!wanted.keep?.[die] ? [] : die)),
        );
        page.press(page.all('p > button').find((button) => !button.disabled));
      }
      expect(table.get().log).toHaveLength(moves + 1);
    }
  });
});
