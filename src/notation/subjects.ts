// Keeps track of whom a text is speaking of: by name, by a pronoun, or by saying nothing.
import type { Place } from './scan.js';
import type { Script, Who } from './script.js';

/** A pronoun for another player. */
export type Pronoun = 'he' | 'she';

/** The subject in "everyone else has none". No player can be called this. */
export const OTHERS = '';

/** Stands for whoever turns out to throw first. No player can be called this either. */
export const THROWER = '\n';

/** The subjects of a text so far. */
export class Subjects {
  /** The player who is "I" in this sentence. */
  narrator = '';
  /** The same, or within a quotation, whoever is quoted. */
  me = '';
  /** The latest subject. */
  current: Who | null = null;
  /** All the players in that subject, if it is a list, as in "Ann and Bo have none". */
  together: readonly string[] = [];
  /** The subject of the latest move. */
  actor: Who | null = null;
  /** Who says what follows in this clause, if anyone does. */
  speaker: string | null = null;
  /** What has made the subject the subject in this sentence, if anything has. */
  source: 'name' | 'sender' | null = null;
  /** Whether the subject has just been named, with nothing said of it yet. */
  isFresh = false;
  /** The first subject of the text, or whoever is said to start. It is "she" until someone moves. */
  opener: string | null = null;

  private readonly script: Script;
  private readonly players: readonly string[];
  /** Where the subject is named, for as long as nothing has used that. */
  private unused: Place | null = null;
  /** The pronoun that stands for the subject, if one does. */
  private said: Pronoun | null = null;
  /** Those who have been mentioned, the latest first. */
  private recent: string[] = [];
  private readonly movers = new Set<string>();
  private readonly pronouns = new Map<string, Pronoun>();

  constructor(script: Script, players: readonly string[]) {
    this.script = script;
    this.players = players;
  }

  /** Ends a sentence. A name that nothing was said of is passed over. */
  close(): void {
    this.loosen();
    this.drop();
    this.isFresh = false;
    this.source = null;
  }

  /** Makes a player the subject. With no place, the name needs no use. */
  name(name: string, place: Place | null, together: readonly string[] = []): void {
    const isAgain = this.isFresh && this.current?.name === name;
    this.become(isAgain && this.current ? this.current : { name, or: null }, place);
    this.together = together;
  }

  /** Makes the player whom a pronoun stands for the subject. It fails if there is nobody. */
  pronoun(pronoun: Pronoun, place: Place): boolean {
    const { actor, speaker } = this;
    const name = this.standingFor(pronoun);
    if (name === undefined) return false;
    const isOpen =
      !actor && this.recent.some((other) => other !== name && this.fits(other, pronoun));
    if (isOpen) this.script.guesses.push({ kind: 'subject', place, ways: 1 });
    const isNamed = this.source === 'name' && this.current?.name === name && this.hasPlayed();
    const rival =
      actor && actor.name !== name && !isNamed && this.fits(actor.name, pronoun)
        ? actor.name
        : null;
    this.become(actor?.name === name ? actor : { name, or: rival }, place);
    this.said = pronoun;
    if (rival === null && speaker === null) this.pronouns.set(name, pronoun);
    return true;
  }

  /** Who is meant in "her turn" or "to him". People claim things for themselves. */
  inPhrase(pronoun: Pronoun, place: Place, not?: string): string | undefined {
    const fitting = this.players.filter((name) => name !== not && this.fits(name, pronoun));
    if (fitting.length > 1) this.script.guesses.push({ kind: 'subject', place, ways: 1 });
    const likeliest = [this.speaker, this.standingFor(pronoun), ...this.recent, ...fitting];
    return likeliest.find(
      (name): name is string => name !== null && name !== undefined && fitting.includes(name),
    );
  }

  /** The last one named who can be "he" or "she". In "Rosa says she …" that is Rosa, if she has played. */
  private standingFor(pronoun: Pronoun): string | undefined {
    const { actor, opener, speaker, movers } = this;
    const all = [...(!actor && opener ? [opener] : []), ...this.recent, ...this.players];
    const fitting = all.filter((name) => this.fits(name, pronoun));
    return fitting.find((name) => name !== speaker || movers.has(name)) ?? fitting.at(0);
  }

  /** Notes a player who is named. */
  mention(name: string, place: Place): void {
    if (!this.script.mentions.has(name)) this.script.mentions.set(name, place);
    if (this.recent[0] !== name) this.recent = [name, ...this.recent.slice(0, 8)];
  }

  /** Notes that what follows may be about the last actor, and not about one who has only been named since. */
  loosen(): void {
    const { current, actor } = this;
    if (current && actor && actor.name !== current.name)
      this.current = { name: current.name, or: actor.name };
  }

  /** Uses the subject. It stays fresh if the same words go on, as in "Kari starts with 6 6 1 2 3". */
  use(staysFresh = false): Who | null {
    this.unused = null;
    this.isFresh &&= staysFresh;
    this.opener ??= this.current?.name || null;
    return this.current;
  }

  /** The subject of a move. */
  forMove(): Who | null {
    const who = this.use();
    if (!who || who.name === OTHERS) return null;
    this.movers.add(who.name);
    return (this.actor = who);
  }

  /**
   * The subject of a claim. With none in the sentence, a claim such as "wins" is about whoever
   * says it, and one such as "a full house" is about whoever moved last.
   */
  forClaim(isPersonal: boolean): Who | null {
    const { source, speaker } = this;
    if (source === 'name' || (source === 'sender' && (isPersonal || this.hasPlayed())))
      return this.use();
    if (!isPersonal) return this.actor;
    return speaker !== null && this.movers.has(speaker) ? { name: speaker, or: null } : null;
  }

  /** The subject of a claim such as "he lost", with anyone else who can be "he": one who has played, or who says it. */
  withRival(who: Who, isPersonal: boolean): Who {
    const { said, speaker, actor, movers } = this;
    if (!said || who.or !== null) return who;
    // A claim is seldom about one who has only been mentioned.
    const likelier = speaker ?? actor?.name;
    if (!movers.has(who.name) && likelier && likelier !== who.name && this.fits(likelier, said))
      return { name: likelier, or: who.name };
    const isRival = (name: string): boolean =>
      name !== who.name &&
      (movers.has(name) || (isPersonal && name === speaker)) &&
      this.fits(name, said);
    return { name: who.name, or: this.recent.find(isRival) ?? null };
  }

  /** Whether more than one player has made a move. */
  haveSeveralPlayed(): boolean {
    return this.movers.size > 1;
  }

  /** Whether the subject has made a move. */
  hasPlayed(): boolean {
    return this.movers.has(this.current?.name ?? OTHERS);
  }

  /** The subject says what follows, and is not what that is about. */
  speaks(): void {
    this.speaker = this.use()?.name ?? this.me;
    this.source = null;
    this.loosen();
  }

  /** Goes back to an earlier subject, as after "Ann starts (then Bo and Cy)". */
  resume(who: Who): void {
    if (this.current !== who) this.become(who, null);
    this.recent = [who.name, ...this.recent];
  }

  /** Leaves the text with no subject, as after a list of the players. */
  forget(): void {
    this.close();
    this.current = null;
  }

  private become(who: Who, place: Place | null): void {
    if (this.current?.name !== who.name) this.drop();
    this.current = who;
    this.unused = place;
    this.said = null;
    this.together = [];
    this.isFresh = true;
    this.source = 'name';
    if (place) this.mention(who.name, place);
  }

  private drop(): void {
    if (this.unused) this.script.passedOver.push(this.unused);
    this.unused = null;
  }

  private fits(name: string, pronoun: Pronoun): boolean {
    return name !== this.me && (this.pronouns.get(name) ?? pronoun) === pronoun;
  }
}
