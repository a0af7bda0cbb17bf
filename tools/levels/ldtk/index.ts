import * as v from 'valibot';
import type { Point } from '../../../src/systems/kit/levels/index.ts';
import { checkCellLimit } from '../cells.ts';
import { parseDocument, validate } from '../document.ts';
import type { Draft } from '../draft.ts';
import { Files } from '../files.ts';
import { Images } from '../images.ts';
import { flatten } from '../layers.ts';
import { mapSchema } from '../map.ts';
import { Properties } from '../properties.ts';
import { Tilesets } from '../tilesets.ts';
import { readFields } from './fields.ts';
import { readBackground, readLayers } from './layers.ts';
import { levelsOf, neighboursOf, readProject } from './project.ts';
import { levelSchema, type Level, type LevelEntry } from './schema.ts';

export async function readLdtk(
  file: string,
  identifier: string,
  renamed: Map<string, string>,
): Promise<Draft> {
  const files: Files = new Files('LDtk', file);
  const project = readProject(files);
  files.level.part = `level "${identifier}"`;
  const entry = levelsOf(project).find((it) => it.identifier === identifier);
  if (!entry) files.fail(files.at(), 'the project has no such level', 'Check its name');
  const level = readLevel(files, entry);

  const images = new Images(files);
  const tilesets = new Tilesets(files, images);
  const nameOf = ({ identifier }: LevelEntry): string => renamed.get(identifier) ?? identifier;
  const reading = { files, images, tilesets, project, entry, nameOf };
  const definitions = project.defs.layers;
  const main = definitions.findLast(({ __type }) => __type === 'IntGrid') ?? definitions.at(-1);
  const grid = main?.gridSize ?? 16;

  const entities = level.layerInstances.flatMap((layer) => layer.entityInstances);
  const ids = new Map(entities.map(({ iid }, index) => [iid, index + 1]));
  const centreOf = (column: number, row: number): Point => ({
    x: (column + 0.5) * grid,
    y: (row + 0.5) * grid,
  });
  const made = [
    ...(await readBackground(reading, level)),
    ...(await readLayers(reading, level, ids, grid)),
  ];
  const { pxWid: width, pxHei: height } = entry;
  const map = v.parse(mapSchema, {
    width: Math.ceil(width / grid),
    height: Math.ceil(height / grid),
    tilewidth: grid,
    tileheight: grid,
    backgroundcolor: level.__bgColor,
    parallaxoriginx: width / 2,
    parallaxoriginy: height / 2,
    properties: readFields(reading, files.at(), level.fieldInstances, { ids, centreOf }),
    layers: made.map(({ layer }) => layer),
  });
  const properties = new Properties(files);
  const layers = flatten(files, properties, map.layers);
  layers.forEach((placed, index) => {
    const { extras, objects } = made[index];
    placed.extras = extras;
    if (placed.layer.type === 'objectgroup') placed.layer.objects = objects!;
  });
  return {
    files,
    map,
    layers,
    images,
    tilesets,
    properties,
    bounds: { x: 0, y: 0, width, height },
    neighbours: neighboursOf(reading, level),
    wallsAdvice:
      'Paint walls on an IntGrid layer, with a value that is called "walls" or ends in "_solid"',
  };
}

function readLevel(files: Files, entry: LevelEntry): Level {
  let fields: unknown = entry;
  if (!entry.layerInstances && entry.externalRelPath) {
    files.level = { file: files.find(files.at(), entry.externalRelPath, 'level file'), part: '' };
    fields = parseDocument(files, files.level.file);
  }
  const level = validate(files, files.at(), levelSchema, fields);
  const cells = level.layerInstances.reduce((sum, it) => sum + it.__cWid * it.__cHei, 0);
  checkCellLimit(files, '', cells);
  return level;
}
