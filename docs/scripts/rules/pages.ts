import { rulebook, type Rule } from 'dicecup';
import { format, resolveConfig } from 'prettier';
import { FRAMES } from './frames.js';

/** Where the pages go. */
export const RULES_FOLDER = new URL('../../rules/', import.meta.url);

/** The rules that a first game can do without. */
const VARIANTS: readonly Rule['id'][] = [
  'aces.reversed',
  'aces.last-ace-loses',
  'aces.last-die-loses',
  'aces.keep-rolling',
  'horse.wild-aces',
  'horse.wild-best',
  'horse.buyer',
];

/** The text of each game's page in each language, by file name. */
export async function rulesPages(): Promise<Map<string, string>> {
  const style = await resolveConfig(new URL('aces.en.md', RULES_FOLDER));
  const pages = new Map<string, string>();
  for (const game of ['aces', 'horse'] as const) {
    for (const language of ['en', 'nb'] as const) {
      const page = await format(pageFor(game, language), { ...style, parser: 'markdown' });
      pages.set(`${game}.${language}.md`, page);
    }
  }
  return pages;
}

function pageFor(game: 'aces' | 'horse', language: 'en' | 'nb'): string {
  const frame = FRAMES[language];
  const rules = rulebook(game, { language });
  const paragraph = ({ title, text, basis }: Rule): string =>
    `**${title}.** ${text}${basis === 'ruling' ? ` _(${frame.ruling})_` : ''}`;
  const row = ({ title, id, options, why }: Rule): string =>
    `| ${title} | \`${id}\` | ${options.map((name) => `\`${name}\``).join(', ')} | ${why ?? frame.written} |`;

  return [
    '<!-- Written by `npm run docs:rules`. Edit src/referee/languages or docs/scripts/rules. -->',
    `# ${frame.games[game].title}`,
    `[${frame.otherLanguage}](${game}.${language === 'en' ? 'nb' : 'en'}.md)`,
    frame.games[game].opening,
    frame.key,
    `## ${frame.howToPlay}`,
    ...rules.filter(({ id }) => !VARIANTS.includes(id)).map(paragraph),
    `## ${frame.houseRules}`,
    ...rules.filter(({ id }) => VARIANTS.includes(id)).map(paragraph),
    `## ${frame.reasons}`,
    [`| ${frame.columns} |`, '| - | - | - | - |', ...rules.map(row)].join('\n'),
  ].join('\n\n');
}
