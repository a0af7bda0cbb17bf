import { checkCellLimit } from '../cells.ts';
import type { Placed } from '../layers.ts';
import type { WholeObject } from '../map.ts';
import { readEntities } from './entities.ts';
import { addValues, valueCells } from './int-grid.ts';
import { definition } from './project.ts';
import type { Reading } from './reading.ts';
import type { Layer, LayerDefinition, Level } from './schema.ts';
import { stackTiles } from './stacks.ts';
import { openSheet, type Sheet } from './tilesets.ts';

/** A layer in Tiled's terms, and what those cannot say. */
interface Made {
  layer: Record<string, unknown>;
  extras?: Placed['extras'];
  objects?: WholeObject[];
}

/** From the bottom up. An IntGrid gives a layer of its values, and then those of its tiles. */
export async function readLayers(
  reading: Reading,
  level: Level,
  ids: Map<string, number>,
  grid: number,
): Promise<Made[]> {
  const { files, project } = reading;
  const layers = level.layerInstances.toReversed().map((layer) => {
    const place = files.at(`layer "${layer.__identifier}"`);
    return { layer, place, kind: definition(files, place, project.defs.layers, layer.layerDefUid) };
  });
  // These come first, so that on the lowest IntGrid a tile's index is its value.
  const firstGids = new Map<Layer, number>();
  for (const { layer, place, kind } of layers) {
    if (layer.__type === 'IntGrid') firstGids.set(layer, await addValues(reading, place, kind));
  }

  const made: Made[] = [];
  const sheets = new Map<number, Sheet | undefined>();
  let cells = 0;
  for (const { layer, place, kind } of layers) {
    const { __identifier: name, __cWid: width, __cHei: height, __tilesetDefUid: uid } = layer;
    if (layer.__type === 'Entities') {
      made.push({
        layer: {
          ...lookOf(reading, layer, kind, 1),
          type: 'objectgroup',
          name,
          draworder: 'index',
        },
        objects: await readEntities(reading, place, layer, ids),
      });
      continue;
    }

    // Parallax scaling makes a layer smaller the farther off it is.
    const zoom = kind.parallaxScaling ? Math.max(0.01, 1 - kind.parallaxFactorX) : 1;
    const look = { ...lookOf(reading, layer, kind, zoom), type: 'tilelayer', width, height };
    const extras = {
      cell: layer.__gridSize === grid ? undefined : layer.__gridSize,
      stretch: zoom === 1 ? undefined : { x: zoom, y: zoom },
    };
    const own: Made[] = [];
    const hasTileset = typeof uid === 'number';
    if (firstGids.has(layer)) {
      const data = valueCells(reading, place, layer, kind, firstGids.get(layer)!);
      own.push({ layer: { ...look, data, visible: layer.visible && !hasTileset }, extras });
    }
    if (hasTileset && layer.autoLayerTiles.length + layer.gridTiles.length > 0) {
      if (!sheets.has(uid)) sheets.set(uid, await openSheet(reading, place, uid));
      const sheet = sheets.get(uid);
      if (!sheet)
        files.warn(
          place,
          "its tileset has no image, or is LDtk's own icons, so it is not drawn",
          'Give it an image of yours',
        );
      for (const { data, nudged } of sheet ? stackTiles(reading, place, layer, kind, sheet) : []) {
        own.push({ layer: { ...look, data }, extras: { ...extras, nudged } });
      }
    }
    cells += own.length * width * height;
    checkCellLimit(files, `layer "${name}"`, cells);
    own.forEach((it, index) => {
      it.layer.name = index ? `${name} ${index + 1}` : name;
      made.push(it);
    });
  }
  return made;
}

function lookOf(
  { entry }: Reading,
  layer: Layer,
  { parallaxFactorX, parallaxFactorY, parallaxScaling }: LayerDefinition,
  zoom: number,
): Made['layer'] {
  // The map's parallax origin is the level's middle, but a scaled layer's is its corner.
  const toCorner = parallaxScaling ? 0.5 : 0;
  return {
    visible: layer.visible,
    opacity: layer.__opacity,
    offsetx: layer.__pxTotalOffsetX * zoom + toCorner * entry.pxWid * parallaxFactorX,
    offsety: layer.__pxTotalOffsetY * zoom + toCorner * entry.pxHei * parallaxFactorY,
    parallaxx: 1 - parallaxFactorX,
    parallaxy: 1 - parallaxFactorY,
  };
}

export async function readBackground({ files, images }: Reading, level: Level): Promise<Made[]> {
  const { bgRelPath: image, __bgPos: position } = level;
  const place = { ...files.at(), file: files.map }; // also a separate level's path starts there
  if (!image || !position || !files.findOrWarn(place, image, 'background image')) return [];

  const [left, top, width, height] = position.cropRect;
  const [offsetx, offsety] = position.topLeftPx;
  const repeats = level.bgPos === 'Repeat';
  const layer = {
    type: 'imagelayer',
    name: 'Background',
    image,
    offsetx,
    offsety,
    repeatx: repeats,
    repeaty: repeats,
  };
  const whole = await images.open(place, image);
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  const isWhole = size.width === whole.width && size.height === whole.height;
  const source = isWhole
    ? whole
    : images.resample(place, whole, size, (it, axis) => it + Math.round(axis === 'x' ? left : top));
  const stretch = {
    x: (position.scale[0] * width) / size.width,
    y: (position.scale[1] * height) / size.height,
  };
  return [{ layer, extras: { source, stretch } }];
}
