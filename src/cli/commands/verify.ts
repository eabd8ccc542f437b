import { recordOf, referee, verifyDice, type DiceCheck, type GameState, type Kit } from 'pubdice';
import type { Invocation, Command } from '../command.js';
import { EXIT, misuse } from '../exit.js';
import { parseKit } from '../find-kit.js';
import { valueOf, valuesOf } from '../flags.js';
import { readGame } from '../read-game.js';
import type { Screen } from '../screen.js';
import { normalize } from '../text.js';

/** `pubdice verify FILE`: whether a game's dice are those that its host committed to. */
export const verify: Command = {
  name: 'verify',
  flags: { commitment: { type: 'string' }, secret: { type: 'string' }, seed: { type: 'string' } },
  async run(invocation) {
    const { screen } = invocation;
    const { words, language } = screen;
    const proof = {
      commitment: parseHexFlag('commitment', invocation),
      secret: parseHexFlag('secret', invocation),
      seeds: valuesOf(invocation.flags, 'seed'),
    };
    const text = await readGame(invocation, 'verify');

    // The referee finds the game, and can say in words what is wrong with an illegal one.
    const verdict = referee.judge(text, { language });
    const kit = verdict.outcome === 'legal' && verdict.state && parseKit(verdict.state.game, words);
    const dice = kit ? await verifyDice(kit.game, parseRecord(text), proof) : null;
    const finding = kit && dice ? formatCheck(dice, kit, screen) : verdict.text;

    const ok = dice?.ok ?? false;
    if (invocation.json) screen.json({ ok, outcome: verdict.outcome, dice, text: finding });
    else screen.paragraph(finding);
    return ok ? EXIT.ok : EXIT.failed;
  },
};

function formatCheck(check: DiceCheck<GameState>, { game }: Kit, screen: Screen): string {
  const { words, language } = screen;
  if (check.ok) {
    const { state, throws } = check;
    const setup = recordOf(game, { ...state.rules, players: state.players }, []);
    const status = referee.status(state, { language });
    return [
      words.fair(throws),
      words.compare,
      referee.formatNotation(setup, { language }).trim(),
      state.turn === null ? status : `${words.unfinished} ${status}`,
    ].join('\n\n');
  }
  switch (check.reason) {
    case 'commitment':
      return words.notSecret;
    case 'no-throws':
      return words.noThrows;
    case 'faces':
      return words.forged(check.index + 1);
    case 'illegal':
      return referee.explain(check.refusal, { language, game: game.id });
  }
}

function parseHexFlag(name: string, { flags, screen: { words } }: Invocation): string {
  const hex = valueOf(flags, name) ?? misuse(words.needsProof);
  if (!/^[\da-f]{64}$/.test(normalize(hex)))
    misuse(words.badValue(`--${name}`, words.takes.hex, hex));
  return normalize(hex);
}

/** The record in a text that the referee has passed, be it JSON or notation. */
function parseRecord(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return referee.parseNotation(text);
  }
}
