import type Phaser from 'phaser';
import type { Level, LevelObject } from './level';

/** Tiled class → entity. `never` lets each constructor declare its own properties. */
export type EntityTable<S extends Phaser.Scene> = Record<
  string,
  new (scene: S, object: Omit<LevelObject, 'properties'> & { properties: never }) => unknown
>;

const starts = new WeakSet<LevelObject>();

function removeScenery(level: Level, object: LevelObject): void {
  level.scenery.get(object)?.destroy();
  level.scenery.delete(object);
}

/** Makes an entity for each object whose class is in the table, in the order of the map. */
export function spawnEntities<S extends Phaser.Scene>(
  scene: S,
  level: Level,
  table: EntityTable<S>,
): void {
  const unknown = new Set<string>();
  for (const object of level.objects) {
    if (Object.hasOwn(table, object.type)) {
      removeScenery(level, object);
      const before = scene.children.length;
      new table[object.type](scene, object as never);
      for (const child of scene.children.list.slice(before) as Phaser.GameObjects.Image[]) {
        child.depth ||= object.depth;
      }
    } else if (object.type && !starts.has(object)) unknown.add(object.type);
  }
  for (const type of unknown) console.warn(`Level "${level.name}": no entity for class "${type}".`);
}

/** Call before `spawnEntities`, which then does not take the start for an unknown class. */
export function playerStart(level: Level, className: string): LevelObject {
  const start = level.objects.find((object) => object.type === className);
  if (!start) {
    console.warn(`Level "${level.name}" has no "${className}" object. Starting near the middle.`);
    return { ...level.freeSpot, type: className };
  }
  starts.add(start);
  removeScenery(level, start);
  return start;
}
