import * as v from 'valibot';
import { lineAt, parseJson } from '../json.ts';
import type { Files } from './files.ts';
import { isFields } from './map.ts';
import { parseXml } from './tiled/xml.ts';

export const SAVE_AGAIN = 'Save it again from Tiled, or restore it from version control';

/** Reads one of Tiled's files, XML or JSON, and checks it against a schema. */
export function readDocument<T>(
  files: Files,
  file: string,
  kind: string,
  schema: v.GenericSchema<unknown, T>,
): T {
  const fields = parse(files, file);
  if (isFields(fields) && typeof fields.type === 'string' && fields.type !== kind) {
    files.fail(
      { file, part: '' },
      `this is a "${fields.type}" file, not a Tiled ${kind}`,
      `Use a ${kind} here`,
    );
  }
  const result = v.safeParse(schema, fields, { abortEarly: true });
  if (result.success) return result.output;

  const [issue] = result.issues;
  const key = issue.path?.at(-1)?.key;
  const subject = typeof key === 'string' ? `"${key}" ` : '';
  let cause = issue.message;
  if (issue.received === 'undefined') cause = 'is missing';
  else if (cause.startsWith('Invalid')) {
    cause = `should be ${issue.expected ?? `a valid ${issue.type}`}, not ${issue.received.slice(0, 40)}`;
  }
  files.fail(
    { file, part: locate(issue.path ?? []) },
    subject + cause,
    'Correct that value, or save the file again from Tiled',
  );
}

function parse(files: Files, file: string): unknown {
  const bytes = files.read(file);
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes).normalize().trimEnd();
  } catch {
    files.fail({ file, part: '' }, 'the file is not UTF-8 text', 'Save it as UTF-8, as Tiled does');
  }
  if (!text) files.fail({ file, part: 'line 1' }, 'the file is empty', SAVE_AGAIN);

  const isXml = /^\s*</.test(text);
  try {
    return isXml ? parseXml(text.trimStart()) : parseJson(text);
  } catch (error) {
    const { message, line } = error as Error & { line?: number };
    const conflict = text.search(/^<{7} /m);
    if (conflict >= 0) {
      files.fail(
        { file, part: `line ${lineAt(text, conflict)}` },
        'a merge conflict is left in the file',
        'Resolve it',
      );
    }
    files.fail(
      { file, part: `line ${line || lineAt(text, text.length)}` },
      `the ${isXml ? 'XML' : 'JSON'} is cut short or malformed (${message.replace(/\s+/g, ' ').slice(0, 120)})`,
      SAVE_AGAIN,
    );
  }
}

/** Words a path into a document, such as: line 12, layer "Things", object 7. */
function locate(path: v.IssuePathItem[]): string {
  const parts: string[] = [];
  let line: unknown;
  path.forEach(({ key, input, value }, index) => {
    line = Object(value).line ?? Object(input).line ?? line;
    if (typeof key !== 'number') return;
    const kind = String(path[index - 1].key)
      .replace(/ies$/, 'y')
      .replace(/s$/, '');
    const { name, id } = Object(value);
    parts.push(`${kind} ${name ? `"${name}"` : (id ?? key + 1)}`);
  });
  return [...(line ? [`line ${line}`] : []), ...parts].join(', ');
}
