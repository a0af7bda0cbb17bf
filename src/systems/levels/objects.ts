import type { Level, LevelObject } from './level';
import type { Plan, Point, Values } from './plan';

/** Scales a level's objects and links their references. All are copies, so a restart is clean. */
export function buildObjects(
  plan: Plan,
  scale: number,
  meter: number,
): Pick<Level, 'objects' | 'properties' | 'freeSpot'> {
  const toWorld = ({ x, y }: Point): Point => ({ x: x * scale, y: y * scale });
  const objects = plan.objects.map((object): LevelObject => ({
    ...object,
    ...toWorld(object),
    width: object.width * scale,
    height: object.height * scale,
    points: object.points.map(toWorld),
  }));
  const byId = new Map(objects.map((object) => [object.id, object]));
  const link = (values: Values): Values =>
    JSON.parse(JSON.stringify(values), (_key, value) => byId.get(value?.$object) ?? value);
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
  return { objects, properties: link(plan.properties), freeSpot };
}
