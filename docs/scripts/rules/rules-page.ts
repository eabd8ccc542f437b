import type { Description, Kit, Referee, Rule } from 'pubdice';
import { FRAMES, LANGUAGES, type PageLanguage } from './frames.js';
import { blocks, bullets, code, folded, plain, section } from './markdown.js';
import { changesOf } from './presets.js';

/** What the pages are written from. */
export type Source = Pick<Referee, 'describe' | 'rulebook'>;

/** A game's rules for a family. All that a first game can do without is folded away. */
export function rulesPage(referee: Source, kit: Kit, language: PageLanguage): string {
  const { id } = kit.game;
  const frame = FRAMES[language];
  const description = referee.describe(id, { language });
  const { title, summary, options } = description;
  const rules = referee.rulebook(id, { language });
  const own = rules.filter((rule) => Object.hasOwn(kit.rules, rule.id));
  const variants = own.filter((rule) => kit.rules[rule.id].variant);

  const paragraphs = (some: readonly Rule[]): string =>
    blocks(...some.map((rule) => paragraphOf(rule, frame.ruling)));
  const houseRules = Object.entries(options)
    .filter(([name, { help }]) => help && !kit.options[name].resumes)
    .map(([, { label, help }]) => entry(label, help));
  const reasons = rules.flatMap((rule) => (rule.why === null ? [] : entry(rule.title, rule.why)));
  const names = new Intl.ListFormat(language, { type: 'disjunction' }).format(namesOf(description));
  const called = names && frame.otherNames(plain(names));
  const choices = blocks(
    folded(frame.otherWays, paragraphs(variants)),
    folded(frame.houseRules, blocks(...houseRules)),
    folded(frame.presets, presetsOf(kit, description, frame.usualRules)),
  );
  const background = blocks(
    folded(frame.reasons, blocks(...reasons)),
    folded(frame.ids, blocks(bullets(rules.map(idsOf)), `[${frame.allOptions}](../options.md)`)),
  );

  return blocks(
    `# ${frame.title(plain(title))}`,
    linksOf(id, language, `[${frame.allGames}](index.${language}.md)`),
    plain(summary),
    `${playersOf(kit, language)} ${called}`,
    frame.key,
    section(frame.howToPlay, paragraphs(own.filter((rule) => !variants.includes(rule)))),
    section(frame.anyTable, paragraphs(rules.filter((rule) => !own.includes(rule)))),
    section(frame.variants, choices && blocks(frame.notAtFirst, choices)),
    section(frame.background, background),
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
  const query = `${page === 'index' ? '' : `game=${page}&`}language=${language}`;
  const play = `[${FRAMES[language].play}](../playground/#new?${query})`;
  return [...translations, ...more, play].join(' · ');
}

function playersOf({ players: { min, max, step } }: Kit, language: PageLanguage): string {
  const frame = FRAMES[language];
  return `${frame.players(min, max)}${step > 1 ? `, ${frame.inGroupsOf(step)}` : ''}.`;
}

/** The names that differ from the title and each other by more than spaces and marks. */
function namesOf({ title, otherNames }: Description): string[] {
  const spellings = [title, ...otherNames];
  const bare = spellings.map((name) => name.replace(/[^\p{L}\p{N}]/gu, ''));
  const names = spellings.filter((_, at) => at > 0 && bare.indexOf(bare[at]) === at);
  // Numbers are in plain digits, as the referee writes them.
  return names.map((name) => name.replace(/(?<=\d)[\s,.](?=\d{3})/g, ''));
}

/** Each preset, by what it changes. One that changes nothing is called `usual`. */
function presetsOf(kit: Kit, { presets, options }: Description, usual: string): string {
  const entries = Object.entries(kit.presets).map(([name, preset]) => {
    const changes = changesOf(kit, preset).map(([option, value]) => {
      const { label, choices } = options[option];
      const word = String(value);
      return `${label}: ${Object.hasOwn(choices, word) ? choices[word] : word}`;
    });
    const title = presets[name].replace(/^./, (letter) => letter.toUpperCase());
    return entry(title, `${changes.join('. ') || usual}.`);
  });
  return blocks(...entries);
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
