/* eslint-disable @typescript-eslint/explicit-function-return-type */
import type { Glossary } from '../../kits/glossary.js';

/** What the reader says about its doubts. */
export function sayings({ shared: { say, list } }: Pick<Glossary, 'shared'>) {
  return {
    skipped: (text: string) => say('reading.skipped', { text }),
    playersAssumed: (names: readonly string[]) =>
      say('reading.playersAssumed', { names: list(names) }),
    oneName: (name: string) => say('reading.oneName', { name }),
    roundDoubt: (name: string, taken: string) => say(`reading.roundDoubt.${taken}`, { name }),
    ruleDoubt: (text: string) => say('reading.ruleDoubt', { text }),
    titleDoubt: (text: string) => say('reading.titleDoubt', { text }),
    commentDoubt: (text: string) => say('reading.commentDoubt', { text }),
    callDoubt: (call: string) => say('reading.callDoubt', { call }),
    nameDoubt: (name: string, like: string) => say('reading.nameDoubt', { name, like }),
    opensRound: (round: number) => say('reading.opensRound', { round }),
    sameTurn: say('reading.sameTurn'),
    changesNothing: say('reading.changesNothing'),
    means: (line: string) => say('reading.means', { line }),
    playersAre: (names: readonly string[]) => say('reading.playersAre', { names: list(names) }),
    settleBy: (edit: string, text: string) => say(`reading.settleBy.${edit}`, { text }),
  };
}
