import * as v from 'valibot';
import type { Point } from '../../../src/systems/kit/levels/index.ts';
import { validate } from '../document.ts';
import type { Place } from '../files.ts';
import type { Property } from '../map.ts';
import { rgb } from '../properties.ts';
import { levelsOf } from './project.ts';
import type { Reading } from './reading.ts';
import { fieldValues, type Field } from './schema.ts';

/** What points and references are taken against. */
export interface Surroundings {
  /** By `iid`, for the entities of this level. */
  ids: Map<string, number>;
  centreOf(column: number, row: number): Point;
}

/** Fields as plain values. One that is unset is left out, so that an entity's default applies. */
export function readFields(
  { files, project, entry, nameOf }: Reading,
  owner: Place,
  fields: Field[],
  { ids, centreOf }: Surroundings,
): Property[] {
  return fields.flatMap(({ __identifier: name, __type, __value }) => {
    const place = { ...owner, part: `${owner.part}, field "${name}"` };
    const checked = <T>(schema: v.GenericSchema<unknown, T>, value: unknown): T =>
      validate(files, place, v.object({ value: schema }), { value }).value;

    const plain = (type: string, value: unknown): unknown => {
      if (value === null || value === undefined) return null;
      const itemType = /^Array<(.*)>$/.exec(type)?.[1];
      if (itemType) {
        const items = checked(v.array(v.unknown()), value).map((item) => plain(itemType, item));
        return items.filter((item) => item !== null);
      }
      switch (type) {
        case 'Int':
        case 'Float':
        case 'Bool':
          return checked<unknown>(fieldValues[type], value);
        case 'Color':
          return rgb(checked(fieldValues.Color, value));
        case 'Point': {
          const { cx, cy } = checked(fieldValues.Point, value);
          return { $point: centreOf(cx, cy) };
        }
        case 'EntityRef': {
          const { entityIid, levelIid } = checked(fieldValues.EntityRef, value);
          if (ids.has(entityIid)) return { $object: ids.get(entityIid) };
          const level = levelsOf(project).find(({ iid }) => iid === levelIid);
          if (level && level !== entry) return { level: nameOf(level), name: entityIid };
          files.warn(place, 'it points to an entity that is gone', 'Pick another in LDtk');
          return null;
        }
        default:
          return value;
      }
    };
    const value = plain(__type, __value);
    return value === null ? [] : { name, type: 'plain', value };
  });
}
