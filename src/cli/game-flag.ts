// `--game`, and the house rules that go with it, for the commands that hand a text to the referee.
import type { Kit, Wording } from 'pubdice';
import type { Command, Invocation } from './command.js';
import { misuse } from './exit.js';
import { parseKit } from './find-kit.js';
import { valueOf } from './flags.js';
import { flagsOf, parseHouseRules, startWithAnyPlayers, tableRules } from './house-rules.js';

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

function namedKit(invocation: Invocation): Kit | undefined {
  const name = valueOf(invocation.flags, 'game');
  return name === undefined ? invocation.ownKit : parseKit(name, invocation);
}
