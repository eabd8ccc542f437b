// Seating that is told by sides, as in "Des is on Moira's left, and Chen on her right".
import type { Clause } from './clause.js';
import type { Term } from './grammar.js';
import type { Token } from './scan.js';
import type { Side } from './script.js';

/** Reads where the subject sits. It stays the subject, as in "Des on her left has 2". */
export function readSide(clause: Clause, { meaning, whom }: Term, from: number): boolean {
  const { cursor, script, subjects } = clause;
  const before = cursor.tokens[from - 1] as Token | undefined;
  const name = before?.kind === 'name' ? before.text : subjects.isFresh && subjects.current?.name;
  const isMine = whom && cursor.seesAt(cursor.tokens.indexOf(whom), 'me', 'my');
  // Sides are told from one seat: "her left" is that of whoever the story is about.
  const [firstNamed] = script.mentions.keys();
  const hub = script.sides.at(-1)?.of ?? subjects.actor?.name ?? subjects.opener ?? firstNamed;
  const of =
    whom?.kind === 'name' ? whom.text : isMine || (!whom && hub === name) ? subjects.me : hub;
  if (!name || !of || of === name) return false;
  const place = cursor.since(from);
  subjects.mention(of, place);
  subjects.name(name, place);
  script.sides.push({ name, of, isLeft: meaning.name === 'left', place });
  script.guesses.push({ kind: 'seating', place, ways: 1 });
  subjects.opener ??= of;
  subjects.use(true);
  return true;
}

/** Moves each player whose side is told. Play goes to the left. */
export function bySides(players: readonly string[], sides: readonly Side[]): string[] {
  return sides.reduce(
    (seated, { name, of, isLeft }) => {
      const rest = seated.filter((each) => each !== name);
      const at = rest.indexOf(of);
      if (at < 0 || rest.length === seated.length) return seated;
      rest.splice(isLeft ? at + 1 : at || rest.length, 0, name);
      return rest;
    },
    [...players],
  );
}
