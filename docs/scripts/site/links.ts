import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { unescape } from 'node:querystring';
import { normalizePath } from 'typedoc';

/** Stands for the host, so that addresses can be resolved. */
const HOST = 'https://host.invalid';

const SCRIPT_OR_COMMENT = /(?<=<script\b[^>]*>)[^]*?<\/script>|<!--[^]*?-->/g;
const TAG = /<([a-z][\w-]*)((?:[^>"']|"[^"]*"|'[^']*')*)>/gi;
const ATTRIBUTE = /([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))/g;
const STYLE_URL = /(?:url\(\s*["']?|@import\s*["'])([^"')]+)/g;

interface Link {
  readonly address: string;
  /** Whether the browser fetches it unasked, as it does an image. */
  readonly loaded: boolean;
}

interface Page {
  readonly anchors: ReadonlySet<string>;
  readonly links: readonly Link[];
}

/**
 * Lists each link that leads nowhere in a built site that is served at `base`, and each request
 * that would leave it. VitePress checks neither anchors nor the sidebar.
 */
export function brokenLinks(site: string, base: string): string[] {
  const pages = new Map<string, Page>();
  for (const entry of readdirSync(site, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    if (entry.isFile()) pages.set(normalizePath(relative(site, file)), readPage(file));
  }
  const faults = [...pages].flatMap(([path, { links }]) =>
    links.flatMap((link) => {
      const fault = faultOf(link, new URL(base, HOST).href, path, pages);
      return fault === undefined ? [] : `${path}: ${link.address} ${fault}.`;
    }),
  );
  return [...new Set(faults)].sort();
}

function faultOf(
  link: Link,
  top: string,
  from: string,
  pages: ReadonlyMap<string, Page>,
): string | undefined {
  if (link.address.startsWith('data:')) return undefined;
  if (/^([a-z][\w+.-]*:|\/\/)/i.test(link.address)) {
    return link.loaded ? 'is loaded from outside the site' : undefined;
  }
  const { href, hash } = new URL(link.address, top + from);
  if (!href.startsWith(top)) return 'leads out of the site';

  const path = unescape(
    href
      .replace(/[?#].*/, '')
      .replace(/\/$/, '/index.html')
      .slice(top.length),
  );
  const target = pages.get(path);
  if (!target) return 'leads to no file';
  const anchor = unescape(hash.slice(1));
  // The playground's script reads its own anchors.
  const holds = anchor === '' || target.anchors.has(anchor) || path === 'playground/index.html';
  return holds ? undefined : 'leads to no anchor';
}

function readPage(file: string): Page {
  const anchors = new Set<string>();
  const links: Link[] = [];
  if (file.endsWith('.css')) {
    for (const [, address] of readFileSync(file, 'utf8').matchAll(STYLE_URL)) {
      if (!address.startsWith('#')) links.push({ address, loaded: true });
    }
  } else if (/\.(html|svg)$/.test(file)) {
    const markup = readFileSync(file, 'utf8').replace(SCRIPT_OR_COMMENT, '');
    for (const [, tag, attributes] of markup.matchAll(TAG)) {
      for (const [, name, ...forms] of attributes.matchAll(ATTRIBUTE)) {
        const value = forms.join('').replaceAll('&amp;', '&');
        if (name === 'id') anchors.add(value);
        if (name === 'href' || name === 'src') links.push({ address: value, loaded: tag !== 'a' });
      }
    }
  }
  return { anchors, links };
}
