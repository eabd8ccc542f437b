import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import {
  DocumentReflection,
  MinimalSourceFile,
  normalizePath,
  type CommentDisplayPart,
  type Converter,
  type ProjectReflection,
} from 'typedoc';
import { PLAYGROUND, REFERENCE } from './addresses.js';
import { markdownOf, titleOf } from './markdown.js';

/** Paths that the repository shows as source, and the site as what is built from them. */
const BUILT_FROM = new Map([
  ['docs/playground', PLAYGROUND],
  ['src/index.ts', REFERENCE],
]);

/** TypeDoc copies these as they are. */
const IMAGE = /\.(gif|jpe?g|png|svg|webp)$/;

/** The pages of the manual, and a page for each file or folder that they link to. */
export class Documents {
  private readonly paths = new Map<DocumentReflection, string>();

  constructor(
    private readonly converter: Converter,
    private readonly project: ProjectReflection,
    private readonly root: string,
  ) {}

  /** Adds the manual, then all that can be reached from it or from the README. */
  addManual(pages: readonly string[]): DocumentReflection[] {
    const manual = pages.map((page) => this.add(page));
    this.project.readme = (this.project.readme ?? []).map((part) => this.follow(part));
    // The loop also meets the documents that `follow` adds on the way.
    for (const document of this.paths.keys()) {
      document.content = document.content.map((part) => this.follow(part));
    }
    return manual;
  }

  /** Where in the project a document comes from. */
  pathOf(document: DocumentReflection): string {
    return this.paths.get(document) ?? document.name;
  }

  /** The page for a path in the project. It is added if it is not there yet. */
  pageFor(path: string): DocumentReflection {
    return [...this.paths].find(([, known]) => known === path)?.[0] ?? this.add(path);
  }

  private add(path: string): DocumentReflection {
    const { converter, project } = this;
    const file = normalizePath(join(this.root, path));
    const markdown = markdownOf(this.root, path);
    const source = new MinimalSourceFile(markdown, file);
    const { content } = converter.parseRawComment(source, project.files);
    const document = new DocumentReflection(titleOf(markdown) ?? path, project, content, {});
    project.addChild(document);
    project.registerReflection(document, undefined, file);
    this.paths.set(document, path);
    return document;
  }

  /** Gives a link something to land on. One to a missing file is left for TypeDoc to report. */
  private follow(part: CommentDisplayPart): CommentDisplayPart {
    if (part.kind !== 'relative-link' || part.target === undefined) return part;
    const { files } = this.project;
    const file = files.resolvePath(part.target);
    if (file === undefined || !existsSync(file) || IMAGE.test(file)) return part;

    const path = normalizePath(relative(this.root, file));
    if (path.startsWith('..')) return part;
    const built = BUILT_FROM.get(path);
    const isFront = built !== undefined || path === '' || path === 'README.md';
    files.registerReflectionPath(normalizePath(file), isFront ? this.project : this.pageFor(path));
    if (!built) return part;
    return { kind: 'text', text: part.targetAnchor ? `${built}#${part.targetAnchor}` : built };
  }
}
