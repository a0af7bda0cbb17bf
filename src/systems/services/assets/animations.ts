import type Phaser from 'phaser';
import { offerReadyMade } from '../../engine/patches';
import { animations } from './manifest';

/** Creates Boot's animations. Each gives way when the game creates its own under that key. */
export function createAnimations({ anims, textures }: Phaser.Game): void {
  const held = new Map(animations.filter(({ key }) => !anims.get(key)).map((it) => [it.key, it]));
  for (const animation of held.values()) anims.create(animation);

  offerReadyMade(anims, {
    // Numbered images have plain names, so `if (!anims.exists('run'))` must still create the game's own.
    isHidden: (key) => held.has(key) && !held.get(key)!.tag,
    beforeCreate(key) {
      if (held.delete(key)) anims.remove(key);
    },
    // As in Phaser, each is named by its tag alone, and plays once unless it has a count.
    tagsOf: (key) =>
      animations
        .filter((it) => it.key === `${key}/${it.tag}`)
        .filter(({ frames }) => textures.get(key).has(frames[0].frame as string))
        .map((it) => ({ ...it, key: it.tag, repeat: Math.max(it.repeat!, 0) })),
  });
}
