import type { Kit, Referee, Rule } from 'pubdice';
import { FRAMES, LANGUAGES, type PageLanguage } from './frames.js';
import { blocks, bullets, code, folded, plain, section } from './markdown.js';

/** What the pages are written from. */
export type Source = Pick<Referee, 'describe' | 'rulebook'>;

/** A game's rules for a family. All that only a quarrel or a programmer needs is folded away. */
export function rulesPage(referee: Source, kit: Kit, language: PageLanguage): string {
  const { id } = kit.game;
  const frame = FRAMES[language];
  const { title, summary, otherNames, options } = referee.describe(id, { language });
  const rules = referee.rulebook(id, { language });
  const own = rules.filter((rule) => Object.hasOwn(kit.rules, rule.id));
  const variants = own.filter((rule) => kit.rules[rule.id].variant);

  const paragraphs = (some: readonly Rule[]): string =>
    blocks(...some.map((rule) => paragraphOf(rule, frame.ruling)));
  const houseRules = Object.entries(options)
    .filter(([name, { help }]) => help && !kit.options[name].resumes)
    .map(([, { label, help }]) => entry(label, help));
  const reasons = rules.flatMap((rule) => (rule.why === null ? [] : entry(rule.title, rule.why)));
  const called = otherNames.length > 0 ? frame.otherNames(plain(either(otherNames, language))) : '';

  return blocks(
    `# ${frame.title(plain(title))}`,
    linksOf(id, language, `[${frame.allGames}](index.${language}.md)`),
    plain(summary),
    `${playersOf(kit, language)} ${called}`,
    frame.key,
    section(frame.howToPlay, paragraphs(own.filter((rule) => !variants.includes(rule)))),
    section(frame.variants, paragraphs(variants)),
    section(frame.anyTable, paragraphs(rules.filter((rule) => !own.includes(rule)))),
    folded(frame.reasons, blocks(...reasons)),
    folded(frame.houseRules, blocks(...houseRules)),
    folded(frame.ids, blocks(bullets(rules.map(idsOf)), `[${frame.allOptions}](../options.md)`)),
  );
}

/** The list of games, from which a player picks one. */
export function indexPage(referee: Source, kits: readonly Kit[], language: PageLanguage): string {
  const games = kits.map((kit) => {
    const { id } = kit.game;
    const { title, summary } = referee.describe(id, { language });
    const about = `${plain(summary)} ${playersOf(kit, language)}`;
    return section(`[${plain(title)}](${id}.${language}.md)`, about);
  });
  return blocks(`# ${FRAMES[language].index}`, linksOf('index', language), ...games);
}

/** Links to a page in the other languages, to some `more`, and to the playground. */
function linksOf(page: string, language: PageLanguage, ...more: readonly string[]): string {
  const translations = LANGUAGES.filter((other) => other !== language).map(
    (other) => `[${FRAMES[other].inThisLanguage}](${page}.${other}.md)`,
  );
  return [...translations, ...more, `[${FRAMES[language].play}](../playground/)`].join(' · ');
}

function playersOf({ players: { min, max, step } }: Kit, language: PageLanguage): string {
  const frame = FRAMES[language];
  return `${frame.players(min, max)}${step > 1 ? `, ${frame.inGroupsOf(step)}` : ''}.`;
}

/** Of spellings that differ only in spaces and marks, as 10,000 and 10000 do, the first will do. */
function either(spellings: readonly string[], language: PageLanguage): string {
  const bare = spellings.map((name) => name.replace(/[^\p{L}\p{N}]/gu, ''));
  const names = spellings.filter((_, at) => bare.indexOf(bare[at]) === at);
  return new Intl.ListFormat(language, { type: 'disjunction' }).format(names);
}

function paragraphOf({ title, text, basis }: Rule, ruling: string): string {
  return basis === 'ruling' ? `${entry(title, text)} _(${ruling})_` : entry(title, text);
}

function entry(heading: string, text: string): string {
  return `**${plain(heading)}${/[.?!]$/.test(heading) ? '' : '.'}** ${plain(text)}`;
}

function idsOf({ title, id, options }: Rule): string {
  const changedBy = options.length > 0 ? ` (${options.map(code).join(', ')})` : '';
  return `${plain(title)}: ${code(id)}${changedBy}`;
}
