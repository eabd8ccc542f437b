import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DOCS, pagesOf } from '../../docs/scripts/rules/pages.js';
import { aces, defineKit, kits, referee } from '../../src/index.js';

const pages = await pagesOf(kits);

test('the rules pages and the tables of options are what `npm run docs:rules` writes', () => {
  const files = readdirSync(new URL('rules', DOCS)).map((name) => `rules/${name}`);
  expect(['options.md', ...files].sort()).toEqual([...pages.keys()].sort());
  for (const [path, text] of pages) {
    expect(readFileSync(new URL(path, DOCS), 'utf8').replaceAll('\r\n', '\n')).toBe(text);
  }
});

test.each([...pages].filter(([path]) => path.startsWith('rules/')))(
  '%s shows a family no code, no wide table and no talk of lists',
  (_, text) => {
    const shown = text.replace(/<!--.*-->|<details>[^]*?<\/details>|\]\(.*?\)/g, '');
    expect(shown).not.toMatch(/[`|]|\b[a-z]+[A-Z]\w+|\b[a-z]{3,}\.[a-z]{3,}/);
    expect(shown).not.toMatch(/\b(the list|listed|lista|listen|seat \d|plass \d)\b/i);
  },
);

test.each(kits.flatMap((kit) => ['en', 'nb'].map((language) => [kit.game.id, language, kit])))(
  'the page of %s in %s folds away the variants and no other rule, and its Play link keeps both',
  (id, language, kit) => {
    const page = pages.get(`rules/${id}.${language}.md`);
    const shown = page.replace(/<details>[^]*?<\/details>/g, '');
    for (const rule of referee.rulebook(id, { language })) {
      expect(page.replaceAll('\\', '')).toContain(rule.text);
      expect(shown.replaceAll('\\', '').includes(rule.text), rule.id).toBe(
        !kit.rules[rule.id]?.variant,
      );
    }
    expect(page).toContain(`(../playground/#new?game=${id}&language=${language})`);
  },
);

test('numbers are in plain digits, but for the Norwegian name of Farkle', () => {
  const { title } = referee.describe('farkle', { language: 'nb' });
  for (const [path, text] of pages) {
    expect(text.replaceAll(title, ''), path).not.toMatch(/\d[,.\u00a0\u202f]\d{3}|\d 000/);
  }
});

test('the page of Horse warns that a horse is a win', () => {
  expect(pages.get('rules/horse.en.md')).toContain('a horse on you');
  expect(pages.get('rules/horse.nb.md')).toContain('a horse on you');
});

test('any kit gets its pages, and its words stay text', async () => {
  const kit = defineKit({
    game: {
      ...aces,
      id: 'pig',
      start: ({ players }) => ({ ...aces.start({ players }), game: 'pig' }),
    },
    players: { min: 4, max: 12, step: 4 },
    options: {
      goal: { kind: 'integer', default: 100, min: 50, max: 1000, step: 50 },
      pace: { kind: 'choice', default: 'slow', choices: ['slow', 'fast'] },
    },
    presets: { quick: { goal: 50, pace: 'slow' } },
    rules: {
      'pig.double': { basis: 'ruling', options: ['pace'], variant: true },
      'pig.throw': { basis: 'written' },
    },
    words: {
      en: {
        messages: {
          title: 'Pig',
          rules: {
            double: { title: 'Doubles', text: 'They count twice.', why: 'Tables differ.' },
            throw: { title: 'Who throws?', text: 'Score <b>2 * 3</b>.' },
          },
          options: { goal: { label: 'Goal', help: 'Low | high.' } },
          presets: { quick: 'Quick' },
        },
        vocabulary: { names: 'Hog, 1,000, 1000' },
      },
      nb: {
        messages: {
          title: 'Gris',
          options: { goal: { label: 'Mål' } },
          presets: { quick: 'Rask | kort' },
        },
      },
    },
  });
  const own = await pagesOf([kit]);
  const page = own.get('rules/pig.en.md');
  expect(page.match(/^#+ .*/gm)).toEqual([
    '# The rules of Pig',
    '## How to play',
    '## At any table',
    '## Variants',
    '## Background',
  ]);
  expect(page).toContain('For 4 to 12 players, in groups of 4. Also called Hog or 1000.');
  expect(page).toContain('## How to play\n\n**Who throws?** Score \\<b\\>2 \\* 3\\</b\\>.');
  expect(page).toContain(
    '<summary>Other ways to play</summary>\n\n**Doubles.** They count twice. _(ruling)_',
  );
  expect(page).toContain('**Goal.** Low \\| high.');
  expect(page).toContain('**Quick.** Goal: 50.');
  expect(page).toContain('**Doubles.** Tables differ.');
  expect(page).toContain('- Doubles: `pig.double` (`pace`)');
  expect(own.get('rules/index.nb.md')).toContain('[Gris](pig.nb.md)');

  const tables = own.get('options.md').replace(/ +/g, ' ');
  expect(tables).toContain('| `goal` | 50 to 1000, in steps of 50 | `100` | Goal / Mål |');
  expect(tables).toContain(
    "| `pace` | `'slow'` (slow / slow), `'fast'` (fast / fast) | `'slow'` |",
  );
  expect(tables).toContain('| `quick` | Quick / Rask \\| kort | `goal: 50` |');
});
