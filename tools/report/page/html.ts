/** Markup that is ours. Any other text that goes into the page is escaped. */
export class Html {
  constructor(readonly text: string) {}
}

export type Content = Html | string | number | false | undefined | Content[];

/** Far more than any name or message needs. */
const MOST_LENGTH = 600;

/** A tag for template strings. Put a value only in text, or in an attribute with double quotes. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.reduce((text, part, n) => text + written(values[n - 1]) + part));
}

function written(value: Content): string {
  if (value instanceof Html) return value.text;
  if (Array.isArray(value)) return value.map(written).join('');
  const text = value === false || value === undefined ? '' : `${value}`;
  const short = text.length > MOST_LENGTH ? `${text.slice(0, MOST_LENGTH)}…` : text;
  return short
    .replace(/\p{Bidi_Control}/gu, '\uFFFD')
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

const SHOWN_ROWS = 10;

/** A long table shows its first rows, and folds the rest away. */
export function table(heads: string[], rows: Content[][], shown = SHOWN_ROWS): Html {
  const whole = (some: Content[][]): Html => markup`<table>
<thead><tr>${heads.map((head) => markup`<th>${head}</th>`)}</tr></thead>
<tbody>${some.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</tbody>
</table>`;
  const rest = rows.slice(shown);
  return markup`${whole(rows.slice(0, shown))}${rest.length > 0 && folded(`${rest.length} more`, whole(rest))}`;
}

export const folded = (summary: string, content: Content): Html =>
  markup`<details><summary>${summary}</summary>${content}</details>`;
