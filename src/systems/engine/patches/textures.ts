import Phaser from 'phaser';
import { wrap } from './wrap';

type Textures = Phaser.Textures.TextureManager;

/** Gives a texture one more key. It is left out of listings, so that Phaser destroys it once. */
export function aliasTexture(textures: Textures, key: string, alias: string): void {
  Object.defineProperty(textures.list, alias, { value: textures.get(key), configurable: true });
}

let repeats = 0;

/**
 * Whether a key is one of the random ones that Phaser makes up for the texture of a Text, a video
 * and the like.
 */
export const isDrawnKey = (key: unknown): boolean => /^[\da-f-]{36}( \d+)?$/.test(`${key}`);

/**
 * A replay makes the same random keys as its run did. This adds a number to one that is already
 * taken.
 */
export function allowRepeatedKeys(textures: Textures): void {
  for (const name of ['addCanvas', 'addDynamicTexture', 'create']) {
    const add: (...args: unknown[]) => unknown = Reflect.get(textures, name);
    Reflect.set(textures, name, (key: unknown, ...rest: unknown[]) => {
      const repeated = isDrawnKey(key) && textures.exists(key as string);
      return add.call(textures, repeated ? `${key} ${repeats++}` : key, ...rest);
    });
  }
}

/** Tells when a key is asked for and found missing, and when a texture is added or painted again. */
export function watchPainting(
  textures: Textures,
  onMissing: (key: string) => void,
  onPainted: (key: string) => void,
): void {
  wrap(textures, 'exists', (_, exists, key: string) => {
    const isThere = exists();
    if (!isThere) onMissing(key);
    return isThere;
  });
  textures.on(Phaser.Textures.Events.ADD, (key: string, texture: Phaser.Textures.Texture) => {
    onPainted(key);
    if (!('refresh' in texture)) return;
    wrap(texture, 'refresh', (_, refresh) => {
      onPainted(key);
      return refresh();
    });
  });
}

/** For a key that has no texture, gives what `standInFor` makes in place of Phaser's green box. */
export function replaceMissingTexture(
  textures: Textures,
  standInFor: (key: string) => Phaser.Textures.Texture,
): void {
  const { get } = textures;
  textures.get = (key) =>
    key && typeof key === 'string' && !textures.exists(key)
      ? standInFor(key)
      : get.call(textures, key);
}
