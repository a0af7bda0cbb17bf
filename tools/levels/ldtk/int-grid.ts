import type { Place } from '../files.ts';
import { digest } from '../images.ts';
import { rgb } from '../properties.ts';
import type { Reading } from './reading.ts';
import type { Layer, LayerDefinition } from './schema.ts';
import { addTileset } from './tilesets.ts';

const SWATCH_COLUMNS = 16;

/** Words that make walls, though in a game seen from above they may well be floors. */
const DOUBTFUL = /^(block|terrain|ground|platform|dirt|stone|rock|brick)s?$/;

/** What the words of a name say about being solid. The first line that has one of them counts. */
const MEANINGS: [RegExp, boolean][] = [
  [/^(passable|no[nt]?)$/, false],
  [/^(solid|oneway)$/, true],
  [/^(water|lava|ladder|spike|hazard|bg|background)s?$/, false],
  [/^(wall|solid|collision|collider|obstacle)s?$/, true],
  [DOUBTFUL, true],
];

/** 'OneWay_ledge2' is oneway and ledge. */
const wordsOf = (name: string): string[] =>
  name
    .replace(/one_?way/gi, '_oneway_')
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .match(/[a-z]+/g) ?? [];

const meaningOf = (name: string): [RegExp, boolean] | undefined =>
  MEANINGS.find(([pattern]) => wordsOf(name).some((word) => pattern.test(word)));

/** A tile for each value, in its colour, whose properties are its names. Returns the first gid. */
export function addValues(reading: Reading, place: Place, layer: LayerDefinition): Promise<number> {
  const { identifier: name, gridSize: size, intGridValues: values } = layer;
  const most = Math.max(1, ...values.map(({ value }) => value));
  const [width, height] = [Math.min(most, SWATCH_COLUMNS), Math.ceil(most / SWATCH_COLUMNS)];
  const data = Buffer.alloc(width * height * 4);
  for (const { value, color } of values)
    data.writeUInt32BE(rgb(color) * 256 + 255, (value - 1) * 4);
  const colors = { file: name, hash: digest(data), width, height, rgba: data };
  const enlarged = { width: width * size, height: height * size };
  const source = reading.images.resample(place, colors, enlarged, (position) => position / size);

  const guessed = new Set<string>();
  const tiles = values.map(({ value, identifier, groupUid }) => {
    const group = layer.intGridValuesGroups.find(({ uid }) => uid === groupUid)?.identifier ?? '';
    const isUntouched = !identifier && /^int_?grid/i.test(name); // as LDtk makes a new layer
    const meanings = [identifier, group, name].map(meaningOf).filter((it) => it !== undefined);
    const solid = meanings[0]?.[1] ?? isUntouched;
    const own = identifier || name;
    const walls = meanings.filter(([, isWall]) => isWall);
    if (solid && walls.length && walls.every(([words]) => words === DOUBTFUL)) guessed.add(own);
    const words = [own, group].flatMap((it) => [it.toLowerCase(), ...wordsOf(it)]).filter(Boolean);
    const flags = { ...Object.fromEntries(words.map((word) => [word, true])), solid };
    const properties = Object.entries(flags).map(([name, value]) => ({
      name,
      type: 'bool',
      value,
    }));
    return { id: value - 1, type: own.toLowerCase(), properties };
  });
  if (guessed.size > 0) {
    // It names no level, so that a project's levels all give the same line.
    reading.files.warn(
      { file: reading.files.map, part: `layer "${name}"` },
      `only a name makes a wall of "${[...guessed].join('", "')}"`,
      'End each name in "_solid" if that is right, or in "_passable" if not',
    );
  }
  return addTileset(reading, source, { name, tilewidth: size, tileheight: size, tiles });
}

export function valueCells(
  { files }: Reading,
  place: Place,
  { intGridCsv, __cWid: width, __cHei: height }: Layer,
  { intGridValues }: LayerDefinition,
  firstgid: number,
): number[] {
  if (intGridCsv.length !== width * height) {
    const cause = `it has ${intGridCsv.length} values for its ${width * height} cells`;
    files.fail(place, cause, files.saveAgain);
  }
  const known = new Set([0, ...intGridValues.map(({ value }) => value)]);
  const bad = intGridCsv.findIndex((value) => !known.has(value));
  if (bad >= 0) {
    files.fail(
      { ...place, part: `${place.part}, column ${bad % width}, row ${Math.floor(bad / width)}` },
      `${JSON.stringify(intGridCsv[bad])} is not one of the layer's values`,
      files.saveAgain,
    );
  }
  return intGridCsv.map((value) => value && firstgid + value - 1);
}
