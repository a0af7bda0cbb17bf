import type { TiledObject } from '../map.ts';
import { SHAPES } from '../objects.ts';

/** An object, with what it leaves out taken from its template. */
export function inherit(own: TiledObject, template: TiledObject = {}): TiledObject {
  const stated = [template, own].flatMap(Object.entries).filter(([, value]) => value !== undefined);
  const object: TiledObject = Object.fromEntries(stated);
  if (SHAPES.some((shape) => own[shape])) {
    for (const shape of SHAPES) if (!own[shape]) delete object[shape];
  }
  const properties = [...(template.properties ?? []), ...(own.properties ?? [])];
  object.properties = [...new Map(properties.map((it) => [it.name, it])).values()];
  object.type ||= template.type ?? '';
  return object;
}
