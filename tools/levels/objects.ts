import type {
  Box,
  Plan,
  PlannedObject,
  PlannedPicture,
  Point,
} from '../../src/systems/kit/levels/index.ts';
import { FLIP_X, FLIP_Y, GID } from './cells.ts';
import type { Draft } from './draft.ts';
import type { Place } from './files.ts';
import { boxAround, type MapGrid } from './grid.ts';
import { ofType } from './layers.ts';
import type { TiledMap, TiledObject, WholeObject } from './map.ts';
import { opacityOf } from './properties.ts';
import type { TileInfo } from './tilesets.ts';

export const SHAPES = ['text', 'polygon', 'polyline', 'ellipse', 'capsule', 'point'] as const;

export const placeOf = ({ file, part }: Place, { id }: TiledObject): Place => ({
  file,
  part: `${part}, object ${id ?? ''}`.trim(),
});

export function planObjects(
  { files, map, layers, tilesets, properties }: Draft,
  grid: MapGrid,
): Pick<Plan, 'objects' | 'pictures'> {
  const objects: PlannedObject[] = [];
  const pictures: PlannedPicture[][] = [];
  for (const { layer, place, offset, look } of ofType(layers, 'objectgroup')) {
    const drawn: { y: number; picture: PlannedPicture }[] = [];
    for (const object of layer.objects as WholeObject[]) {
      const { id, name, type, gid = 0 } = object;
      const info = tilesets.used.get(gid & GID);
      const inherited = [...(info?.tile?.properties ?? []), ...object.properties];
      const { points, picture: pictureBox, ...box } = measure(map, grid, object, offset, info);
      if (object.text?.underline || object.text?.strikeout) {
        files.warn(
          placeOf(place, object),
          'a line under or through text is not drawn',
          'Untick it in the font',
        );
      }
      if (info || object.text) {
        const picture = {
          ...pictureBox,
          ...look,
          visible: look.visible && object.visible,
          alpha: look.alpha * (object.opacity ?? 1) * opacityOf(object.text?.color),
          object: objects.length,
          ...content(object),
        };
        drawn.push({ y: grid.project(object).y, picture });
      }
      objects.push({
        id,
        name,
        type,
        shape: info ? 'tile' : (SHAPES.find((shape) => object[shape]) ?? 'rectangle'),
        ...box,
        points,
        angle: object.rotation,
        depth: look.depth,
        properties: properties.values(placeOf(place, object), type, inherited),
      });
    }
    if (layer.draworder === 'topdown') drawn.sort((a, b) => a.y - b.y);
    pictures.push(drawn.map(({ picture }) => picture));
  }
  return { objects, pictures: pictures.flat() };
}

/** Reads an alignment such as 'topright' as a fraction of the way across and down. */
function anchorOf(alignment: string): Point {
  return {
    x: alignment.includes('left') ? 0 : alignment.includes('right') ? 1 : 0.5,
    y: alignment.includes('top') ? 0 : alignment.includes('bottom') ? 1 : 0.5,
  };
}

function content({ gid, text }: WholeObject): Pick<PlannedPicture, 'tile' | 'text' | 'anchor'> {
  if (gid) return { tile: { gid: gid & GID, flipX: !!(gid & FLIP_X), flipY: !!(gid & FLIP_Y) } };
  const { fontfamily, pixelsize, color = '000000', wrap, halign, valign, bold, italic } = text!;
  const align = halign === 'justify' ? 'left' : halign;
  const style = `${italic ? 'italic' : ''} ${bold ? 'bold' : ''}`.trim();
  const font =
    fontfamily === 'sans-serif' ? fontfamily : `${JSON.stringify(fontfamily)}, sans-serif`;
  return {
    text: {
      text: text!.text,
      font,
      size: pixelsize,
      color: `#${color.slice(-6)}`,
      wrap,
      align,
      style,
    },
    anchor: anchorOf(align + valign),
  };
}

/** Tiled holds an object by a corner or its first point, and turns it about that. */
function measure(
  map: TiledMap,
  grid: MapGrid,
  object: WholeObject,
  offset: Point,
  info?: TileInfo,
): Box & { points: Point[]; picture: Box } {
  const { width, height } = object;
  const pivot = grid.project(object);
  const flat = ({ x, y }: Point): Point => {
    const point = grid.project({ x: object.x + x, y: object.y + y });
    return { x: point.x - pivot.x, y: point.y - pivot.y };
  };
  const radians = (object.rotation * Math.PI) / 180;
  const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
  const toMap = ({ x, y }: Point): Point => ({
    x: round(offset.x + pivot.x + x * cos - y * sin),
    y: round(offset.y + pivot.y + x * sin + y * cos),
  });

  const points = (object.polygon ?? object.polyline ?? []).map(flat);
  let box = { x: 0, y: 0, width, height };
  let { picture } = object;
  if (info) {
    const { objectalignment, tileoffset, fillmode } = info.set;
    const usual = map.orientation === 'isometric' ? 'bottom' : 'bottomleft';
    const anchor = anchorOf(objectalignment === 'unspecified' ? usual : objectalignment);
    box.x = (tileoffset.x / info.box.width - anchor.x) * width;
    box.y = (tileoffset.y / info.box.height - anchor.y) * height;
    if (fillmode === 'preserve-aspect-fit') {
      const scale = Math.min(width / info.box.width, height / info.box.height);
      picture = {
        x: (0.5 - anchor.x) * width + (tileoffset.x - info.box.width / 2) * scale,
        y: (0.5 - anchor.y) * height + (tileoffset.y - info.box.height / 2) * scale,
        width: info.box.width * scale,
        height: info.box.height * scale,
      };
    }
  } else if (points.length) box = boxAround(points);
  else if (!object.text) {
    box = boxAround([0, width].flatMap((x) => [0, height].map((y) => flat({ x, y }))));
  }
  const centred = ({ x, y, width, height }: Box): Box => ({
    ...toMap({ x: x + width / 2, y: y + height / 2 }),
    width: round(width),
    height: round(height),
  });
  return { ...centred(box), points: points.map(toMap), picture: centred(picture ?? box) };
}

/** Drops the last bits, in which versions of Node disagree, so that a level's hash holds. */
export const round = (value: number): number => Math.round(value * 1e6) / 1e6;
