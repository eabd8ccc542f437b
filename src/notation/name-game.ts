// Stage 2, first part: which game a text is of.
import type { Glossary } from '../kits/glossary.js';
import type { Kit } from '../kits/kit.js';
import { Grammar, listsOf } from './grammar.js';
import { Lexicon } from './lexicon.js';
import { isMark, isThrowLike, tokensOf, type Line, type Token } from './scan.js';

/** The game is named in these first lines, or not at all. */
const MAX_SEARCHED = 500;

/** A game's name, or with no kit, a setting that only holds one, as "aces wild" does. */
interface Named {
  readonly kit: Kit | null;
  readonly rank: number;
}

interface Mention {
  readonly kit: Kit;
  readonly word: string;
  /** Whether it stands where only the name of a game would: "Playing aces with …". */
  readonly standsAlone: boolean;
}

/** The games that can be read. Their words are gathered on first use. */
export class Games {
  private readonly kits: readonly Kit[];
  private readonly glossariesOf: (kit: Kit) => readonly Glossary[];
  private readonly grammars = new Map<Kit, Grammar>();
  private gathered: Lexicon<Named> | undefined;

  /** `glossariesOf` gives a game's words in each language, English first. */
  constructor(kits: readonly Kit[], glossariesOf: (kit: Kit) => readonly Glossary[]) {
    this.kits = kits;
    this.glossariesOf = glossariesOf;
  }

  grammarOf(kit: Kit): Grammar {
    const grammar = this.grammars.get(kit) ?? new Grammar(kit, this.glossariesOf(kit));
    this.grammars.set(kit, grammar);
    return grammar;
  }

  /** The game that goes by a name. */
  called(name: string | readonly Token[]): Kit | undefined {
    const tokens = typeof name === 'string' ? tokensOf(name) : name;
    const match = this.names.matches(tokens, 0).at(0);
    return (match?.length === tokens.length && match.meaning.kit) || undefined;
  }

  /** The strict line that names a game, if there is one, and the game. */
  strictLineIn(lines: readonly Line[]): { line: Line; kit: Kit } | undefined {
    for (const line of lines.slice(0, MAX_SEARCHED)) {
      const { tokens, isComment } = line;
      const kit = !isComment && isMark(tokens[1], ':') && this.called(tokens.slice(2));
      const keys = kit ? this.grammarOf(kit).meaningsOf([tokens[0]]) : [];
      if (kit && keys.some(({ kind, isWritten }) => kind === 'game' && isWritten))
        return { line, kit };
    }
    return undefined;
  }

  /** The first game that a text names above its dice, or else the caller's, or else one named below. */
  namedIn(lines: readonly Line[], given: Kit | undefined): Kit | undefined {
    const [above, below] = this.mentionsIn(lines.slice(0, MAX_SEARCHED));
    const rivals = [...above, ...below].map(({ kit }) => kit).concat(given ?? []);
    // To a player of Horse, "aces" is a word for dice.
    const isPlain = ({ kit, word, standsAlone }: Mention): boolean =>
      standsAlone || !rivals.some((other) => other !== kit && this.grammarOf(other).knows(word));
    return above.find(isPlain)?.kit ?? given ?? below.find(isPlain)?.kit;
  }

  private mentionsIn(lines: readonly Line[]): [above: Mention[], below: Mention[]] {
    const mentions: [Mention[], Mention[]] = [[], []];
    let side = 0;
    for (const { tokens, isComment } of lines) {
      for (let at = 0; at < (isComment ? 1 : tokens.length); at++) {
        const match = this.names.matches(tokens, at).at(0);
        if (!match && isThrowLike(tokens.at(at))) side = 1;
        if (!match) continue;
        const { kit } = match.meaning;
        if (kit) {
          const standsAlone = this.standsAlone(kit, tokens[at - 1], tokens[at + match.length]);
          mentions[side].push({ kit, word: tokens[at].text, standsAlone });
        }
        at += match.length - 1;
      }
    }
    return mentions;
  }

  private standsAlone(kit: Kit, before?: Token, after?: Token): boolean {
    const fits = (token: Token | undefined, list: string): boolean =>
      !token ||
      token.kind === 'mark' ||
      this.grammarOf(kit)
        .meaningsOf([token])
        .some(({ kind }) => kind === list);
    return fits(before, 'settingFillers') && fits(after, 'with');
  }

  private get names(): Lexicon<Named> {
    return (this.gathered ??= this.gatherNames());
  }

  private gatherNames(): Lexicon<Named> {
    const lists = this.kits.flatMap((kit) =>
      this.glossariesOf(kit).flatMap((glossary) =>
        listsOf(glossary).map((list) => ({ kit, ...list })),
      ),
    );
    const links = lists.filter(({ kind }) => kind === 'fillers' || kind === 'not');
    const lexicon = new Lexicon<Named>({
      fillers: new Set(links.flatMap(({ phrases }) => phrases)),
      pronouns: new Set(),
      numbers: new Map(),
      faces: new Map(),
    });
    const names = new Set<string>();
    for (const { kit, phrases } of lists.filter(({ kind }) => kind === 'names')) {
      for (const phrase of phrases) {
        names.add(phrase.toLowerCase());
        lexicon.add(phrase, { kit, rank: 0 });
        lexicon.add(phrase.replaceAll(' ', ', '), { kit, rank: 0 });
      }
    }
    for (const { kit, kind, name, phrases } of lists) {
      const keys = kind === 'keys' ? phrases.filter((key) => names.has(key.toLowerCase())) : [];
      if (keys.length === 0) continue;
      const choices = lists.filter(
        (each) => each.kit === kit && each.kind === 'choices' && each.name === name,
      );
      for (const key of keys) {
        for (const choice of choices.flatMap((each) => each.phrases)) {
          lexicon.add(`${key} :|=? ${choice}`, { kit: null, rank: 0 });
          lexicon.add(`${choice} ${key}`, { kit: null, rank: 0 });
        }
      }
    }
    return lexicon;
  }
}
