// Builds the playground, and serves it as the least helpful of static hosts does.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const SOURCE = join(import.meta.dirname, '../../../docs/playground');

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

export function buildPlayground(folder: string, config = 'vite.config.ts') {
  execFileSync('npm', ['run', 'build', '--', '--outDir', folder, '--config', config], {
    cwd: SOURCE,
    env: { ...process.env, NODE_ENV: 'production' },
  });
}

/** Serves a folder on this machine. `index.html` is redirected to the folder that holds it. */
export async function serve(root: string) {
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, 'http://127.0.0.1');
    if (pathname.endsWith('/index.html'))
      return response.writeHead(308, { location: `./${search}` }).end();
    // A browser asks for this by itself, beside any picture that it shows.
    if (pathname === '/favicon.ico') return response.writeHead(204).end();
    const file = join(root, pathname, pathname.endsWith('/') ? 'index.html' : '');
    const body = await readFile(file).catch(() => null);
    if (!body) return response.writeHead(404).end();
    response
      .writeHead(200, { 'content-type': TYPES[extname(file)], 'cache-control': 'no-store' })
      .end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}
