// Runs the playground's main paths in WebKitGTK, the engine that Safari shares, or in Firefox:
// xvfb-run npx tsx test/browser/webdriver.ts webkit|firefox [screenshot.png]
import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { buildPlayground, serve } from './support/host.js';
import { IN_DOUBT, QUARREL } from './support/games.js';

const HOST = '127.0.0.1';
const [browser, picture] = process.argv.slice(2);
const [program, alwaysMatch] = {
  webkit: ['WebKitWebDriver', {}],
  firefox: ['geckodriver', { 'moz:firefoxOptions': { args: ['-headless'] } }],
}[browser];
const ENTER = '\ue007';
const release = JSON.parse(readFileSync(new URL('fixtures/release.json', import.meta.url), 'utf8'));

async function freePort() {
  const probe = createServer().listen(0, HOST);
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Tries until something gives a truthy answer, for two minutes at most. */
async function until(what: string, attempt: () => Promise<unknown>) {
  let last;
  for (const end = Date.now() + 120_000; Date.now() < end; await pause(300)) {
    const answer = await attempt().catch((error) => void (last = error));
    if (answer) return answer;
  }
  throw new Error(`Never saw ${what}.`, { cause: last });
}

const folder = mkdtempSync(join(tmpdir(), 'pubdice-webdriver-'));
buildPlayground(folder);
const server = await serve(folder);
const site = server.address;
const port = await freePort();
const driver = spawn(program, [`--host=${HOST}`, `--port=${port}`], { stdio: 'inherit' });
let session = '';

async function command(path: string, body?: object, method = body ? 'POST' : 'GET') {
  const response = await fetch(`http://${HOST}:${port}${session}${path}`, {
    method,
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
  return value;
}

const run = (script: string, ...args: unknown[]) => command('/execute/sync', { script, args });
const visit = (address: string) => command('/url', { url: site + address });

async function click(selector: string) {
  // A quicker press in the same place would be the second half of a double tap.
  await pause(600);
  const element = await command('/element', { using: 'css selector', value: selector });
  await run('arguments[0].scrollIntoView({ block: "center" })', element);
  await command(`/element/${Object.values(element)[0]}/click`, {});
}

function type(keys: string) {
  const actions = [...keys].flatMap((value) =>
    ['keyDown', 'keyUp'].map((type) => ({ type, value })),
  );
  return command('/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
}

async function see(selector: string, words: string) {
  const read =
    'return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent).join()';
  await until(`"${words}" in ${selector}`, async () => (await run(read, selector)).includes(words));
  console.log(`ok  ${selector}: ${words}`);
}

async function mainPaths() {
  await visit('icon.svg');
  await run('Object.assign(localStorage, arguments[0])', release.games.horse.storage);
  await visit('index.html');
  await see('.chance', '%');
  await click('.dock .actions button:not([id])');
  await see('.hint', '%');
  await type('55');
  await command('/refresh', {});
  await see('.entered', '5 5');
  await click('#stand');
  await see('dialog', 'You have typed 5 5');
  await click('dialog button');
  await click('.log li:nth-child(6) .key');
  await type(`6${ENTER}`);
  await see('.log', 'rolls 6 2 5');

  await click('.title a');
  await click('.games label:nth-child(3) input');
  await click('#setup .primary');
  await click('dialog .primary');
  await type(`550${ENTER}`);
  await see('.score', '550');
  await click('.dock .actions button:last-child');
  await type(`155523${ENTER}`);
  await click('.tray > :nth-child(2) button');
  await see('.caption', 'These dice score 50.');
  if (picture) writeFileSync(picture, await command('/screenshot'), 'base64');

  await visit(`index.html${release.links.hands.hash}`);
  await see('.outcome', 'Hand A wins.');
  await visit(`index.html#settle/game?text=${encodeURIComponent(IN_DOUBT)}`);
  await see('.outcome', 'Not sure');
  await click('.readings button:first-child');
  await see('.outcome', 'A rule was broken');
  await command('/url', { url: (await command('/url')).slice(0, -9) });
  await see('.outcome', 'cut short');

  await visit(`index.html#settle/game?text=${encodeURIComponent(QUARREL)}`);
  await see('.verdict mark', 'Anchor');
  await until('a service worker', () => run('return !!navigator.serviceWorker.controller'));
  server.stop();
  await visit('index.html?offline#play');
  await see('.caption', 'These dice score 50.');
}

try {
  await until('the driver', () => command('/status'));
  const { sessionId, capabilities } = await command('/session', { capabilities: { alwaysMatch } });
  session = `/session/${sessionId}`;
  await mainPaths();
  console.log(`The main paths work in ${browser} ${capabilities.browserVersion}.`);
} finally {
  if (session) await command('', undefined, 'DELETE').catch(console.error);
  driver.kill();
  server.stop();
  rmSync(folder, { recursive: true });
}
