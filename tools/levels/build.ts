import { findFreeCell } from '../../src/systems/kit/levels/forTools.ts';
import type {
  Box,
  Plan,
  PlannedImage,
  PlannedTiles,
  Point,
} from '../../src/systems/kit/levels/index.ts';
import { cellFaults } from './cell-faults.ts';
import { checkCellLimit } from './cells.ts';
import { isDoor } from './doors.ts';
import type { Draft } from './draft.ts';
import { boxAround, MapGrid } from './grid.ts';
import { digest } from './images.ts';
import { assignDepths, ofType } from './layers.ts';
import type { WholeObject } from './map.ts';
import { planObjects } from './objects.ts';
import { planProps } from './props.ts';
import { solidity } from './properties.ts';
import { planTileLayers } from './tile-layers.ts';
import { checkWalls } from './walls.ts';

export interface ConvertedLevel {
  /** Tiled JSON that Phaser's parser reads, with one more field, `plan`, for `buildLevel`. */
  json: string;
  /** What other levels need to know of it. */
  outline: Pick<Plan, 'editor' | 'objects' | 'bounds'> & { tileSize: number };
  /** By path from the levels folder, as the JSON names them. */
  images: Map<string, Uint8Array>;
  /** Every file that was read or looked for. */
  sources: string[];
  warnings: string[];
}

export async function build(draft: Draft): Promise<ConvertedLevel> {
  const { files, map, layers, images, tilesets, properties } = draft;
  assignDepths(layers);
  const grid = new MapGrid(map);
  const { tileLayers, area } = planTileLayers(draft, grid);
  checkCellLimit(files, 'map size', area.width * area.height);
  const imageLayers = await planImageLayers(draft);
  const shipped = await tilesets.ship(properties);

  const solidTiles = tilesets
    .described(properties)
    .filter((it) => solidity(it.values) ?? it.hasShapes)
    .map(({ gid }) => gid);
  const faults = cellFaults(
    map,
    area,
    ofType(layers, 'tilelayer'),
    tileLayers,
    new Set(solidTiles),
  );
  const free = findFreeCell(area, faults) ?? { x: 0, y: 0 };
  const tileReach = shipped.map(
    ({ tilewidth, tileheight, tileoffset: { x, y } }) =>
      Math.max(tilewidth, tileheight) + Math.abs(x) + Math.abs(y),
  );
  const nudges = tileLayers.flatMap(({ nudged = [] }) => nudged);
  const reach = most(tileReach) + most(nudges.map(([, , x, y]) => Math.abs(x) + Math.abs(y)));

  const contents = planContents(draft, grid, area);
  const tiles = tilesets.plan(properties, map.tileheight);
  const props = planProps(draft, contents, tiles);
  const details = [
    Object.entries(tiles).filter(([gid]) => tilesets.used.has(Number(gid))),
    tileLayers.map((layer) => [layer.properties, layer.cell]),
    contents.objects,
    contents.properties,
    ...props,
  ];

  const plan: Plan = {
    editor: files.editor,
    ...hashesOf(draft, grid, area, tileLayers),
    detailHash: digest(JSON.stringify(details)),
    ...contents,
    background: map.backgroundcolor && `#${map.backgroundcolor.slice(-6)}`,
    parallaxOrigin: { x: map.parallaxoriginx, y: map.parallaxoriginy },
    freeSpot: grid.centre(area.x + free.x, area.y + free.y),
    grid: { ...grid.steps, reach },
    sheets: Object.fromEntries(Object.entries(images.sheets).sort()),
    solidTiles,
    tiles,
    animations: tilesets.animations,
    tileLayers,
    imageLayers,
    neighbours: draft.neighbours,
    doors: {},
  };
  checkWalls(draft, plan);
  return {
    json: JSON.stringify({ type: 'map', version: '1.10', ...map, tilesets: shipped, plan }),
    outline: {
      editor: plan.editor,
      objects: plan.objects,
      bounds: plan.bounds,
      tileSize: Math.min(map.tilewidth, map.tileheight),
    },
    images: images.output,
    sources: [...files.sources],
    warnings: [...files.warnings].sort(),
  };
}

const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

function planContents(
  draft: Draft,
  grid: MapGrid,
  area: Box,
): Pick<Plan, 'objects' | 'pictures' | 'bounds' | 'properties'> {
  const { files, map, properties, bounds = grid.bounds(area) } = draft;
  const { objects, pictures } = planObjects(draft, grid);
  return {
    objects,
    pictures,
    bounds: map.infinite ? including(bounds, objects) : bounds,
    properties: properties.values(files.at(), map.class, map.properties),
  };
}

/** Ghosts, saves and replays hold these, so what goes into them, and in which order, is fixed for good. */
function hashesOf(
  draft: Draft,
  grid: MapGrid,
  area: Box,
  tileLayers: PlannedTiles[],
): Pick<Plan, 'hash' | 'shapeHash'> {
  const { tilesets, firstReading } = draft;
  const { properties } = firstReading ?? draft;
  const layers = ofType(draft.layers, 'objectgroup').map(({ layer, ...placed }) => {
    const objects = layer.objects.map((it) => firstReading?.objects.get(it as WholeObject) ?? it);
    return {
      ...placed,
      layer: { ...layer, objects },
      look: { ...placed.look, depth: placed.rank },
    };
  });
  const {
    bounds,
    objects,
    properties: values,
  } = planContents({ ...draft, layers, properties }, grid, area);
  const cells = ofType(draft.layers, 'tilelayer').map(({ layer }, index) => {
    const { x, y, solid, turned } = tileLayers[index];
    return [x, y, solid, turned, layer.width, layer.chunks ?? layer.data];
  });
  const inPlay = tilesets.described(properties).filter(({ gid }) => tilesets.used.has(gid));
  const hashWith = (some: object[]): string =>
    digest(JSON.stringify([grid.steps, bounds, cells, inPlay, some, values]));
  const leadingNowhere = objects.map((it) =>
    isDoor(it) ? { ...it, properties: { ...it.properties, to: '', place: '' } } : it,
  );
  return { hash: hashWith(objects), shapeHash: hashWith(leadingNowhere) };
}

async function planImageLayers({ images, layers }: Draft): Promise<PlannedImage[]> {
  const planned = [];
  for (const { layer, place, offset, look, extras } of ofType(layers, 'imagelayer')) {
    if (!layer.image) continue;
    const source =
      extras?.source ?? (await images.open(place, layer.image, layer.transparentcolor));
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
      stretch: extras?.stretch ?? { x: 1, y: 1 },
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
