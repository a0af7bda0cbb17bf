// Phaser refuses a key that is taken, and does not say which code took it. These patches watch keys
// being taken.
import type Phaser from 'phaser';
import { isDrawnKey } from './textures';
import { wrap } from './wrap';

/**
 * Calls `makesRoom` before each texture or animation is made, with a name such as "texture sky". If
 * that returns true, the old one loses its key. It is not destroyed, since a HUD may be showing it.
 */
export function watchNewKeys(
  { textures, anims }: Phaser.Game,
  makesRoom: (name: string, isTaken: boolean) => boolean,
): void {
  // Every other way to add a texture begins with `checkKey`.
  for (const method of ['checkKey', 'addDynamicTexture']) {
    wrap(textures, method, (_, stock, key: unknown) => {
      const isNamed = typeof key === 'string' && !isDrawnKey(key);
      if (isNamed && makesRoom(`texture ${key}`, key in textures.list)) textures.removeKey(key);
      return stock();
    });
  }
  wrap(anims, 'create', (_, create, { key }: Phaser.Types.Animations.Animation) => {
    if (makesRoom(`animation ${key}`, anims.exists(key!))) Reflect.get(anims, 'anims').delete(key);
    return create();
  });
}

/** Adds the key of each new scene to the set that `keysOfCaller` gave when the scene was asked for. */
export function watchNewScenes(
  manager: Phaser.Scenes.SceneManager,
  keysOfCaller: () => Set<string> | undefined,
): void {
  // `scene.add` may put the work off, and then calls itself again.
  const waiting = new WeakMap<object, Set<string>>();
  wrap(manager, 'add', (_, add, _key: string, config: object) => {
    const keys = keysOfCaller() ?? waiting.get(config);
    const scene = add() as Phaser.Scene | null;
    if (scene) keys?.add(scene.sys.settings.key);
    else if (keys) waiting.set(config, keys);
    return scene;
  });
}
