import { resolve } from 'node:path';
import ts from 'typescript';
import { afterAll, expect, test } from 'vitest';
import { removeSaved, saved, whole } from './modules.js';

afterAll(removeSaved);

test('the examples type-check', () => {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: () => undefined };
  const { options } = ts.getParsedCommandLineOfConfigFile(resolve('docs/tsconfig.json'), {}, host);
  const files = whole('ts').map(({ page, place, code }) => saved(place, page, code));
  const program = ts.createProgram(files, { ...options, types: [] });
  const faults = files.flatMap((file) => {
    const source = program.getSourceFile(file);
    return [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ].map(({ messageText }) => `${file}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`);
  });
  expect(faults).toEqual([]);
});
