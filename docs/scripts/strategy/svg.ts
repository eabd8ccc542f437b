export const WIDTH = 640;

// A chart paints its own background, so it reads well even on a page of the other theme.
const STYLE = `
  svg { --paper: #fff; --ink: #1f2328; --soft: #59636e; --rule: #d1d9e0; --main: #b4500b; --other: #6f95bd }
  @media (prefers-color-scheme: dark) {
    svg { --paper: #151b23; --ink: #f0f6fc; --soft: #a3adb8; --rule: #3d444d; --main: #f5a04a; --other: #5785b5 }
  }
  text { font: 14px system-ui, sans-serif; fill: var(--ink) }
  .title { font-size: 18px; font-weight: 600 }
  .note { font-size: 13px; fill: var(--soft) }
  .middle { text-anchor: middle }
  .end { text-anchor: end }
  .paper { fill: var(--paper); stroke: var(--rule) }
  .main { fill: var(--main) }
  .other { fill: var(--other) }
  line { stroke: var(--ink); stroke-dasharray: 4 3 }
`;

const at = (length: number): string => String(Math.round(length * 10) / 10);

export function text(x: number, y: number, words: string, style?: string): string {
  return `<text x="${at(x)}" y="${at(y)}"${style ? ` class="${style}"` : ''}>${words}</text>`;
}

export function box(x: number, y: number, width: number, height: number, style: string): string {
  const place = `x="${at(x)}" y="${at(y)}" width="${at(width)}" height="${at(height)}"`;
  return `<rect ${place} rx="2" class="${style}"/>`;
}

export function level(from: number, to: number, y: number): string {
  return `<line x1="${at(from)}" x2="${at(to)}" y1="${at(y)}" y2="${at(y)}"/>`;
}

/** A whole chart: its frame, its title, a key to the two colours, and then `marks`. */
export function chart(
  title: string,
  key: { readonly main: string; readonly other: string },
  height: number,
  marks: string[],
): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" role="img">`,
    `<title>${title}</title>`,
    `<style>${STYLE}</style>`,
    box(0.5, 0.5, WIDTH - 1, height - 1, 'paper'),
    text(24, 36, title, 'title'),
    box(24, 51, 12, 12, 'main'),
    text(42, 62, key.main, 'note'),
    box(130, 51, 12, 12, 'other'),
    text(148, 62, key.other, 'note'),
    ...marks,
    '</svg>\n',
  ].join('\n');
}
