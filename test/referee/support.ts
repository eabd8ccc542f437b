import { referee } from '../../src/index.js';

export const LANGUAGES = ['en', 'nb'] as const;

/** Lines of text, written with ` / ` between them. */
export const jot = (text: string) => text.split(/ ?\/ ?/).join('\n');

/** Two players of Horse. Play begins on line 3. */
export const duel = (play: string) => jot(`Game: Horse / Players: Kari, Ola / ${play}`);

/** Three players of Horse. Play begins on line 3. */
export const trio = (play: string) => jot(`Game: Horse / Players: Kari, Ola, Per / ${play}`);

/** Three players of Aces. Play begins on line 3. */
export const acesTrio = (play: string) => jot(`Game: Aces / Players: Kari, Ola, Per / ${play}`);

/** The line, the reason or code, and the rule of a text's fault. */
export function faultIn(text: string) {
  const { refused } = referee.judge(text);
  if (!refused) return null;
  const { code, details, rule } = refused.refusal;
  const cause = code === 'bad-notation' || code === 'illegal-move' ? details.reason : code;
  return rule ? [refused.line, cause, rule] : [refused.line, cause];
}

/** A state without where its dice lay, which notation does not keep. */
export function withoutPlaces(state) {
  if (state.game !== 'horse') return state;
  const sorted = (hands) => hands.map((hand) => ({ ...hand, faces: hand.faces.toSorted() }));
  return {
    ...state,
    faces: state.faces.toSorted(),
    kept: state.faces.filter((_, die) => state.kept[die]).sort(),
    hands: sorted(state.hands),
    lastRound: state.lastRound && { ...state.lastRound, hands: sorted(state.lastRound.hands) },
  };
}

/** Text with `⏎` for each line break, so that a whole game fits a row of a table. */
export const unfold = (text: string) => text.replaceAll('⏎', '\n');

/** All that a verdict decides, whatever the lines of its text are. */
export function decided({ outcome, refused, state }) {
  const fault = refused && [refused.refusal.code, refused.refusal.rule];
  return { outcome, fault, state: state && withoutPlaces(state) };
}
