import { chanceOfAtLeast, type Category } from 'pubdice';
import { percent, table, type Section } from './format.js';
import { box, chart, text } from './svg.js';

const GOALS: readonly (readonly [Category, string])[] = [
  ['one-pair', 'One pair'],
  ['two-pair', 'Two pair'],
  ['three-of-a-kind', 'Three of a kind'],
  ['full-house', 'Full house'],
  ['four-of-a-kind', 'Four of a kind'],
  ['five-of-a-kind', 'Five of a kind'],
];

const TITLE = 'The chance of this hand or better in three rolls';

export function wildAces(): Section {
  const gain = (rolls: number): string =>
    (
      chanceOfAtLeast('five-of-a-kind', { rolls, aces: 'wild' }) /
      chanceOfAtLeast('five-of-a-kind', { rolls })
    ).toFixed(0);
  const rows = GOALS.map(([category, name]) => [
    name,
    ...[1, 2, 3].flatMap((rolls) => [
      percent(chanceOfAtLeast(category, { rolls }), 2),
      percent(chanceOfAtLeast(category, { rolls, aces: 'wild' }), 2),
    ]),
  ]);
  const head = ['At least', '1 roll', 'wild', '2 rolls', 'wild', '3 rolls', 'wild'];

  return {
    charts: { 'wild-aces.svg': draw() },
    text: `## What wild aces do

Wild aces make five of a kind ${gain(1)} times as likely in one roll, and ${gain(3)} times as likely in three.
Each figure is for a player who aims at that hand and nothing else.

![${TITLE}, with and without wild aces](images/wild-aces.svg)

${table(head, rows)}`,
  };
}

function draw(): string {
  const [left, top, length, pitch] = [140, 84, 420, 46];
  const marks = GOALS.flatMap(([category, name], row) => {
    const bar = (aces: 'wild' | 'low', y: number, style: string): string[] => {
      const chance = chanceOfAtLeast(category, { rolls: 3, aces });
      const label = percent(chance).replace('>', '&gt;');
      return [
        box(left, y, chance * length, 16, style),
        text(left + chance * length + 6, y + 13, label, 'note'),
      ];
    };
    const y = top + row * pitch;
    return [
      text(left - 12, y + 22, name, 'end'),
      ...bar('wild', y, 'main'),
      ...bar('low', y + 18, 'other'),
    ];
  });
  return chart(
    TITLE,
    { main: 'Wild aces', other: 'Plain aces' },
    top + GOALS.length * pitch + 10,
    marks,
  );
}
