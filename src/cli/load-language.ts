// Reads a translator's file. Every fault is given with its line, since the file has thousands.
import { visit } from 'jsonc-parser';
import { createReferee, RuleError, type Kit, type Language, type Referee } from 'pubdice';
import { misuse } from './exit.js';
import { wordsIn, type Words } from './phrasebook.js';
import { readText, type FileContext } from './read-file.js';
import { excerpt } from './text.js';

/** Many times the size and the depth of a whole language. */
const MAX_MEGABYTES = 5;
const MAX_DEPTH = 30;

/** A language, and those who have checked their sections of it and speak it. */
export interface Translation {
  readonly language: Language;
  readonly referee: Referee;
  readonly words: Words;
}

/** Opens the language in a file, for some games. Faults are told in the language of the `context`. */
export async function loadLanguage(
  file: string,
  kits: readonly Kit[],
  context: FileContext & { readonly referee: Referee },
): Promise<Translation> {
  const { say, tag } = context.words;
  const refuseLine = (line: number, text: string): never =>
    misuse(say('files.atLine', { file: excerpt(file), line, text }));

  const text = await readText(file, context, MAX_MEGABYTES);
  const lines = linesOfKeys(text, context.words, refuseLine);
  // `createReferee` and `wordsIn` check it.
  const language = JSON.parse(text) as Language;
  try {
    return {
      language,
      referee: createReferee({ kits, languages: [language] }),
      words: wordsIn(language),
    };
  } catch (error) {
    if (!(error instanceof RuleError) || error.refusal.code !== 'bad-options') throw error;
    const line = lines.get(error.refusal.details.field);
    if (line === undefined) throw error;
    return refuseLine(line, context.referee.explain(error.refusal, { language: tag }));
  }
}

/** The line of each whole key, such as `messages.referee.toPlay`. It refuses bad JSON, and a repeated key. */
function linesOfKeys(
  json: string,
  { say }: Words,
  refuseLine: (line: number, text: string) => never,
): Map<string, number> {
  const lines = new Map<string, number>();
  const checkDepth = (
    _at: number,
    _length: number,
    row: number,
    _column: number,
    path: () => unknown[],
  ): void => {
    if (path().length > MAX_DEPTH) refuseLine(row + 1, say('files.tooDeep'));
  };
  visit(
    json,
    {
      onObjectBegin: checkDepth,
      onArrayBegin: checkDepth,
      onObjectProperty(name, _at, _length, row, _column, path) {
        const key = [...path(), name].join('.');
        const first = lines.get(key);
        if (first) refuseLine(row + 1, say('files.repeatedKey', { key: excerpt(name), first }));
        lines.set(key, row + 1);
      },
      onError: (_code, _at, _length, row) => refuseLine(row + 1, say('files.notJson')),
    },
    { disallowComments: true },
  );
  return lines;
}
