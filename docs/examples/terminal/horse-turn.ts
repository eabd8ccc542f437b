import { compareHands, evaluateHand, explain, horse, horseAdvice } from 'dicecup';
import type { HorseMove, HorseState } from 'dicecup';
import { ask, type Terminal } from './screen.js';
import { WORDS } from './words.js';

/** Asks a person for a move, giving hints for as long as they ask for them. */
export async function askHorseMove(state: HorseState, terminal: Terminal): Promise<HorseMove> {
  const { language } = terminal;
  const words = WORDS[language];
  const describe = (faces: readonly number[]): string =>
    explain(evaluateHand(faces, state.rules), { language });

  if (state.rollsUsed === 0) return ask(terminal, words.throwPrompt, () => ({ type: 'roll' }));
  const best = state.hands.toSorted((a, b) => compareHands(b.faces, a.faces, state.rules)).at(0);
  terminal.print(words.turn(state.rollsUsed, state.rollLimit, describe(state.faces)));
  if (best) terminal.print(words.toBeat(describe(best.faces)));

  for (;;) {
    const answer = await ask(terminal, words.keepPrompt, (typed) => {
      const word = typed.toLowerCase().normalize();
      if (word === words.hint) return 'hint';
      if (word === words.stand) return { type: 'stand' } as const;
      if (word === words.roll) return { type: 'roll' } as const;
      return moveKeeping(word.replace(words.keep, '').replace(/[\s,]/g, ''), state);
    });
    if (answer !== 'hint') return answer;
    const [{ move, chance }] = horseAdvice(state);
    const kept = keptBy(move, state).join(' ');
    const advice = kept ? `${words.keep} ${kept}` : words[move.type];
    terminal.print(words.advice(advice, Math.round(chance * 100)));
  }
}

/** The legal move that keeps these faces. To keep all five is to stand. */
function moveKeeping(digits: string, state: HorseState): HorseMove | undefined {
  if (!/^[1-6]+$/.test(digits)) return undefined;
  const wanted = digits.split('').sort().join('');
  if (wanted === state.faces.toSorted().join('')) return { type: 'stand' };
  return horse.legalMoves(state).find((move) => keptBy(move, state).sort().join('') === wanted);
}

function keptBy(move: HorseMove, { faces }: HorseState): number[] {
  return faces.filter((_, die) => move.type === 'roll' && move.keep?.[die]);
}
