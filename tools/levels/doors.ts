// Works out where doors lead, which takes more than one level.
import { plainName } from '../../src/systems/kit/levels/forTools.ts';
import type { Plan, PlannedObject } from '../../src/systems/kit/levels/index.ts';
import type { Files } from './files.ts';

export interface Room {
  name: string;
  objects: PlannedObject[];
  /** The name of the level that this one means by a name or a path. */
  resolve(to: string): string | undefined;
}

/** One with no `to` and no `place` is some other kind of door, such as a game's own gate. */
export const isDoor = ({ type, properties }: PlannedObject): boolean =>
  plainName(type) === 'door' && ('to' in properties || 'place' in properties);

/** What a door says: each a name, or for `place` an object's id. Either may be a reference. */
function wishOf({ properties }: PlannedObject): { to: string; place: string | number } {
  const [to, place] = [properties.to, properties.place].map((it) => it ?? '');
  const { $object, level = '', name } = { ...Object(place), ...Object(to) };
  return {
    to: level || (typeof to === 'object' ? '' : `${to}`),
    place: $object ?? name ?? (typeof place === 'object' ? '' : `${place}`),
  };
}

/** Throws for a door to a room or a place that is not there. */
export async function planDoors(
  files: Files,
  here: Room,
  open: (name: string) => Promise<Room>,
): Promise<Plan['doors']> {
  const doors: Plan['doors'] = {};
  for (const door of here.objects.filter(isDoor)) {
    const at = files.at(`door ${door.id}${door.name && ` "${door.name}"`}`);
    const { to, place } = wishOf(door);
    if (!to && !place) files.fail(at, 'it leads nowhere', 'Set its "to" to the name of a map');
    const level = to ? here.resolve(to) : here.name;
    if (!level) {
      const cause = `it leads to "${to}", and there is no such map`;
      return files.fail(at, cause, 'Correct its "to", or save that map in public/assets/levels');
    }

    const there = await open(level);
    const leadsBack = (it: PlannedObject): boolean =>
      isDoor(it) && there.resolve(wishOf(it).to) === here.name;
    const found = there.objects.filter((it) =>
      place ? it.name === place || it.id === place : leadsBack(it),
    );
    if (place && found.length === 0) {
      const names = [...new Set(there.objects.flatMap(({ name }) => name || []))].slice(0, 12);
      const cure = names.length ? `Set its "place" to one of: ${names.join(', ')}` : 'Name one so';
      files.fail(at, `it leads to "${place}" in "${level}", where no object has that name`, cure);
    }
    if (found.length > 1) {
      const cause = `it could come out at ${found.length} places in "${level}", and takes the first`;
      files.warn(at, cause, 'Give one a name of its own, and set this door\'s "place" to that');
    }
    doors[door.id] = { level, place: found[0]?.id };
  }
  return doors;
}
