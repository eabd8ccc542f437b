import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Application, TSConfigReader, TypeDocReader } from 'typedoc';
import { Documents } from './documents.js';
import { applyLayout, LAYOUT_OPTIONS } from './layout.js';

/** The folders under `docs` in which each Markdown file is a page of the manual. */
const PAGE_FOLDERS = ['', 'rules/'];

/**
 * Renders the README, the manual and the reference of the project at `root`, and lists the faults.
 * `manual` names the pages under `docs`, in reading order and without `.md`.
 */
export async function renderSite(
  root: string,
  manual: readonly string[],
  outDir: string,
): Promise<string[]> {
  const app = await Application.bootstrap(
    {
      options: join(root, 'typedoc.json'),
      tsconfig: join(root, 'tsconfig.json'),
      readme: join(root, 'README.md'),
      ...LAYOUT_OPTIONS,
      logLevel: 'Warn',
    },
    [new TypeDocReader(), new TSConfigReader()],
  );
  const project = await app.convert();
  if (!project) return ['TypeDoc could not read the source: see above.'];

  const found = pagesIn(join(root, 'docs'));
  const faults = [
    ...manual.filter((page) => !found.includes(page)).map((page) => `docs/${page}.md is missing.`),
    ...found
      .filter((page) => !manual.includes(page))
      .map((page) => `docs/${page}.md has no place in the reading order.`),
  ];

  const documents = new Documents(app.converter, project, root);
  const pages = manual.filter((page) => found.includes(page)).map((page) => `docs/${page}.md`);
  applyLayout(app, documents, documents.addManual(pages));
  app.validate(project);
  await app.generateDocs(project, outDir);

  if (app.logger.hasErrors() || app.logger.hasWarnings()) faults.push('TypeDoc warned: see above.');
  return faults;
}

function pagesIn(docs: string): string[] {
  return PAGE_FOLDERS.filter((folder) => existsSync(join(docs, folder))).flatMap((folder) =>
    readdirSync(join(docs, folder))
      .filter((file) => file.endsWith('.md'))
      .map((file) => folder + file.slice(0, -'.md'.length)),
  );
}
