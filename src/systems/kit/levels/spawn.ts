import type Phaser from 'phaser';
import { warn } from '../../services/assets';
import type { Level, LevelObject } from './level';
import { plainName } from './tags';

/**
 * Says which entity to make for each class in the editor: `{ coin: Coin, door: Door }`. A class
 * matches a key whatever its letter case, spaces, hyphens and underscores.
 */
export type EntityTable<S extends Phaser.Scene> = Record<
  string,
  {
    /**
     * Makes the entity for one object. `never` lets each constructor declare its own properties.
     */
    new (scene: S, object: Omit<LevelObject, 'properties'> & { properties: never }): unknown;
    /**
     * The entity's properties, with their default values. If an object's property has another type
     * than its default, you get a warning.
     */
    defaults?: object;
    /**
     * Set this to true if a tile object should go on being drawn once it has become this entity.
     */
    keepsPicture?: boolean;
  }
>;

/** For each key of an entity table, the array of entities that were made of it. */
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

/**
 * Makes an entity for each of the level's objects whose class is in the table, in the order of the
 * map. It returns them in arrays, by the table's keys. A class that is not in the table gets a
 * warning.
 */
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

function checkTypes(level: Level, object: LevelObject, defaults: object = {}): void {
  for (const [name, fallback] of Object.entries(defaults)) {
    const value = object.properties[name] ?? fallback;
    if (typeof value === typeof fallback) continue;
    const fault = `"${name}" is ${typeof value === 'object' ? 'an object' : JSON.stringify(value)}, but should be a ${typeof fallback}`;
    warn(`${describe(level, object)}: ${fault}. Change its type in the editor.`);
  }
}

function spawn<S extends Phaser.Scene>(
  scene: S,
  level: Level,
  object: LevelObject,
  Entity: EntityTable<S>[string],
): unknown {
  if (import.meta.env?.DEV) checkTypes(level, object, Entity.defaults);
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

/**
 * Returns the level's first object of this class, and removes its picture. If there is none, it
 * warns and returns a free spot near the middle. Call it before `spawnEntities`, which then does
 * not warn of that class.
 */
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
