import * as v from 'valibot';
import { lineAt, parseJson } from '../json.ts';
import type { Files, Place } from './files.ts';

/** Deeper than anyone nests groups, and well short of where the stack runs out. */
export const MAX_DEPTH = 250;

export const tooDeep = (line?: number): Error =>
  Object.assign(new RangeError(`its groups or classes are nested over ${MAX_DEPTH} deep`), {
    line,
  });

/** Parses an editor's file, which is JSON, or XML if there is a parser for that. */
export function parseDocument(
  files: Files,
  file: string,
  parseXml?: (text: string) => unknown,
): unknown {
  const bytes = files.read(file);
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes).normalize().trimEnd();
  } catch {
    const cure = `Save it as UTF-8, as ${files.editor} does`;
    files.fail({ file, part: '' }, 'the file is not UTF-8 text', cure);
  }
  if (!text) files.fail({ file, part: 'line 1' }, 'the file is empty', files.saveAgain);

  const isXml = parseXml && /^\s*</.test(text);
  try {
    return isXml ? parseXml(text.trimStart()) : checkDepth(parseJson(text));
  } catch (error) {
    const { message, line } = error as Error & { line?: number };
    if (error instanceof RangeError) {
      files.fail({ file, part: line ? `line ${line}` : '' }, message, 'Move the inner ones out');
    }
    const conflict = text.search(/^<{7} /m);
    if (conflict >= 0) {
      const place = { file, part: `line ${lineAt(text, conflict)}` };
      files.fail(place, 'a merge conflict is left in the file', 'Resolve it');
    }
    files.fail(
      { file, part: `line ${line || lineAt(text, text.length)}` },
      `the ${isXml ? 'XML' : 'JSON'} is cut short or malformed (${message.replace(/\s+/g, ' ').slice(0, 120)})`,
      files.saveAgain,
    );
  }
}

/** A group is two steps in JSON: its list, and itself. */
function checkDepth(value: unknown, steps = 0): unknown {
  if (typeof value !== 'object' || !value) return value;
  if (steps > 2 * MAX_DEPTH) throw tooDeep();
  for (const inner of Array.isArray(value) ? value : Object.values(value)) {
    checkDepth(inner, steps + 1);
  }
  return value;
}

/** Checks what was parsed against a schema, and words the first fault. */
export function validate<T>(
  files: Files,
  { file, part }: Place,
  schema: v.GenericSchema<unknown, T>,
  fields: unknown,
): T {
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
    { file, part: [part, ...locate(issue.path ?? [])].filter(Boolean).join(', ') },
    subject + cause,
    `Correct that value, or save the file again from ${files.editor}`,
  );
}

/** Words a path into a document, such as: line 12, layer "Things", object 7. */
function locate(path: v.IssuePathItem[]): string[] {
  const parts: string[] = [];
  let line: unknown;
  path.forEach(({ key, input, value }, index) => {
    line = Object(value).line ?? Object(input).line ?? line;
    if (typeof key !== 'number') return;
    const kind = String(path[index - 1]?.key ?? 'items')
      .replace(/ies$/, 'y')
      .replace(/(Instance)?s$/, '');
    const { id, identifier, __identifier, name = identifier ?? __identifier } = Object(value);
    parts.push(`${kind} ${name ? `"${name}"` : (id ?? key + 1)}`);
  });
  return line ? [`line ${line}`, ...parts] : parts;
}
