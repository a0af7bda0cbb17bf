import type Phaser from 'phaser';
import { animations } from './manifest';

/** Creates Boot's animations. Each gives way when the game creates its own under that key. */
export function createAnimations({ anims, textures }: Phaser.Game): void {
  const { create, exists, createFromAseprite } = anims;
  const held = new Map(animations.filter(({ key }) => !anims.get(key)).map((it) => [it.key, it]));
  for (const animation of held.values()) anims.create(animation);

  // Numbered images have plain names, so `if (!anims.exists('run'))` must still create the game's own.
  anims.exists = (key) => exists.call(anims, key) && !(held.has(key) && !held.get(key)!.tag);
  anims.create = (config) => {
    if (held.delete(config.key!)) anims.remove(config.key!);
    return create.call(anims, config);
  };

  // As in Phaser, each is named by its tag alone, and plays once unless it has a count.
  anims.createFromAseprite = (key, tags, target) => {
    const found = animations.filter(
      (it) => it.key === `${key}/${it.tag}` && textures.get(key).has(it.frames[0].frame as string),
    );
    if (found.length === 0) return createFromAseprite.call(anims, key, tags, target);
    const manager = (target as Phaser.GameObjects.Sprite | undefined)?.anims ?? anims;
    return found
      .filter(({ tag }) => tags?.includes(tag!) ?? true)
      .flatMap(
        (it) => manager.create({ ...it, key: it.tag, repeat: Math.max(it.repeat!, 0) }) || [],
      );
  };
}
