// The built-in catalogues, held against each other and against i18next.
import { readdirSync, readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import { describe, expect, test } from 'vitest';
import { createReferee, kits, phrasebook, referee, settle, settleFarkle } from '../../src/index.js';
import { allSaidAbout, everyKit, flat, mapped, placeholdersIn, stemOf } from './support.js';

const read = (file: string) => JSON.parse(readFileSync(`src/${file}`, 'utf8'));
const ENGLISH = readdirSync('src', { recursive: true }).filter((file) =>
  /\ben\.\w+\.json$/.test(file),
);

test('there are catalogues for the referee and for every game', () => {
  expect(ENGLISH.length).toBeGreaterThan(2 * (kits.length + 1));
});

test.each(ENGLISH)('%s has the keys and placeholders of the Norwegian', (file) => {
  const [en, nb] = [file, file.replace(/\ben\./, 'nb.')].map((each) =>
    flat(mapped(read(each), (text) => placeholdersIn(text).join())),
  );
  expect(nb).toEqual(en);
});

test.each(['en', 'nb'])('i18next renders every message in %s as the library does', async (tag) => {
  const { messages } = referee.words(tag);
  const i18next = createInstance();
  await i18next.init({
    lng: tag,
    resources: { [tag]: { translation: messages } },
    interpolation: { escapeValue: false },
  });
  const { say } = phrasebook(
    'all',
    { en: { messages: referee.words('en').messages }, [tag]: { messages } },
    tag,
  );
  const all = flat(messages);
  const texts = Object.entries(all);
  expect(texts.length).toBeGreaterThan(500);
  for (const [key, text] of texts) {
    for (const count of [0, 1, 2, 1050]) {
      const replace = {
        ...Object.fromEntries(
          placeholdersIn(text + (all[`${stemOf(key)}_other`] ?? '')).map((name) => [
            name,
            `<${name}> & $1`,
          ]),
        ),
        count,
      };
      expect(say(stemOf(key), replace), key).toBe(i18next.t(stemOf(key), { replace, count }));
    }
  }
});

describe('a language that marks every English message', () => {
  const english = referee.words('en');
  const language = { tag: 'en-XA', messages: mapped(english.messages, (text) => `⟦${text}⟧`) };
  const marking = createReferee({ kits, languages: [language] });

  /** The words of a text that stand outside all marks. */
  function unmarked(text: string) {
    let rest = text;
    while (/⟦[^⟦⟧]*⟧/.test(rest)) rest = rest.replace(/⟦[^⟦⟧]*⟧/g, '');
    return rest.match(/\p{L}+/gu) ?? [];
  }

  test.each(everyKit)('leaves nothing unmarked in %s', (_, kit) => {
    const said = allSaidAbout(kit, 'en-XA', marking);
    expect(said.length).toBeGreaterThan(30);
    expect(said.filter((text) => unmarked(text).length > 0)).toEqual([]);
  });

  // A word that code puts in a placeholder would lie within the marks, so here every letter is hidden.
  const hidden = (text: string) =>
    text.replace(/\{\{\w+\}\}|\p{L}/gu, (part) => (part.length > 1 ? part : '*'));
  const silent = {
    tag: 'en-XB',
    messages: mapped(english.messages, hidden),
    vocabulary: mapped(english.vocabulary, (list) => list && '*'),
  };
  const hiding = createReferee({ kits, languages: [silent] });

  test.each(everyKit)('leaves no word in a placeholder in %s', (_, kit) => {
    expect(allSaidAbout(kit, 'en-XB', hiding).filter((text) => /\p{L}/u.test(text))).toEqual([]);
  });

  test('leaves no word in a settlement', () => {
    const wording = { language: silent, players: ['#0', '#1'] };
    expect(settle([2, 3, 4, 5, 6], [1, 1, 3, 4, 6], {}, wording).text).toMatch(/^\P{L}+$/u);
    expect(settleFarkle([2, 2, 2, 2, 6, 1], {}, wording).text).toMatch(/^\P{L}+$/u);
  });
});
