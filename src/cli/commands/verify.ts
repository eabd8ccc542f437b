import { recordOf, verifyDice, type DiceCheck, type GameState, type Kit } from 'pubdice';
import type { Command, Invocation } from '../command.js';
import type { Context } from '../context.js';
import { EXIT, misuse } from '../exit.js';
import { parseKit } from '../find-kit.js';
import { refuseFlagValue, flagValue, flagValues } from '../flags.js';
import { printRuleId } from '../print-rules.js';
import { parseRecord, readGame } from '../read-game.js';
import { normalize } from '../text.js';

/** `pubdice verify FILE`: whether a game's dice are those that its host committed to. */
export const verify: Command = {
  name: 'verify',
  flags: { commitment: { type: 'string' }, secret: { type: 'string' }, seed: { type: 'string' } },
  async run(invocation) {
    const { screen, referee, language } = invocation;
    const proof = {
      commitment: parseHexFlag('commitment', invocation),
      secret: parseHexFlag('secret', invocation),
      seeds: flagValues(invocation.flags, 'seed'),
    };
    const text = await readGame(invocation, 'verify');

    // The referee finds the game, and can say in words what is wrong with an illegal one.
    const { outcome, state, refused, text: verdict } = referee.judge(text, { language });
    const kit = outcome === 'legal' && state && parseKit(state.game, invocation);
    const dice = kit ? await verifyDice(kit.game, parseRecord(text, invocation), proof) : null;
    const finding = kit && dice ? describeCheck(dice, kit, invocation) : verdict;

    const ok = dice?.ok ?? false;
    if (invocation.json) {
      screen.json({ ok, outcome, dice, text: finding });
    } else {
      screen.paragraph(finding);
      printRuleId(refused?.refusal.rule, invocation);
    }
    return ok ? EXIT.ok : EXIT.failed;
  },
};

function describeCheck(check: DiceCheck<GameState>, { game }: Kit, context: Context): string {
  const { referee, language, words } = context;
  if (check.ok) {
    const { state, throws } = check;
    const setup = recordOf(game, { ...state.rules, players: state.players }, []);
    const status = referee.status(state, { language });
    return [
      words.say('verify.fair', { count: throws }),
      words.say('verify.compare'),
      referee.formatNotation(setup, { language }).trim(),
      state.turn === null ? status : words.say('verify.unfinished', { status }),
    ].join('\n\n');
  }
  switch (check.reason) {
    case 'commitment':
    case 'no-throws':
      return words.say(`verify.${check.reason}`);
    case 'faces':
      return words.say('verify.faces', { number: check.index + 1 });
    case 'illegal':
      return referee.explain(check.refusal, { language, game: game.id });
  }
}

function parseHexFlag(name: string, { flags, words }: Invocation): string {
  const typed = flagValue(flags, name) ?? misuse(words.say('misuse.needsProof'));
  const hex = normalize(typed);
  return /^[\da-f]{64}$/.test(hex)
    ? hex
    : refuseFlagValue(name, typed, words.say('values.hex'), words);
}
