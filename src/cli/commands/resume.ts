import type { Command } from '../command.js';
import { EXIT, misuse } from '../exit.js';
import { isInteractive } from '../host.js';
import { playWithPeople } from '../play/loop.js';
import { openSavedGame } from '../play/saving.js';

/** `pubdice resume FILE`: goes on with a game that was saved when its players quit. */
export const resume: Command = {
  name: 'resume',
  async run(invocation) {
    const { operands, host, words, json } = invocation;
    const [file] = operands;
    if (operands.length !== 1 || file === '-') misuse(words.say('misuse.needsSavedGame'));
    const { kit, table } = await openSavedGame(file, invocation);
    if (!isInteractive(host) || json) misuse(words.say('misuse.needsPerson'));
    await playWithPeople(kit, table, invocation, file);
    return EXIT.ok;
  },
};
