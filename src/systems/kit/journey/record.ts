// What a saved journey holds besides the game's own fields, and how it follows edited maps.
import * as v from 'valibot';
import { levelHashes, levelNames, levelPath, traceLevels } from '../../services/assets';

const table = <Value extends v.GenericSchema>(value: Value) =>
  v.optional(v.record(v.string(), value), {});

/** Every part has a default, so one that is damaged does not cost the others. */
export const RECORD = v.optional(
  v.looseObject({
    /** Unset in a slot that has no save. */
    room: v.optional(v.string()),
    /** An object's name, or else the player's spot in metres. */
    place: v.optional(v.union([v.string(), v.object({ x: v.number(), y: v.number() })])),
    ms: v.optional(v.number(), 0),
    flags: table(v.union([v.boolean(), v.number(), v.string()])),
    stories: table(v.string()),
    /** By room, the objects that are remembered. */
    objects: table(v.array(v.string())),
    /** The path and hash of every room, which tell one that is renamed from one that is gone. */
    rooms: table(v.tuple([v.string(), v.string()])),
  }),
  {},
);

export type JourneyRecord = v.InferOutput<typeof RECORD>;

export const presentRooms = (): JourneyRecord['rooms'] =>
  Object.fromEntries(
    levelNames.map((name) => [name, [levelPath(name), levelHashes.get(name) ?? '']]),
  );

/** The same record under the rooms' present names. `room` is unset if it is gone. */
export function followRooms(record: JourneyRecord): JourneyRecord {
  const traces = Object.entries(record.rooms).map(([name, [path, hash]]) => ({ name, path, hash }));
  const names = traceLevels(traces);
  const now = (room = ''): string | undefined =>
    names.get(room) ?? levelNames.find((name) => name === room && !record.rooms[room]);
  // Those of a room that is gone are kept, should it come back. A room that has moved goes over them.
  const objects = Object.entries(record.objects)
    .sort(([a], [b]) => Number(names.has(a)) - Number(names.has(b)))
    .map(([room, keys]) => [now(room) ?? room, keys]);
  return { ...record, room: now(record.room), objects: Object.fromEntries(objects), rooms: {} };
}
