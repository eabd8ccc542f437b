// `--game`, and the house rules that go with it, for the commands that hand a text to the referee.
import type { GameState, Kit, Wording } from 'pubdice';
import type { Command, Invocation } from './command.js';
import { misuse } from './exit.js';
import { parseKit } from './find-kit.js';
import { flagValue, flagValues } from './flags.js';
import {
  flagsOf,
  formatFlag,
  parseHouseRules,
  startWithAnyPlayers,
  tableRules,
} from './house-rules.js';
import { excerpt } from './text.js';

/** The flags of such a command. */
export const WITH_GAME_FLAG: Pick<Command, 'flags' | 'houseRules'> = {
  flags: { game: { type: 'string' } },
  houseRules(invocation) {
    const kit = namedKit(invocation);
    if (kit) return tableRules(kit);
    for (const { name, rawName } of invocation.flags) {
      const owner = invocation.kits.find((each) => Object.hasOwn(flagsOf(tableRules(each)), name));
      if (owner)
        misuse(invocation.words.say('misuse.needsGame', { flag: rawName, game: owner.game.id }));
    }
    return undefined;
  },
};

/** The language, and the game and house rules that the flags give. */
export function wordingOf(invocation: Invocation): Wording {
  const { language } = invocation;
  const kit = namedKit(invocation);
  if (!kit) return { language };
  // This refuses house rules that do not go together.
  const { game, players } = startWithAnyPlayers(kit, invocation);
  return { language, game, rules: parseHouseRules(kit, players, invocation) };
}

/** Warns of the flags that a judged game does not follow, since a text's own settings go first. */
export function warnOfOverruled(
  { game, rules }: GameState,
  asked: Wording,
  invocation: Invocation,
): void {
  const { screen, words, flags } = invocation;
  const inForce = new Map(Object.entries(rules));
  const unused =
    asked.game === game
      ? Object.entries(asked.rules ?? {})
          .filter(([option, value]) => typeof value !== 'object' && inForce.get(option) !== value)
          .map(([option, value]) => formatFlag(option, value))
      : flagValues(flags, 'game').map((name) => `--game=${excerpt(name)}`);
  if (unused.length > 0) screen.warn(words.say('judge.overruled', { flags: unused.join(' ') }));
}

function namedKit(invocation: Invocation): Kit | undefined {
  const name = flagValue(invocation.flags, 'game');
  return name === undefined ? invocation.ownKit : parseKit(name, invocation);
}
