import { GID, HEX_120 } from '../cells.ts';
import { readDocument } from '../document.ts';
import type { Files, Place } from '../files.ts';
import type { Placed } from '../layers.ts';
import { templateSchema, type ObjectLayer, type TiledObject } from '../map.ts';
import type { Tilesets } from '../tilesets.ts';

const BLANK = {
  id: 0,
  name: '',
  type: '',
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  rotation: 0,
  visible: true,
};

/** An object with nothing left to inherit. */
export type WholeObject = TiledObject & typeof BLANK & Required<Pick<TiledObject, 'properties'>>;

export const placeOf = ({ file, part }: Place, { id }: TiledObject): Place => ({
  file,
  part: `${part}, object ${id ?? ''}`.trim(),
});

/** Fills in each object with what it takes from its template and its tile. */
export async function completeObjects(
  files: Files,
  tilesets: Tilesets,
  layers: Placed<ObjectLayer>[],
): Promise<void> {
  const templates = new Map<string, TiledObject>();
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
      const stated = [template ?? {}, own]
        .flatMap(Object.entries)
        .filter(([, value]) => value !== undefined);
      const object: WholeObject = { ...BLANK, ...Object.fromEntries(stated), properties: [] };
      const properties = [...(template?.properties ?? []), ...(own.properties ?? [])];
      object.properties = [...new Map(properties.map((it) => [it.name, it])).values()];
      object.type ||= template?.type ?? '';
      if (object.gid) {
        const { tile, box } = tilesets.use(object.gid & GID, () => here);
        object.gid = (object.gid & ~HEX_120) >>> 0;
        object.type ||= tile?.type ?? '';
        object.width ||= box.width;
        object.height ||= box.height;
      }
      layer.objects[index] = object;
    }
  }
}

async function readTemplate(files: Files, tilesets: Tilesets, file: string): Promise<TiledObject> {
  const { object, tileset } = readDocument(files, file, 'template', templateSchema);
  if (!object.gid || !tileset) return object;
  const firstgid = await tilesets.firstGid(
    files.find({ file, part: '' }, tileset.source, 'tileset'),
  );
  return { ...object, gid: object.gid - tileset.firstgid + firstgid };
}
