import { join } from 'node:path';
import { Application, TSConfigReader, TypeDocReader } from 'typedoc';
import { allPages, contentsOf } from './contents.js';
import { Documents } from './documents.js';
import { addFrontDoor } from './front-door.js';
import { showGameMethods } from './game-methods.js';
import { applyLayout, LAYOUT_OPTIONS } from './layout.js';
import { keepMethodComments } from './method-comments.js';
import { tuneSearch } from './search.js';

/** Renders the README, the manual and the reference of the project at `root`, and lists the faults. */
export async function renderSite(root: string, outDir: string): Promise<string[]> {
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
  showGameMethods(app);
  keepMethodComments(app);
  const project = await app.convert();
  if (!project) return ['TypeDoc could not read the source: see above.'];

  const contents = contentsOf(root);
  const documents = new Documents(app.converter, project, root);
  const manual = documents.addManual(allPages(contents));
  const rulesIndexes = contents.rules.map(({ index }) => documents.pageFor(index));
  applyLayout(app, documents, manual, contents);
  addFrontDoor(app, documents, rulesIndexes);
  tuneSearch(app, documents, manual);
  app.validate(project);
  await app.generateDocs(project, outDir);

  const faults = contents.strays.map((page) => `${page} is not linked from the README.`);
  if (app.logger.hasErrors() || app.logger.hasWarnings()) faults.push('TypeDoc warned: see above.');
  return faults;
}
