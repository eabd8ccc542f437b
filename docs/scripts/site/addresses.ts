/** Stands for the top of the site until a page is written, and its depth is known. */
const TOP = '~/';

/** The page that lists every export by topic. */
export const REFERENCE = `${TOP}modules.html`;

/** The playground's page. */
export const PLAYGROUND = `${TOP}playground/index.html`;

/** Makes those addresses relative in the page at `url`, so that the site can be served from anywhere. */
export function withRelativeAddresses(html: string, url: string): string {
  const up = '../'.repeat(url.split('/').length - 1);
  return html.replaceAll(`href="${TOP}`, `href="${up}`);
}
