// What a saved journey holds besides the game's own fields, and how it follows edited maps.
import * as v from 'valibot';
import {
  levelHashes,
  levelNames,
  levelPath,
  levelShapes,
  renames,
  traceLevels,
  withGoneNames,
  type Rename,
} from '../../services/assets';
import { renameKnot, renameVariable } from '../dialogue';

const table = <Value extends v.GenericSchema>(value: Value) =>
  v.optional(v.record(v.string(), value), {});

/** Every part has a default, so one that is damaged does not cost the others. */
export const RECORD = v.optional(
  v.looseObject({
    /** Unset in a slot that has no save. */
    room: v.optional(v.string()),
    /** An object's name, or else the player's spot in metres. */
    place: v.optional(v.union([v.string(), v.object({ x: v.number(), y: v.number() })])),
    /** The `version` of that room. */
    savedOn: v.optional(v.string()),
    ms: v.optional(v.number(), 0),
    flags: table(v.union([v.boolean(), v.number(), v.string()])),
    stories: table(v.string()),
    /** By room, the objects that are remembered. */
    objects: table(v.array(v.string())),
    /** The path, hash and shape of every room, which tell one that is renamed from one that is gone. */
    rooms: table(v.tuple([v.string(), v.string(), v.optional(v.string(), '')])),
    /** How many of the game's renames it has had. */
    renames: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  }),
  {},
);

export type JourneyRecord = v.InferOutput<typeof RECORD>;

export const presentRooms = (): JourneyRecord['rooms'] =>
  Object.fromEntries(
    levelNames.map((name) => [
      name,
      [levelPath(name), levelHashes.get(name) ?? '', levelShapes.get(name) ?? ''],
    ]),
  );

/** The same record under the present names. `room` is unset if it is gone. */
export function followNames(stored: JourneyRecord): JourneyRecord {
  const done = stored.renames ?? 0;
  const record = renames.slice(done).reduce(applyRename, stored);
  const traces = Object.entries(record.rooms).map(([name, [path, hash, shape]]) => ({
    name,
    path,
    hash,
    shape,
  }));
  // A room that was gone at the last save has no trace, and is known by its name should it come back.
  const untraced = [record.room ?? [], Object.keys(record.objects)]
    .flat()
    .filter((name) => !Object.hasOwn(record.rooms, name));
  // A wrong guess would open another room's chests.
  const found = traceLevels([...traces, ...untraced.map((name) => ({ name }))], {
    mayGuess: false,
  });
  const names = withGoneNames(Object.keys(record.objects), found);
  return {
    ...record,
    room: found.get(record.room ?? ''),
    objects: Object.fromEntries(
      Object.entries(record.objects).map(([room, keys]) => [names.get(room), keys]),
    ),
    rooms: {},
    renames: Math.max(done, renames.length),
  };
}

function applyRename(record: JourneyRecord, { kind, from, to }: Rename): JourneyRecord {
  // What is deleted is kept under a name that nothing new can take.
  const now = to ?? `${from}(gone)`;
  const renamed = <Value>(table: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(table).map(([name, value]) => [name === from ? now : name, value]),
    );
  const { room, objects, rooms, flags, stories } = record;
  if (kind === 'variable')
    return { ...record, flags: renamed(flags), stories: renameVariable(stories, from, now) };
  if (kind === 'story') return { ...record, stories: renamed(stories) };
  if (kind === 'knot') return { ...record, stories: renameKnot(stories, from, now) };
  // With no trace, it is known by its new name alone.
  const others = Object.entries(rooms).filter(([name]) => name !== from);
  return {
    ...record,
    room: room === from ? now : room,
    objects: renamed(objects),
    rooms: Object.fromEntries(others),
  };
}
