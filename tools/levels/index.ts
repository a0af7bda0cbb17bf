import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Box, Plan, PlannedImage, Point } from '../../src/systems/levels/plan.ts';
import { checkCellLimit, decodeLayers } from './cells.ts';
import { readDocument } from './document.ts';
import { Files } from './files.ts';
import { findFreeCell } from './free-spot.ts';
import { boxAround, MapGrid } from './grid.ts';
import { digest, Images } from './images.ts';
import { assignDepths, flatten, ofType, type Placed } from './layers.ts';
import { planObjects } from './objects.ts';
import { Properties, solidity } from './properties.ts';
import { mapSchema, type ImageLayer } from './map.ts';
import { completeObjects } from './tiled/templates.ts';
import { planTileLayers } from './tile-layers.ts';
import { Tilesets } from './tilesets.ts';

export interface ConvertedLevel {
  /** Tiled JSON that Phaser's parser reads, with one more field, `plan`, for `buildLevel`. */
  json: string;
  /** By path from the levels folder, as the JSON names them. */
  images: Map<string, Uint8Array>;
  /** Every file that was read. */
  sources: string[];
  warnings: string[];
}

/** A .json that cannot be parsed counts as a map, so that converting it says what is wrong. */
export function isMapFile(file: string): boolean {
  if (!/\.json$/i.test(file)) return /\.tm[xj]$/i.test(file);
  try {
    const fields = JSON.parse(new TextDecoder().decode(readFileSync(file)));
    return (
      fields?.type === 'map' || Boolean(fields?.layers && (fields.tilesets || fields.tilewidth))
    );
  } catch {
    return true;
  }
}

/** Converts a map in any form that Tiled saves. Bad input throws an error worded for the owner. */
export async function convertLevel(file: string, assetsDir: string): Promise<ConvertedLevel> {
  const files = new Files(path.resolve(file));
  const wholeMap = { file: files.map, part: '' };
  const map = readDocument(files, files.map, 'map', mapSchema);
  const properties = new Properties(files, assetsDir);
  const layers = flatten(files, properties, map.layers);
  const [tiled, objectLayers] = [ofType(layers, 'tilelayer'), ofType(layers, 'objectgroup')];
  decodeLayers(
    files,
    map,
    tiled.map(({ layer }) => layer),
  );

  const images = new Images(files);
  const tilesets = new Tilesets(files, images);
  await tilesets.open(map.tilesets);
  await completeObjects(files, tilesets, objectLayers);
  for (const { layer } of objectLayers) {
    for (const { id } of layer.objects) if (id) properties.objectIds.add(id);
  }
  assignDepths(layers);

  const grid = new MapGrid(map);
  const { tileLayers, area } = planTileLayers(files, map, grid, tilesets, properties, tiled);
  checkCellLimit(files, 'map size', area.width * area.height);
  const { objects, pictures } = planObjects(map, grid, tilesets, properties, objectLayers);
  const imageLayers = await planImageLayers(images, ofType(layers, 'imagelayer'));
  const shipped = await tilesets.ship();

  const tiles = tilesets.described(properties);
  const solidTiles = tiles
    .filter((it) => solidity(it.values) ?? it.hasShapes)
    .map(({ gid }) => gid);
  if (map.orientation !== 'orthogonal' && solidTiles.some((gid) => tilesets.used.has(gid))) {
    files.warn(
      wholeMap,
      `its solid tiles stop nothing, because it is ${map.orientation}`,
      'Arcade collision needs an orthogonal map',
    );
  }
  const free = findFreeCell(map, area, tiled, tileLayers, new Set(solidTiles));
  const reach = shipped.reduce(
    (most, { tilewidth, tileheight, tileoffset: { x, y } }) =>
      Math.max(most, Math.max(tilewidth, tileheight) + Math.abs(x) + Math.abs(y)),
    0,
  );

  const bounds = map.infinite ? including(grid.bounds(area), objects) : grid.bounds(area);
  const values = properties.values(wholeMap, map.class, map.properties);
  const cells = tiled.map(({ layer }, index) => {
    const { x, y, solid, turned } = tileLayers[index];
    return [x, y, solid, turned, layer.width, layer.chunks ?? layer.data];
  });
  const inPlay = tiles.filter(({ gid }) => tilesets.used.has(gid));
  const plan: Plan = {
    hash: digest(JSON.stringify([grid.steps, bounds, cells, inPlay, objects, values])),
    bounds,
    background: map.backgroundcolor && `#${map.backgroundcolor.slice(-6)}`,
    parallaxOrigin: { x: map.parallaxoriginx, y: map.parallaxoriginy },
    freeSpot: grid.centre(free.x, free.y),
    grid: { ...grid.steps, reach },
    properties: values,
    sheets: Object.fromEntries(Object.entries(images.sheets).sort()),
    solidTiles,
    tiles: tilesets.plan(properties, map.tileheight),
    animations: tilesets.animations,
    tileLayers,
    imageLayers,
    objects,
    pictures,
    neighbours: [],
    anyCase: false,
  };
  return {
    json: JSON.stringify({ type: 'map', version: '1.10', ...map, tilesets: shipped, plan }),
    images: images.output,
    sources: [...files.sources],
    warnings: [...files.warnings].sort(),
  };
}

async function planImageLayers(
  images: Images,
  layers: Placed<ImageLayer>[],
): Promise<PlannedImage[]> {
  const planned = [];
  for (const { layer, place, offset, look } of layers) {
    if (!layer.image) continue;
    const source = await images.open(place, layer.image, layer.transparentcolor);
    layer.image = await images.addWhole(source);
    layer.transparentcolor = undefined;
    const { width, height } = source;
    planned.push({
      ...look,
      ...offset,
      width,
      height,
      image: layer.image,
      repeatX: layer.repeatx,
      repeatY: layer.repeaty,
      stretch: { x: 1, y: 1 },
    });
  }
  return planned;
}

/** An infinite map has no edge, so it ends where its tiles and objects do. */
function including(bounds: Box, centred: Box[]): Box {
  const corners = ({ x, y, width, height }: Box): Point[] => [
    { x, y },
    { x: x + width, y: y + height },
  ];
  const boxes = centred.map((it) => ({ ...it, x: it.x - it.width / 2, y: it.y - it.height / 2 }));
  return boxAround([bounds, ...boxes].flatMap(corners));
}
