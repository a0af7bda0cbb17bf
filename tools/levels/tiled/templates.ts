import { GID, HEX_120 } from '../cells.ts';
import type { Files } from '../files.ts';
import type { Placed } from '../layers.ts';
import {
  BLANK_OBJECT,
  templateSchema,
  type ObjectLayer,
  type TiledObject,
  type WholeObject,
} from '../map.ts';
import { placeOf } from '../objects.ts';
import { savedIn } from '../properties.ts';
import type { Tilesets } from '../tilesets.ts';
import { readDocument } from './document.ts';
import { inherit } from './inherit.ts';
import { openTileset } from './tilesets.ts';

/**
 * Fills in each object with what it takes from its template and its tile. Returns each beside its
 * first reading, which knew no capsules and kept a template's shape under the object's own.
 */
export async function completeObjects(
  files: Files,
  tilesets: Tilesets,
  layers: Placed<ObjectLayer>[],
): Promise<Map<WholeObject, WholeObject>> {
  const templates = new Map<string, TiledObject>();
  const readings = new Map<WholeObject, WholeObject>();
  for (const { layer, place } of layers) {
    for (const [index, { template: source, ...own }] of layer.objects.entries()) {
      const here = placeOf(place, own);
      if (source && !templates.has(source)) {
        templates.set(
          source,
          await readTemplate(files, tilesets, files.find(here, source, 'template')),
        );
      }
      const template = templates.get(source ?? '');
      const object = { ...BLANK_OBJECT, ...inherit(own, template) } as WholeObject;
      if (object.gid) {
        const { tile, box } = tilesets.use(object.gid & GID, () => here);
        object.gid = (object.gid & ~HEX_120) >>> 0;
        object.type ||= tile?.type ?? '';
        object.width ||= box.width;
        object.height ||= box.height;
      }
      readings.set(object, { ...template, ...object, capsule: false });
      layer.objects[index] = object;
    }
  }
  return readings;
}

async function readTemplate(files: Files, tilesets: Tilesets, file: string): Promise<TiledObject> {
  const { object, tileset } = readDocument(files, file, 'template', templateSchema);
  savedIn(files, file, object.properties);
  if (!object.gid || !tileset) return object;
  // The map need not list a template's tileset.
  const source = files.find({ file, part: '' }, tileset.source, 'tileset');
  const firstgid = tilesets.firstGid(source) ?? (await openTileset(files, tilesets, source));
  return { ...object, gid: object.gid - tileset.firstgid + firstgid };
}
