import type { Level, LevelObject } from './level';
import type { Box, Plan, Point, Values } from './plan';

export function scaled<B extends Box>(box: B, scale: number): B {
  const { x, y, width, height } = box;
  return { ...box, x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}

/** Scales a level's objects and links their references. All are copies, so a restart is clean. */
export function buildObjects(
  plan: Plan,
  scale: number,
  meter: number,
): Pick<Level, 'objects' | 'properties' | 'freeSpot' | 'neighbours'> {
  const toWorld = ({ x, y }: Point): Point => ({ x: x * scale, y: y * scale });
  const objects = plan.objects.map((object): LevelObject => ({
    ...scaled(object, scale),
    points: object.points.map(toWorld),
  }));
  const byId = new Map(objects.map((object) => [object.id, object]));
  const link = (values: Values): Values =>
    JSON.parse(JSON.stringify(values), (_key, value) =>
      value?.$point ? toWorld(value.$point) : (byId.get(value?.$object) ?? value),
    );
  for (const object of objects) object.properties = link(object.properties);

  const freeSpot: LevelObject = {
    id: 0,
    name: '',
    type: '',
    shape: 'rectangle',
    ...toWorld(plan.freeSpot),
    width: meter,
    height: meter,
    angle: 0,
    points: [],
    depth: 0,
    properties: {},
  };
  const neighbours = plan.neighbours.map((it) => scaled(it, scale));
  return { objects, properties: link(plan.properties), freeSpot, neighbours };
}
