import { Application } from 'typedoc';
import { keepMethodComments } from './method-comments.js';

/** TypeDoc names an entry point after its file, but a reader knows it by what is imported. */
const IMPORTED_AS: Readonly<Record<string, string>> = {
  index: 'pubdice',
  testing: 'pubdice/testing',
};

/** Writes the reference as Markdown, with the settings in `typedoc.json`. Throws on a warning. */
export async function writeReference(out: string): Promise<void> {
  const app = await Application.bootstrapWithPlugins({ out });
  keepMethodComments(app);
  const project = await app.convert();
  if (project) {
    for (const entry of project.children ?? []) entry.name = IMPORTED_AS[entry.name];
    app.validate(project);
    await app.generateOutputs(project);
  }
  if (app.logger.hasErrors() || app.logger.hasWarnings()) {
    throw new Error('TypeDoc found faults: see above.');
  }
}
