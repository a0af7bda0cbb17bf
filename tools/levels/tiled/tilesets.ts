import type { Files } from '../files.ts';
import { templateSchema, tilesetSchema, type TiledMap, type Tileset } from '../map.ts';
import { savedIn } from '../properties.ts';
import type { Tilesets } from '../tilesets.ts';
import { readDocument } from './document.ts';
import { inherit } from './inherit.ts';

export async function openTilesets(
  files: Files,
  tilesets: Tilesets,
  entries: TiledMap['tilesets'],
): Promise<void> {
  for (const entry of entries.toSorted((a, b) => a.firstgid - b.firstgid)) {
    if (!('source' in entry))
      await tilesets.add(completeShapes(files, files.map, entry), files.map);
    // A path that starts with a colon is inside Tiled itself, as its automapping tiles are.
    else if (!entry.source.startsWith(':')) {
      const file = files.find(files.at('tilesets'), entry.source, 'tileset');
      await openTileset(files, tilesets, file, entry.firstgid);
    }
  }
}

/** Returns its first gid. */
export async function openTileset(
  files: Files,
  tilesets: Tilesets,
  file: string,
  firstgid = tilesets.nextGid,
): Promise<number> {
  const tileset = readDocument(files, file, 'tileset', tilesetSchema);
  for (const tile of tileset.tiles) savedIn(files, file, tile.properties);
  await tilesets.add(completeShapes(files, file, { firstgid, ...tileset }), file);
  return firstgid;
}

/** Fills in the collision shapes that come from templates. */
function completeShapes(files: Files, file: string, tileset: Tileset): Tileset {
  for (const { id, objectgroup } of tileset.tiles) {
    if (!objectgroup) continue;
    const place = { file, part: `tileset "${tileset.name}", tile ${id}` };
    objectgroup.objects = objectgroup.objects.map(({ template, ...own }) => {
      const source = template && files.findOrWarn(place, template, 'template');
      return source
        ? inherit(own, readDocument(files, source, 'template', templateSchema).object)
        : own;
    });
  }
  return tileset;
}
