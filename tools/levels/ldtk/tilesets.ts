import * as v from 'valibot';
import type { Place } from '../files.ts';
import type { Source } from '../images.ts';
import { tilesetSchema, type Property } from '../map.ts';
import { definition } from './project.ts';
import type { Reading } from './reading.ts';

/** A tileset that has been added to the level. */
export interface Sheet {
  /** The side of a tile. */
  size: number;
  gidAt(x: number, y: number): number | undefined;
}

/** Adds a tileset, given in Tiled's terms, and returns its first gid. */
export async function addTileset(
  { files, tilesets }: Reading,
  source: Source,
  fields: Record<string, unknown>,
): Promise<number> {
  const firstgid = tilesets.nextGid;
  const tileset = v.parse(tilesetSchema, { image: fields.name, ...fields });
  await tilesets.add({ ...tileset, firstgid }, files.map, source);
  return firstgid;
}

/** Gives nothing for LDtk's own icons, which are for the editor alone. */
export async function openImage(
  { files, images, project }: Reading,
  place: Place,
  uid: number,
): Promise<Source | undefined> {
  const { identifier, relPath } = definition(files, place, project.defs.tilesets, uid);
  if (relPath) return images.open({ file: files.map, part: `tileset "${identifier}"` }, relPath);
}

export async function openSheet(
  reading: Reading,
  place: Place,
  uid: number,
): Promise<Sheet | undefined> {
  const { files, images, project } = reading;
  const image = await openImage(reading, place, uid);
  if (!image) return;
  const set = definition(files, place, project.defs.tilesets, uid);
  const { identifier: name, tileGridSize: size, padding: margin, spacing } = set;

  // Unlike Tiled, LDtk counts a tile that the image's edge cuts short.
  const step = size + spacing;
  const [columns, rows] = [image.width, image.height].map((it) =>
    Math.ceil((it - 2 * margin) / step),
  );
  const whole = { width: margin + columns * step, height: margin + rows * step };
  const source = images.resample(place, image, whole, (position) => position);

  const properties: Record<number, Property[]> = {};
  for (const { enumValueId, tileIds } of set.enumTags) {
    const tag = { name: enumValueId.toLowerCase(), type: 'bool', value: true };
    for (const id of tileIds) (properties[id] ??= []).push(tag);
  }
  for (const { tileId, data } of set.customData) {
    (properties[tileId] ??= []).push({ name: 'data', type: 'string', value: data });
  }
  const tiles = Object.entries(properties).map(([id, properties]) => ({
    id: Number(id),
    properties,
  }));
  const cut = { tilewidth: size, tileheight: size, margin, spacing };
  const firstgid = await addTileset(reading, source, { name, ...cut, tiles });
  return {
    size,
    gidAt(x, y) {
      const [column, row] = [x, y].map((it) => Math.round((it - margin) / step));
      const isInside = column >= 0 && column < columns && row >= 0 && row < rows;
      return isInside ? firstgid + row * columns + column : undefined;
    },
  };
}
