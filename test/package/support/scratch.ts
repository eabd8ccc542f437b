import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './run.js';

const CHECKOUT = join(import.meta.dirname, '../../..');

const COMMIT_SETTINGS = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];

/** A temporary folder in which to pack and install the project, so that the checkout is untouched. */
export class Scratch {
  private readonly root = mkdtempSync(join(tmpdir(), 'pubdice-'));

  /** Copies the working tree, less what git ignores, into a new repository with one commit. */
  copyProject(): string {
    const copy = this.folder('project');
    const files = run(CHECKOUT, 'git', 'ls-files', '-z', '-co', '--exclude-standard').split('\0');
    for (const file of files.filter((name) => name && existsSync(join(CHECKOUT, name)))) {
      cpSync(join(CHECKOUT, file), join(copy, file));
    }
    run(copy, 'git', 'init', '--initial-branch=main');
    run(copy, 'git', 'add', '--all');
    run(copy, 'git', ...COMMIT_SETTINGS.flatMap((each) => ['-c', each]), 'commit', '-m', 'Copy');
    symlinkSync(join(CHECKOUT, 'node_modules'), join(copy, 'node_modules'));
    return copy;
  }

  /**
   * Builds and packs a copy of the project, and gives the path of the tarball. A build takes a while,
   * so checks that run together share the one that `PUBDICE_TARBALL` names.
   */
  pack(): string {
    if (process.env.PUBDICE_TARBALL) return process.env.PUBDICE_TARBALL;
    const copy = this.copyProject();
    const [{ filename }] = JSON.parse(run(copy, 'npm', 'pack', '--json'));
    return join(copy, filename);
  }

  /** Installs a tarball or a git URL in a new project that holds the programs in `consumer/`. */
  install(source: string): string {
    const consumer = this.folder('consumer');
    cpSync(join(import.meta.dirname, '../consumer'), consumer, { recursive: true });
    writeFileSync(join(consumer, 'package.json'), '{ "private": true }');
    run(consumer, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
    return consumer;
  }

  /** Deletes the folder and all in it. */
  remove(): void {
    rmSync(this.root, { recursive: true, force: true });
  }

  /** Makes an empty folder. */
  folder(name: string): string {
    return mkdtempSync(join(this.root, `${name}-`));
  }
}
