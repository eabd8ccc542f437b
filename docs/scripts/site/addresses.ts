/** Where the playground is. It is an app of its own, and no page of VitePress's. */
export const PLAYGROUND = '/playground/';

/** Paths that the repository shows as source, and the site as what is built from them. */
export const BUILT_FROM: ReadonlyMap<string, string> = new Map([
  ['README.md', '/'],
  ['docs/playground/', PLAYGROUND],
  ['src/index.ts', '/reference/'],
]);

/** The Markdown file that shows a file of the project: itself, or one that holds it as code. */
export function pageOf(path: string): string {
  return path.endsWith('.md') ? path : `${path}.md`;
}
