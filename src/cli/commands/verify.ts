import { referee, verifyDice } from 'pubdice';
import type { Call, Command } from '../command.js';
import { EXIT, misuse } from '../exit.js';
import { valueOf, valuesOf } from '../flags.js';
import { readGame } from '../read-game.js';
import { fold } from '../text.js';

/** `pubdice verify FILE`: whether a game's dice are those that its host committed to. */
export const verify: Command = {
  name: 'verify',
  flags: { commitment: { type: 'string' }, secret: { type: 'string' }, seed: { type: 'string' } },
  async run(call) {
    const { screen } = call;
    const { words, language } = screen;
    const proof = {
      commitment: parseHexFlag('commitment', call),
      secret: parseHexFlag('secret', call),
      seeds: valuesOf(call.flags, 'seed'),
    };
    const text = await readGame(call, 'verify');

    // True faces prove little if a player threw out of turn, or with a die too many.
    const verdict = referee.judge(text, { language });
    const dice = verdict.outcome === 'legal' ? await verifyDice(parseRecord(text), proof) : null;
    let finding = verdict.text;
    if (dice?.ok) finding = words.fair;
    else if (dice)
      finding = dice.reason === 'faces' ? words.forged(dice.index + 1) : words.notSecret;

    const ok = dice?.ok ?? false;
    if (call.json) screen.json({ ok, outcome: verdict.outcome, dice, text: finding });
    else screen.say(finding);
    return ok ? EXIT.ok : EXIT.failed;
  },
};

function parseHexFlag(name: string, { flags, screen: { words } }: Call): string {
  const hex = valueOf(flags, name) ?? misuse(words.needsProof);
  if (!/^[\da-f]{64}$/.test(fold(hex))) misuse(words.badValue(`--${name}`, words.takes.hex, hex));
  return fold(hex);
}

/** The record in a text that the referee has passed, be it JSON or notation. */
function parseRecord(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return referee.parseNotation(text);
  }
}
