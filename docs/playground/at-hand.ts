import type { Wording } from 'pubdice';
import { attempt } from './attempt.js';
import { kitOf } from './games.js';
import { kindOf } from './links/address.js';
import { jottedVerdict } from './settle/game.js';
import { subjectOf } from './settle/subject.js';
import { optionsOf } from './setup/options.js';
import { app } from './store.js';
import type { Text } from './text/en.js';

/** The game that the visitor is busy with, or was before opening the rules, and its options. */
export function atHand(t: Text): Wording {
  const { visited, match, draft, disputes } = app;
  const kind = kindOf(visited.page);
  if (kind === 'game') return jottedVerdict(t)?.state ?? { game: draft.game };
  if (kind) return checked(subjectOf(disputes[kind]));
  if (visited.page === 'play' && match) return match.state;
  return checked({
    game: draft.game,
    rules: optionsOf(kitOf(draft.game), draft.rules[draft.game] ?? {}),
  });
}

/** Options as they are typed may be wrong. The rules are then worded by the defaults. */
function checked({ game, rules }: { game: string; rules: object }): Wording {
  const kit = kitOf(game);
  return attempt(() => kit.game.start({ ...rules, players: kit.players.min })).value ?? { game };
}
