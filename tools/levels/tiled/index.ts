import type { Draft } from '../draft.ts';
import { Files } from '../files.ts';
import { Images } from '../images.ts';
import { flatten, ofType } from '../layers.ts';
import { mapSchema } from '../map.ts';
import { Properties } from '../properties.ts';
import { Tilesets } from '../tilesets.ts';
import { readClasses } from './classes.ts';
import { decodeLayers } from './decode.ts';
import { readDocument } from './document.ts';
import { completeObjects } from './templates.ts';
import { openTilesets } from './tilesets.ts';

export async function readTiled(file: string, assetsDir: string): Promise<Draft> {
  const files = new Files('Tiled', file);
  const map = readDocument(files, file, 'map', mapSchema);
  const { classes, objectTypes } = readClasses(files, assetsDir);
  const properties = new Properties(files, new Map([...objectTypes, ...classes]));
  const layers = flatten(files, properties, map.layers);
  const tileLayers = ofType(layers, 'tilelayer').map(({ layer }) => layer);
  decodeLayers(files, map, tileLayers);

  const images = new Images(files);
  const tilesets = new Tilesets(files, images);
  await openTilesets(files, tilesets, map.tilesets);
  const objects = await completeObjects(files, tilesets, ofType(layers, 'objectgroup'));
  const firstReading = { objects, properties: new Properties(files, classes, false) };
  for (const { id } of objects.keys()) {
    if (!id) continue;
    properties.objectIds.add(id);
    firstReading.properties.objectIds.add(id);
  }
  const wallsAdvice =
    'Tick a bool property "solid" on its wall tiles or their layer. If it needs no walls, give a layer "solid", unticked';
  return {
    files,
    map,
    layers,
    images,
    tilesets,
    properties,
    firstReading,
    wallsAdvice,
    neighbours: [],
  };
}
