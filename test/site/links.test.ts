import { expect, test } from 'vitest';
import { brokenLinks } from '../../docs/scripts/site/links.js';
import { folderOf } from './folder.js';

const SITE = {
  'index.html': '<h1 id="top">Front</h1>',
  'manual/rules.html': '<h2 id="på-likt">På likt</h2> <p data-id="decoy">',
  'media/a chart.png': '',
  'assets/icons.svg': '<svg><g id="die"></g></svg>',
  'playground/index.html': '<main></main>',
};

const faultsWith = (html) => brokenLinks(folderOf({ ...SITE, 'manual/page.html': html }), '/top/');

test.each([
  '<a href="rules.html">',
  '<a href="rules.html?a=1&amp;b=2#p%C3%A5-likt">',
  '<a href="../#top">',
  '<a href="/top/manual/rules.html">',
  '<a href="#">',
  '<a href="#own"> <p id=own>',
  '<a href="../playground/#settle">',
  '<a href="https://example.com/missing">',
  '<img src="../media/a%20chart.png">',
  '<use href="../assets/icons.svg#die">',
  '<link rel="icon" href="data:,">',
  '<code>&lt;a href="missing.html"&gt;</code>',
  '<!-- <a href="missing.html"> -->',
  `<script>document.write('<a href="missing.html">')</script>`,
])('accepts %s', (html) => {
  expect(faultsWith(html)).toEqual([]);
});

test.each([
  ['<a href="missing.html">', 'missing.html leads to no file'],
  ["<a title='a > b' href='missing.html'>", 'missing.html leads to no file'],
  ['<a href="Rules.html">', 'Rules.html leads to no file'],
  ['<a href="100%.html">', '100%.html leads to no file'],
  ['<a href="../media/">', '../media/ leads to no file'],
  ['<img src="chart.png">', 'chart.png leads to no file'],
  ['<script src=main.js></script>', 'main.js leads to no file'],
  ['<a href="rules.html#ties">', 'rules.html#ties leads to no anchor'],
  ['<a href="rules.html#decoy">', 'rules.html#decoy leads to no anchor'],
  ['<a href="#top">', '#top leads to no anchor'],
  ['<a href="/index.html">', '/index.html leads out of the site'],
  ['<a href="../../index.html">', '../../index.html leads out of the site'],
  [
    '<img src="https://example.com/a.png">',
    'https://example.com/a.png is loaded from outside the site',
  ],
  ['<link href="//example.com/a.css">', '//example.com/a.css is loaded from outside the site'],
])('refuses %s', (html, fault) => {
  expect(faultsWith(html)).toEqual([`manual/page.html: ${fault}.`]);
});

test('follows style sheets too', () => {
  const css =
    '@import "https://example.com/font.css"; a { background: url(icons.svg), url("no.png") }';
  expect(brokenLinks(folderOf({ ...SITE, 'assets/style.css': css }), '/')).toEqual([
    'assets/style.css: https://example.com/font.css is loaded from outside the site.',
    'assets/style.css: no.png leads to no file.',
  ]);
});
