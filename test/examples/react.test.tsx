// @vitest-environment happy-dom
import { aces, scriptedDice } from 'pubdice';
import { act, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { HorseTable } from '../../docs/examples/react/horse-table.js';
import { useGame } from '../../docs/examples/react/use-game.js';

globalThis.IS_REACT_ACT_ENVIRONMENT = true;

function render(element) {
  const page = document.createElement('div');
  const root = createRoot(page);
  act(() => root.render(<StrictMode>{element}</StrictMode>));
  onTestFinished(() => act(() => root.unmount()));
  return page;
}

function horseTable(faces) {
  const dice = { roll: vi.fn(scriptedDice(faces).roll) };
  const options = { players: ['Kari', 'Ola'], first: 0, horsesToWin: 1 };
  const page = render(<HorseTable options={options} dice={dice} />);
  const all = (selector) => [...page.querySelectorAll(selector)];
  const press = (button, detail) =>
    act(() => button.dispatchEvent(new MouseEvent('click', { bubbles: true, detail })));
  return {
    dice,
    text: (selector) => all(selector).map((each) => each.textContent),
    pick: (...places) => places.forEach((die) => press(all('[aria-pressed]')[die], 1)),
    click: (label, detail = 1) =>
      press(
        all('button').find((button) => button.textContent === label),
        detail,
      ),
  };
}

describe('HorseTable, under StrictMode', () => {
  it('plays a game to its end, with one draw for each roll', () => {
    const table = horseTable([6, 2, 6, 3, 4, /**/ 6, 1, 1, /**/ 5, 5, 2, 3, 4]);
    table.click('Roll');
    table.pick(0, 2);
    expect(table.text('[aria-pressed=true]')).toEqual(['6', '6']);
    table.click('Roll');
    expect(table.text('[aria-pressed]')).toEqual(['6', '6', '6', '1', '1']);
    table.click('Stand');
    expect(table.text('[role=status]')).toEqual(['Ola to play']);
    table.click('Roll');
    expect(table.text('[aria-pressed=true]')).toEqual([]);
    table.click('Stand');

    expect(table.text('[role=status]')).toEqual(['Won by Kari']);
    expect(table.text('li')).toEqual(['Kari: 1', 'Ola: 0']);
    expect(table.dice.roll.mock.calls).toEqual([[5], [3], [5]]);
  });

  it('rolls once for a double click', () => {
    const table = horseTable([6, 2, 6, 3, 4, /**/ 1, 1, 1, 1, 1]);
    table.click('Roll', 1);
    table.click('Roll', 2);
    expect(table.text('[aria-pressed]')).toEqual(['6', '2', '6', '3', '4']);
    expect(table.dice.roll).toHaveBeenCalledTimes(1);
  });

  it('takes a click from the keyboard, which has no click count', () => {
    const table = horseTable([6, 2, 6, 3, 4]);
    table.click('Roll', 0);
    expect(table.text('[aria-pressed]')).toHaveLength(5);
  });

  it('shows a refusal, draws no die for it, and clears it at the next move', () => {
    const table = horseTable([6, 2, 6, 3, 4]);
    table.click('Roll');
    table.pick(0, 1, 2, 3, 4);
    table.click('Roll');
    expect(table.text('[role=alert]')).toEqual([expect.stringMatching(/at least one die/)]);
    expect(table.dice.roll).toHaveBeenCalledTimes(1);
    table.click('Stand');
    expect(table.text('[role=alert]')).toEqual(['']);
  });
});

describe('useGame, under StrictMode', () => {
  function hook(game, dice) {
    const latest = {};
    function Probe() {
      [latest.table, latest.play] = useGame(game, { players: 3 }, dice);
      return null;
    }
    render(<Probe />);
    return latest;
  }

  it('reduces twice but rolls once', () => {
    const step = vi.fn(aces.step);
    const latest = hook({ ...aces, step }, scriptedDice([1, 2, 3, 4, 5]));
    act(() => latest.play({ type: 'roll' }));
    expect(step).toHaveBeenCalledTimes(2);
    expect(latest.table).toMatchObject({ state: { dice: [2, 6, 6], centre: 1 }, refusal: null });
    expect(latest.table.events[0]).toMatchObject({ type: 'rolled', faces: [1, 2, 3, 4, 5] });
  });

  it('drops the second of two calls between renders', () => {
    const latest = hook(aces, scriptedDice([3, 3, 3, 3, 3, /**/ 1, 1, 1, 1, 1]));
    const { play } = latest;
    act(() => {
      play({ type: 'roll' });
      play({ type: 'roll' });
    });
    expect(latest.table).toMatchObject({ state: { actionCount: 1, centre: 0 }, refusal: null });
  });

  it('does not hide an error that is no refusal', () => {
    const latest = hook(aces, { roll: () => JSON.parse('') });
    expect(() => latest.play({ type: 'roll' })).toThrow(SyntaxError);
  });
});
