import { spawnSync } from 'node:child_process';

const ENV = {
  ...process.env,
  NO_COLOR: '1',
  FORCE_COLOR: undefined,
  // Deno and Bun would otherwise call home.
  DENO_NO_UPDATE_CHECK: '1',
  DO_NOT_TRACK: '1',
  // Inside a git hook, these would point a scratch repository at the real one.
  GIT_DIR: undefined,
  GIT_INDEX_FILE: undefined,
  GIT_WORK_TREE: undefined,
};

/** Runs a program and gives its standard output. If it fails, the error holds all that it printed. */
export function run(cwd: string, program: string, ...args: string[]): string {
  const { error, status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    maxBuffer: 256e6,
    timeout: 600_000,
    env: ENV,
  });
  if (status === 0) return stdout;
  const cause = error?.message ?? `${stdout}${stderr}`;
  throw new Error(`\`${[program, ...args].join(' ')}\` failed:\n${cause}`);
}

/**
 * Runs a line of shell as a user would type it. npm is offline and its cache is empty, so `npx` can
 * run only what is installed, and never a package of the same name from the registry.
 */
export function runShell(cwd: string, line: string, locale = 'en_GB.UTF-8') {
  const npm = { npm_config_offline: 'true', npm_config_cache: `${cwd}/.empty-cache` };
  const { status, stdout, stderr } = spawnSync('bash', ['-o', 'pipefail', '-c', line], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, ...npm, LC_ALL: undefined, LC_MESSAGES: locale },
  });
  return { status, stdout, stderr };
}

/** Runs one of the project's own development tools. */
export function runTool(cwd: string, tool: string, ...args: string[]): string {
  return run(cwd, `${import.meta.dirname}/../../../node_modules/.bin/${tool}`, ...args);
}
