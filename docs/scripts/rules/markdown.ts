/** The note at the top of each page that is written here. */
export const GENERATED =
  '<!-- Written by `npm run docs:rules`. Edit the kits in src/games, or docs/scripts/rules. -->';

/** Text with nothing in it that Markdown would act on. */
export function plain(text: string): string {
  return text.replace(/[\\`*_<>[\]|&#]/g, '\\$&');
}

/** A name or a value as it is written in a program. */
export function code(text: string): string {
  return `\`${text}\``;
}

/** A list with a bullet for each item. */
export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

/** A table with these headings, or nothing if it has no rows. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  if (rows.length === 0) return '';
  return [headings, headings.map(() => '-'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

/** Blocks as one text, without those that are empty. */
export function blocks(...parts: readonly string[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** A heading and what goes under it, or nothing if nothing does. */
export function section(heading: string, body: string): string {
  return body && blocks(`## ${heading}`, body);
}

/** The same, folded away until the reader opens it. */
export function folded(heading: string, body: string): string {
  return body && blocks(`<details>\n<summary>${heading}</summary>`, body, '</details>');
}
