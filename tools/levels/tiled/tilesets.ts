import type { Files } from '../files.ts';
import { tilesetSchema, type TiledMap } from '../map.ts';
import { savedIn } from '../properties.ts';
import type { Tilesets } from '../tilesets.ts';
import { readDocument } from './document.ts';

export async function openTilesets(
  files: Files,
  tilesets: Tilesets,
  entries: TiledMap['tilesets'],
): Promise<void> {
  for (const entry of entries.toSorted((a, b) => a.firstgid - b.firstgid)) {
    if (!('source' in entry)) await tilesets.add(entry, files.map);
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
  await tilesets.add({ firstgid, ...tileset }, file);
  return firstgid;
}
