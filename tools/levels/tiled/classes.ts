import path from 'node:path';
import * as v from 'valibot';
import type { Files } from '../files.ts';
import { property, type Property } from '../map.ts';
import { savedIn } from '../properties.ts';
import { readDocument } from './document.ts';

type Classes = Map<string, Property[]>;

// Outside a map it is spelt `propertyType`.
const member = v.pipe(
  v.looseObject({ propertyType: v.optional(v.string()) }),
  v.transform((it): unknown => ({ propertytype: it.propertyType, ...it })),
  property,
);
const members = v.optional(v.array(member), []);

const projectSchema = v.object({
  objectTypesFile: v.optional(v.string()),
  propertyTypes: v.optional(v.array(v.object({ name: v.string(), members })), []),
});

const objectTypesSchema = v.pipe(
  v.unknown(),
  v.transform((it) => (Array.isArray(it) ? { objecttypes: it } : it)),
  v.object({
    objecttypes: v.optional(v.array(v.object({ name: v.string(), properties: members })), []),
  }),
);

/**
 * A map leaves out what its classes give by default, so read the nearest Tiled project. Before
 * Tiled 1.9 an object's class was an "object type", kept in a file of its own.
 */
export function readClasses(
  files: Files,
  assetsDir: string,
): { classes: Classes; objectTypes: Classes } {
  const folders = ['levels', '.', '..', '../..'].map((step) => path.resolve(assetsDir, step));
  const nearest = (pattern: RegExp): string | undefined =>
    [path.dirname(files.map), ...folders].flatMap((folder) =>
      files
        .list(folder)
        .filter((name) => pattern.test(name))
        .map((name) => path.join(folder, name)),
    )[0];

  const [classes, objectTypes]: Classes[] = [new Map(), new Map()];
  let typesFile = nearest(/^objecttypes\.(xml|json)$/i);
  const file = nearest(/^[^.].*\.tiled-project$/);
  if (file) {
    const { propertyTypes, objectTypesFile } = readDocument(files, file, 'project', projectSchema);
    for (const { name, members } of propertyTypes) {
      savedIn(files, file, members);
      classes.set(name, members);
    }
    if (objectTypesFile) {
      typesFile = files.findOrWarn({ file, part: '' }, objectTypesFile, 'object types file');
    }
  }
  if (typesFile) {
    const { objecttypes } = readDocument(files, typesFile, 'objecttypes', objectTypesSchema);
    for (const { name, properties } of objecttypes) {
      savedIn(files, typesFile, properties);
      objectTypes.set(name, properties);
    }
  }
  return { classes, objectTypes };
}
