import { refusalFromRules, refusalOf } from '../core/bad-input.js';
import { isFields } from '../core/checks.js';
import type { Refusal } from '../core/refusal.js';
import { show } from '../core/show.js';
import { sentences } from '../kits/phrases.js';
import { decide } from '../notation/decide.js';
import { read, type ReadText } from '../notation/read.js';
import { ask, MAX_QUESTION } from './ask/ask.js';
import { inDoubt } from './doubts.js';
import { notesOn, playOf } from './readings.js';
import { looksLikeRecord, parseJson, readRecord } from './records.js';
import type { Registry } from './registry.js';
import { resolveWording, type ResolvedWording } from './resolve-wording.js';
import { atLine, refusedPlay, type JudgeContext, type Play } from './summary.js';
import type { Verdict } from './types.js';
import { verdictOn } from './verdict.js';

/** Judges notation or a record, and never throws: a wrong wording comes back as the verdict. */
export function judge(registry: Registry, game: unknown, given: unknown): Verdict {
  let wording: ResolvedWording;
  try {
    wording = resolveWording(registry, given);
  } catch (error) {
    return refusing(refusedPlay(refusalOf(error, 'wording')), resolveWording(registry));
  }
  try {
    if (isFields(game)) return judgeRecord(game, wording);
    if (typeof game === 'string' && looksLikeRecord(game))
      return judgeRecord(parseJson(game), wording);
    return judgeText(game, wording).verdict;
  } catch (error) {
    return refusing(refusedPlay(refusalFromRules(error)), wording);
  }
}

/** The verdict on a text, and how it was read, unless no game could be started. */
export function judgeText(
  source: unknown,
  wording: ResolvedWording,
): { verdict: Verdict; text?: ReadText } {
  if (typeof source !== 'string')
    return { verdict: refusing(refusedPlay(badText('not-text', show(source))), wording) };
  const { registry, game, rules } = wording;
  const text = read(source, registry.games, {
    game: game === undefined ? undefined : registry.parseKit(game),
    rules,
  });
  if (!('reading' in text)) {
    const { kit, refusal, line } = text;
    const why = refusal ? atLine(refusal, line) : badText(kit ? 'no-players' : 'no-game');
    const verdict = refusing(refusedPlay(why, kit), wording);
    return {
      verdict: refusal
        ? verdict
        : { ...verdict, text: sentences(answerTo(source, wording), verdict.text) },
    };
  }

  const context: JudgeContext = { wording, unit: 'atLine', under: text.under };
  const firm = verdictOn(playOf(text.reading, text, wording), context);
  const notes = [...notesOn(text, wording), ...firm.notes].sort((a, b) => a.line - b.line);
  const doubted = decide(text) === 'unsure' && inDoubt(text, context);
  return { verdict: { ...firm, notes, ...doubted }, text };
}

function judgeRecord(record: unknown, wording: ResolvedWording): Verdict {
  const under = (overrides?: object): Play => {
    try {
      return readRecord(wording.registry, record, overrides);
    } catch (error) {
      return refusedPlay(refusalOf(error, 'record'));
    }
  };
  return verdictOn(under(), { wording, unit: 'atAction', under });
}

/** A single line with no game in it, and no exchange of throws, may be a question about the rules. */
function answerTo(source: string, wording: ResolvedWording): string | false {
  const { say } = wording.words;
  const rules =
    source.length > MAX_QUESTION || /[:\n]|[1-6]{5}.*[1-6]{5}/.test(source.trim())
      ? []
      : ask(source, wording);
  return (
    rules.length > 0 &&
    sentences(
      say('reading.question'),
      ...rules.map((rule) => say('reading.rule', { title: rule.title, text: rule.text })),
    )
  );
}

function badText(reason: 'not-text' | 'no-game' | 'no-players', text = ''): Refusal {
  return {
    code: 'bad-notation',
    rule: null,
    message: '',
    details: { line: 1, reason, text, hint: '' },
  };
}

function refusing(play: Play, wording: ResolvedWording): Verdict {
  return verdictOn(play, { wording, unit: 'atLine', under: () => undefined });
}
