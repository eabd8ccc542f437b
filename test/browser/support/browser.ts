import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { buildPlayground, serve } from './host.js';
import { QUIET_FLAGS } from '../../support/chromium.js';

export const PHONE = { width: 360, height: 740 };
export const SMALL_PHONE = { width: 375, height: 553 };
export const DESKTOP = { width: 1100, height: 800 };

/** Real dice, and no odds to wait for. */
export const REAL = { realDice: true };

/** A limit for hangs only. */
export const PATIENCE = 30_000;

export interface Visit extends BrowserContextOptions {
  hash?: string;
  /** What `dicecup.game` and `dicecup.settings` hold. A string is stored as it is. */
  game?: unknown;
  settings?: object | string;
  /** Other keys of `localStorage`, with their texts. */
  storage?: Record<string, string>;
  /** Runs in the page before the playground does. */
  prepare?: () => void;
  fromDisk?: boolean;
  /** Whether the browser has service workers. Most tests are quicker without. */
  installs?: boolean;
  /** For a test that leaves its window unfit for another. */
  alone?: boolean;
}

function findChromium() {
  const paths = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const path = paths.find(existsSync);
  if (!path) throw new Error('The browser tests need chromium on PATH: apt-get install chromium');
  return path;
}

/** Gives every page the same dice, so that every game has the same length on every run. */
function fixDice() {
  let seed = 1;
  crypto.getRandomValues = (words) => {
    for (let at = 0; at < words.length; at++) words[at] = seed = (seed * 48271) % 2147483647;
    return words;
  };
}

/** Makes each click seem to come `window.tapGap` milliseconds after the last, however fast it is. */
function fixTaps() {
  const times = new WeakMap();
  let now = 0;
  window.tapGap = 1000;
  Object.defineProperty(MouseEvent.prototype, 'timeStamp', {
    get() {
      if (!times.has(this)) times.set(this, (now += window.tapGap));
      return times.get(this);
    },
  });
}

function storageOf({ game, settings, storage }: Visit) {
  const usual = { language: 'en', odds: false, realDice: false, quick: true };
  const whole = typeof settings === 'object' ? { ...usual, ...settings } : settings;
  return Object.entries({ 'dicecup.game': game, 'dicecup.settings': whole, ...storage })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ({
      name,
      value: typeof value === 'string' ? value : JSON.stringify(value),
    }));
}

/**
 * Serves the playground from a sub-path, built by another Vite `config` if one is given, and gives a function that opens it afresh. Any
 * test fails if a page throws, logs an error or asks for anything outside the playground's folder.
 */
export function usePlayground(config?: string) {
  const problems: string[] = [];
  const spare = { mouse: [] as Page[], touch: [] as Page[] };
  const releases: (() => Promise<void>)[] = [];
  let browser: Browser;
  let served: URL;
  let onDisk: URL;

  beforeAll(async () => {
    const executablePath = findChromium();
    const root = mkdtempSync(join(tmpdir(), 'pubdice-playground-'));
    const folder = join(root, 'some/folder/');
    if (config) buildPlayground(folder, config);
    else cpSync(inject('playground'), folder, { recursive: true });
    const server = await serve(root);
    served = new URL('some/folder/', server.address);
    onDisk = pathToFileURL(folder);
    browser = await chromium.launch({ executablePath, args: QUIET_FLAGS });
    return () => {
      server.stop();
      rmSync(root, { recursive: true });
    };
  });

  afterEach(async () => {
    for (const release of releases.splice(0)) await release();
    expect(problems.splice(0)).toEqual([]);
  });

  afterAll(() => browser?.close());

  async function newPage({ locale = 'en-GB', permissions, hasTouch, installs, fromDisk }: Visit) {
    const folder = fromDisk ? onDisk : served;
    const context = await browser.newContext({ locale, permissions, hasTouch });
    context.setDefaultTimeout(PATIENCE);
    context.on('weberror', (error) => problems.push(String(error.error())));
    context.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
    context.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(folder.href) && !url.startsWith('blob:')) problems.push(`Asked ${url}`);
    });
    await context.addInitScript(fixDice);
    await context.addInitScript(fixTaps);
    if (!installs) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    return context.newPage();
  }

  async function open(visit: Visit = {}) {
    const { hash = '', prepare, viewport = PHONE, reducedMotion = 'reduce' } = visit;
    const { colorScheme = 'light', locale, permissions, hasTouch, installs, fromDisk } = visit;
    const folder = fromDisk ? onDisk : served;
    // A new browser window costs more than most tests do, so one is used again where it can be.
    const pool =
      visit.alone || installs || fromDisk || permissions || locale
        ? null
        : spare[hasTouch ? 'touch' : 'mouse'];
    const page = pool?.pop() ?? (await newPage(visit));
    const leave = () => page.goto(`${folder.href}icon.svg`);

    await Promise.all([
      page.setViewportSize(viewport),
      page.emulateMedia({ colorScheme, reducedMotion }),
    ]);
    if (page.url() === 'about:blank') await leave();
    await page.evaluate((items) => {
      localStorage.clear();
      indexedDB.deleteDatabase('keyval-store');
      for (const { name, value } of items) localStorage.setItem(name, value);
    }, storageOf(visit));
    const script = prepare && (await page.addInitScript(prepare));
    releases.push(async () => {
      if (!pool) return page.context().close();
      await script?.dispose();
      await leave();
      pool.push(page);
    });
    await page.goto(`${folder.href}${fromDisk ? 'index.html' : ''}${hash}`);
    return page;
  }

  return { open, problems, built: () => fileURLToPath(onDisk) };
}
