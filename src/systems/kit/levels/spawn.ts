import type Phaser from 'phaser';
import { warn } from '../../services/assets';
import type { Level, LevelObject } from './level';
import { plainName } from './tags';

/** Class in the editor → entity. `never` lets each constructor declare its own properties. */
export type EntityTable<S extends Phaser.Scene> = Record<
  string,
  {
    new (scene: S, object: Omit<LevelObject, 'properties'> & { properties: never }): unknown;
    /** A property that is not of its default's type is a slip in the editor, and gets a warning. */
    defaults?: object;
    /** Its tile object's picture stays. */
    keepsPicture?: boolean;
  }
>;

/** For each key of a table, the entities made of it. */
export type Spawned<Table> = {
  [Key in keyof Table]: Table[Key] extends new (...args: never) => infer Made ? Made[] : never;
};

const starts = new WeakSet<LevelObject>();

const describe = (level: Level, { id, type, name }: LevelObject): string =>
  `Level "${level.name}", ${type || 'object'} ${id}${name && ` "${name}"`}`;

function removeScenery(level: Level, object: LevelObject): void {
  level.scenery.get(object)?.destroy();
  level.scenery.delete(object);
}

/** Makes an entity for each object whose class is in the table, in the order of the map. */
export function spawnEntities<
  S extends Phaser.Scene,
  Table extends EntityTable<S> = EntityTable<S>,
>(scene: S, level: Level, table: Table): Spawned<Table> {
  const keys = Object.keys(table);
  const made = Object.fromEntries(keys.map((key): [string, unknown[]] => [key, []]));
  const alike = new Map(keys.map((key) => [plainName(key), key]));
  const unknown = new Set<string>();
  for (const object of level.objects) {
    const exact = Object.hasOwn(table, object.type);
    if (!exact && starts.has(object)) continue;
    const key = exact ? object.type : alike.get(plainName(object.type));
    if (key !== undefined) made[key].push(spawn(scene, level, object, table[key]));
    else if (object.type) unknown.add(object.type);
  }
  for (const type of unknown) warn(`Level "${level.name}": no entity for class "${type}".`);

  // `children.getByName('player')` must not find a mere picture in the entity's place.
  for (const [object, picture] of level.scenery) {
    const { name, type } = object;
    if (type || !Object.hasOwn(made, name)) continue;
    if (made[name].some((entity) => (entity as { name?: string }).name !== name)) continue;
    warn(`${describe(level, object)} is only a picture. Make "${name}" its class.`);
    picture.setName('');
  }
  return made as Spawned<Table>;
}

function spawn<S extends Phaser.Scene>(
  scene: S,
  level: Level,
  object: LevelObject,
  Entity: EntityTable<S>[string],
): unknown {
  for (const [name, fallback] of Object.entries(Entity.defaults ?? {})) {
    const value = object.properties[name] ?? fallback;
    if (typeof value === typeof fallback) continue;
    const fault = `"${name}" is ${typeof value === 'object' ? 'an object' : JSON.stringify(value)}, but should be a ${typeof fallback}`;
    warn(`${describe(level, object)}: ${fault}. Change its type in the editor.`);
  }
  if (!Entity.keepsPicture) removeScenery(level, object);
  const before = scene.children.length;
  try {
    const entity = new Entity(scene, object as never);
    for (const child of scene.children.list.slice(before) as Phaser.GameObjects.Image[]) {
      child.depth ||= object.depth;
    }
    return entity;
  } catch (thrown) {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    const { message, stack } = error;
    const named = `${describe(level, object)}: ${message}`;
    // Defined, because a DOMException's message cannot be assigned.
    Object.defineProperty(error, 'message', { value: named });
    if (message) error.stack = stack?.replace(message, () => named);
    throw error;
  }
}

/** Call before `spawnEntities`, which then does not take the start for an unknown class. */
export function playerStart(level: Level, className: string): LevelObject {
  const start =
    level.objects.find(({ type }) => type === className) ??
    level.objects.find(({ type }) => plainName(type) === plainName(className));
  if (!start) {
    warn(`Level "${level.name}" has no "${className}" object. Starting near the middle.`);
    return { ...level.freeSpot, type: className };
  }
  starts.add(start);
  removeScenery(level, start);
  return start;
}
