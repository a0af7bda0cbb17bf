import { blocksByShape } from '../../src/systems/kit/levels/forTools.ts';
import type { Plan, Point } from '../../src/systems/kit/levels/index.ts';
import type { Draft } from './draft.ts';
import { ofType } from './layers.ts';
import { round } from './objects.ts';
import { solidity } from './properties.ts';

/** Gives each tile object that blocks its `outlines`, and returns them. */
export function planProps(
  { map, layers }: Draft,
  { objects, pictures }: Pick<Plan, 'objects' | 'pictures'>,
  tiles: Plan['tiles'],
): Point[][][] {
  const layerSays = ofType(layers, 'objectgroup').flatMap(({ layer, solid }) =>
    layer.objects.map(() => solid),
  );
  return pictures.flatMap((picture) => {
    const { tile, parallax, width, height } = picture;
    if (!tile || map.orientation !== 'orthogonal' || parallax.x !== 1 || parallax.y !== 1)
      return [];
    const { properties, angle } = objects[picture.object];
    const planned: Plan['tiles'][number] | undefined = tiles[tile.gid];
    const isSolid =
      layerSays[picture.object] ??
      solidity(properties) ??
      planned?.solid ??
      (planned?.shapes.length > 0 && blocksByShape(planned));
    if (!isSolid) return [];

    // From -0.5 to 0.5 across the picture.
    const shapes = planned?.shapes.length
      ? planned.shapes.map((shape) =>
          shape.map(({ x, y }) => ({
            x: (x - planned.box.x) / planned.box.width - 0.5,
            y: (y - planned.box.y) / planned.box.height - 0.5,
          })),
        )
      : [[0, 1, 3, 2].map((n) => ({ x: (n & 1) - 0.5, y: (n >> 1) - 0.5 }))];
    const [sin, cos] = [Math.sin, Math.cos].map((of) => of((angle * Math.PI) / 180));
    const onMap = (point: Point): Point => {
      const x = point.x * (tile.flipX ? -width : width);
      const y = point.y * (tile.flipY ? -height : height);
      return { x: round(picture.x + x * cos - y * sin), y: round(picture.y + x * sin + y * cos) };
    };
    return [(picture.outlines = shapes.map((shape) => shape.map(onMap)))];
  });
}
