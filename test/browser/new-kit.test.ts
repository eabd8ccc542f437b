import { fileURLToPath } from 'node:url';
import { test } from 'vitest';
import { button, text, texts, typeThrows } from './support/actions.js';
import { usePlayground } from './support/browser.js';

const { open } = usePlayground(
  fileURLToPath(new URL('support/with-pig.config.mts', import.meta.url)),
);

test('a new kit with choices is set up, played and judged with no code in the page', async () => {
  const page = await open();
  await page.getByRole('radio', { name: /^Real dice/ }).check();
  await page.getByRole('radio', { name: 'Pig' }).check();
  await page.getByRole('spinbutton', { name: 'Target' }).fill('12');
  await button(page, 'Start the game').click();
  await typeThrows(page, '6 3');
  await text(page, '.facts').toBe('This turn9');
  await button(page, 'Bank').click();
  await typeThrows(page, '5 1 6 6');
  await page.reload();
  await button(page, 'Hint').click();
  await texts(page, '.dock .primary').toEqual(['Bank']);
  await button(page, 'Bank').click();
  await texts(page, '.score').toEqual(['Score: 12', 'Score: 9', 'Score: 0', 'Score: 0']);
  await text(page, '.call strong').toMatch(/^Per wins/);
  await button(page, 'Ask the referee').click();
  await text(page, '.verdict').toMatch(/^All clear.*Per w/);
});
