import { accessSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Kit } from 'pubdice';
import { misuse } from './exit.js';
import { describeFileError, type FileContext } from './read-file.js';
import { excerpt } from './text.js';

/** Runs some JavaScript modules, and gives the kits that they export. */
export async function loadKits(files: readonly string[], context: FileContext): Promise<Kit[]> {
  const found: Kit[] = [];
  for (const file of files) {
    const exported = Object.values(await loadModule(file, context));
    // All that a CommonJS module exports may lie under `default`.
    const kits = exported.flatMap((value) =>
      isKit(value) ? value : valuesIn(value).filter(isKit),
    );
    if (kits.length === 0) misuse(context.words.say('files.noKit', { file: excerpt(file) }));
    found.push(...kits);
  }
  return [...new Set(found)];
}

async function loadModule(file: string, { host, words }: FileContext): Promise<object> {
  const path = resolve(host.cwd, file);
  try {
    accessSync(path);
  } catch (error) {
    misuse(describeFileError('files.cannotRead', file, error, words));
  }
  try {
    return (await import(pathToFileURL(path).href)) as object;
  } catch (error) {
    const cause = excerpt(String(error), Infinity);
    return misuse(words.say('files.cannotLoad', { file: excerpt(file), cause }));
  }
}

function valuesIn(value: unknown): unknown[] {
  return typeof value === 'object' && value !== null ? Object.values(value) : [];
}

/** Tells a kit from a module's other exports. `createReferee` checks it further. */
function isKit(value: unknown): value is Kit {
  return typeof value === 'object' && value !== null && 'game' in value && 'narrator' in value;
}
