import { format, resolveConfig } from 'prettier';
import { acesLength } from './aces-length.js';
import { banking } from './banking.js';
import { bots } from './bots.js';
import { leading } from './leading.js';
import { standing } from './standing.js';
import { wildAces } from './wild-aces.js';

/** The folder of the manual. */
export const DOCS = new URL('../../', import.meta.url);

const OPENING = `<!-- Written by \`npm run docs:strategy\`. Edit docs/scripts/strategy, not this page. -->

# Strategy

What [the odds](odds.md) say about Horse, Aces and Farkle, under the default rules unless a figure says
otherwise. \`npm run docs:strategy\` computes every figure and chart on this page.

**Best play in Horse means playing for this round's horse, not for the whole game.** It ignores the
score, so it never gives up some of its own chance to stop a rival who needs just one more horse.`;

/** The text of the strategy page and its charts, by path from `DOCS`. */
export async function strategyFiles(): Promise<Map<string, string>> {
  const sections = [wildAces(), leading(), standing(), bots(), acesLength(), banking()];
  const page = [OPENING, ...sections.map(({ text }) => text)].join('\n\n');
  const style = await resolveConfig(new URL('strategy.md', DOCS));
  const files = new Map([['strategy.md', await format(page, { ...style, parser: 'markdown' })]]);
  for (const { charts = {} } of sections) {
    for (const [name, svg] of Object.entries(charts)) files.set(`images/${name}`, svg);
  }
  return files;
}
