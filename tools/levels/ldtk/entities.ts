import type { Box, Point } from '../../../src/systems/kit/levels/index.ts';
import type { Place } from '../files.ts';
import { BLANK_OBJECT, type WholeObject } from '../map.ts';
import { readFields, type Surroundings } from './fields.ts';
import { definition } from './project.ts';
import type { Reading } from './reading.ts';
import type { Entity, EntityDefinition, Layer } from './schema.ts';
import { addTileset, openImage } from './tilesets.ts';

/** A layer's entities as objects. Each is named by its `iid`, which other levels know it by. */
export async function readEntities(
  reading: Reading,
  { file, part }: Place,
  layer: Layer,
  ids: Surroundings['ids'],
): Promise<WholeObject[]> {
  const { files, project } = reading;
  const centreOf = (column: number, row: number): Point => ({
    x: (column + 0.5) * layer.__gridSize + layer.__pxTotalOffsetX,
    y: (row + 0.5) * layer.__gridSize + layer.__pxTotalOffsetY,
  });
  const pictures = new Map<string, Partial<WholeObject>>();
  const objects: WholeObject[] = [];
  for (const entity of layer.entityInstances) {
    const { __identifier: type, iid, px, __pivot: pivot, width, height } = entity;
    const place = { file, part: `${part}, entity "${type}" at ${px.join(', ')}` };
    const kind = definition(files, place, project.defs.entities, entity.defUid);
    const look = JSON.stringify([kind.uid, entity.__tile, width, height]);
    if (!pictures.has(look)) pictures.set(look, await addPicture(reading, place, entity, kind));
    objects.push({
      ...BLANK_OBJECT,
      id: ids.get(iid)!,
      name: iid,
      type,
      x: px[0] - pivot[0] * width,
      y: px[1] - pivot[1] * height,
      width,
      height,
      ellipse: kind.renderMode === 'Ellipse',
      properties: readFields(reading, place, entity.fieldInstances, { ids, centreOf }),
      ...pictures.get(look),
    });
  }
  return objects;
}

/** Makes an entity's tile, cropped, repeated or sliced as LDtk shows it, a tileset of its own. */
async function addPicture(
  reading: Reading,
  place: Place,
  { __identifier, __tile: tile, __pivot: pivot, width, height }: Entity,
  { tileRenderMode: mode = 'Stretch', tileOpacity, nineSliceBorders }: EntityDefinition,
): Promise<Partial<WholeObject>> {
  const image = tile && (await openImage(reading, place, tile.tilesetUid));
  if (!image || !width || !height) return {};

  const ratios = [width / tile.w, height / tile.h];
  const scale =
    mode === 'Cover' ? Math.max(...ratios) : mode === 'FitInside' ? Math.min(...ratios) : 1;
  const [top = 0, right = 0, bottom = 0, left = 0] = mode === 'NineSlice' ? nineSliceBorders : [];
  const axis = (
    room: number,
    start: number,
    length: number,
    pivot: number,
    borders: number[],
  ): Span => {
    if (mode === 'Stretch') return { at: 0, drawn: room, pixels: length, from: (it) => start + it };
    if (mode === 'Repeat' || mode === 'NineSlice') {
      return {
        at: 0,
        drawn: room,
        pixels: room,
        from: (it) => start + sliced(it, room, length, borders),
      };
    }
    const drawn = mode === 'FullSizeUncropped' ? length : Math.min(room, length * scale);
    const pixels = Math.max(1, Math.round(drawn / scale));
    return {
      at: (room - drawn) * pivot,
      drawn,
      pixels,
      from: (it) => start + (length - pixels) * pivot + it,
    };
  };
  const x = axis(width, tile.x, tile.w, pivot[0], [left, right]);
  const y = axis(height, tile.y, tile.h, pivot[1], [top, bottom]);

  const size = { width: x.pixels, height: y.pixels };
  const source = reading.images.resample(place, image, size, (it, along) =>
    ({ x, y })[along].from(it),
  );
  const gid = await addTileset(reading, source, {
    name: `${__identifier}/${reading.tilesets.nextGid}`,
    tilewidth: size.width,
    tileheight: size.height,
    objectalignment: 'topleft',
  });
  reading.tilesets.use(gid, () => place);
  const picture: Box = { x: x.at, y: y.at, width: x.drawn, height: y.drawn };
  return { gid, picture, opacity: tileOpacity };
}

/** A picture along one axis: where and how long it is drawn, and where each of its pixels is from. */
interface Span {
  at: number;
  drawn: number;
  pixels: number;
  from(position: number): number;
}

/** The borders stay at the ends, and what lies between them repeats. */
function sliced(position: number, room: number, length: number, [first, last]: number[]): number {
  if (position < first) return position;
  if (position >= room - last) return length - (room - position);
  return first + ((position - first) % Math.max(1, length - first - last));
}
