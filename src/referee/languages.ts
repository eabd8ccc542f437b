// A language on its way into a referee, and on its way out to a translator.
import { own, parseFields } from '../core/checks.js';
import { probablyMeant } from '../core/nearest.js';
import type { Kit } from '../kits/kit.js';
import { modelOf } from '../kits/word-model.js';
import { merged, sectionOf } from '../words/texts.js';
import { checkSection, parseLanguage, refuseKey } from '../words/check.js';
import { COMMON } from '../words/common/index.js';
import { FALLBACK, type Catalogue, type Language, type Translations } from '../words/language.js';
import { layersOf } from '../words/section.js';
import { WORDS } from './words/index.js';

/** The sections of a language. The command and the playground check their own. */
const SECTIONS = ['common', 'referee', 'games', 'command', 'playground'];

const PARTS = ['messages', 'vocabulary'] as const;

/** Checks a caller's language, and copies what a referee of some kits has use for. */
export function parseOwnLanguage(value: unknown, kits: readonly Kit[]): Language {
  const language = parseLanguage(value);
  const ids = kits.map(({ game }) => game.id);
  for (const part of PARTS) checkSectionNames(part, language[part] ?? {}, ids);
  checkSection('common', language, COMMON[FALLBACK]);
  checkSection('referee', language, WORDS.en);
  for (const kit of kits) {
    checkSection(`games.${kit.game.id}`, language, modelOf(kit, own(kit.words, FALLBACK)));
  }
  const copy = (part: (typeof PARTS)[number]): Catalogue =>
    bySection(kits, (path) => merged({}, sectionOf(language[part], path)));
  return { ...language, messages: copy('messages'), vocabulary: copy('vocabulary') };
}

/** All that is said and read in a language, with English for what it lacks. */
export function wholeLanguage(
  tag: string,
  kits: readonly Kit[],
  languages: readonly Language[],
): Required<Language> {
  const whole = (part: (typeof PARTS)[number]): Catalogue =>
    bySection(kits, (path, words) =>
      [tag, FALLBACK]
        .flatMap((each) => layersOf(path, words, languages, each))
        .reduceRight<Catalogue>((base, layer) => merged(base, layer[part] ?? {}), {}),
    );
  const aliases = languages.flatMap((each) => (each.tag === tag ? (each.aliases ?? []) : []));
  return { tag, aliases, messages: whole('messages'), vocabulary: whole('vocabulary') };
}

function checkSectionNames(part: string, catalogue: Catalogue, ids: readonly string[]): void {
  const unknown = Object.keys(catalogue).find((section) => !SECTIONS.includes(section));
  if (unknown !== undefined) refuseKey(part, unknown, SECTIONS);
  // Another referee's games are passed over, unless one looks like a slip for a game that is missing.
  const games = Object.keys(parseFields(`${part}.games`, own(catalogue, 'games') ?? {}));
  const missing = ids.filter((id) => !games.includes(id));
  const slip = games.find((id) => !ids.includes(id) && probablyMeant(id.slice(0, 60), missing));
  if (slip !== undefined) refuseKey(`${part}.games`, slip, missing);
}

function bySection(
  kits: readonly Kit[],
  fill: (path: string, words: Translations) => Catalogue,
): Catalogue {
  return {
    common: fill('common', COMMON),
    referee: fill('referee', WORDS),
    games: Object.fromEntries(
      kits.map(({ game, words }) => [game.id, fill(`games.${game.id}`, words)]),
    ),
  };
}
