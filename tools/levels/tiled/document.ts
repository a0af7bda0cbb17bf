import type * as v from 'valibot';
import { parseDocument, validate } from '../document.ts';
import type { Files } from '../files.ts';
import { isFields } from '../map.ts';
import { parseXml } from './xml.ts';

/** Reads one of Tiled's files, XML or JSON, and checks it against a schema. */
export function readDocument<T>(
  files: Files,
  file: string,
  kind: string,
  schema: v.GenericSchema<unknown, T>,
): T {
  const place = { file, part: '' };
  const fields = parseDocument(files, file, parseXml);
  if (isFields(fields) && typeof fields.type === 'string' && fields.type !== kind) {
    files.fail(place, `this is a "${fields.type}" file, not a Tiled ${kind}`, `Use a ${kind} here`);
  }
  return validate(files, place, schema, fields);
}
